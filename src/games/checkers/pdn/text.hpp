// What a piece of a PDN file looks like, taken by itself: a move, a tag, a result or a title.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "games/game.hpp"

namespace gamechip::checkers::pdn_text {

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";
inline constexpr std::string_view kBlanks = " \t";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// find_first_not_of calls memchr for every character, which shows in the time of `replay`.
constexpr std::string_view without_leading(std::string_view characters, std::string_view text) {
  while (!text.empty() && std::ranges::count(characters, text.front()) != 0) text.remove_prefix(1);
  return text;
}

constexpr bool starts_in_lower_case(std::string_view text) {
  return !text.empty() && text[0] >= 'a' && text[0] <= 'z';
}

constexpr std::size_t leading_digits(std::string_view text) {
  return std::ranges::find_if_not(text, is_digit) - text.begin();
}

/// The length of the numbers joined by signs with which the text starts: "11", "11-15", "15 x 24".
std::size_t chain_length(std::string_view text);
/// Unlike a year, a date or a result, which also join numbers with dashes.
bool starts_with_move(std::string_view text);
bool starts_with_numbered_move(std::string_view text);
bool starts_with_year(std::string_view text);
/// Whether the text starts with a move that has lost its sign: "2217", "22 17", "22 to 17".
bool starts_with_signless_move(std::string_view text);
/// Whether a loose word is too like a move to be passed over: "l1-15", "22_17", "c3-d4", "e4".
bool resembles_move(std::string_view word);
std::size_t count_moves(std::string_view text);

/// The length of `[Name` at the start of a tag, or 0 if there is none.
std::size_t tag_head_length(std::string_view text);
bool starts_with_tag(std::string_view text);
/// A JSON record looks like a comment, and would be passed over as one.
bool starts_with_record(std::string_view text);
/// Where the `]` of a tag is: the first that follows a closing quote, or failing that the first.
std::size_t tag_end(std::string_view value);
std::string unquoted(std::string_view value);

/// The result that the whole text spells: "1-0", "2-0", "1/2-1/2", "Black won" and their like.
std::optional<Result> parse_result(std::string_view text);
/// The result that a clause of the text states: "1-0 (time)", "A slip. Drawn by agreement."
std::optional<Result> find_result(std::string_view text);

/// Where a game starts in the line, or kNowhere.
std::size_t game_start(std::string_view line);
/// Whether the line has words or a date, and no more of a game than the name of an opening.
bool may_be_title(std::string_view line);

}  // namespace gamechip::checkers::pdn_text
