// The ways in which people spell the result of a game.

#include <initializer_list>
#include <span>
#include <vector>

#include "games/checkers/pdn/text.hpp"
#include "games/checkers/referee.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::pdn_text {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) != 0;
}

/// In lower case, without blanks, and with one kind of dash.
std::string plain_spelling(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::size_t dash = text[0] == 'x' || text[0] == 'X' ? 0 : sign_length(text);
    if (text[0] != ' ') plain += dash != 0 ? '-' : text[0];
    text.remove_prefix(std::max<std::size_t>(dash, 1));
  }
  return to_lower(plain);
}

/// For "blackwins", "whiteresigned" and their like.
std::optional<Result> result_by_colour(std::string_view plain) {
  for (const std::string_view colour : {"black", "red", "white"}) {
    if (!plain.starts_with(colour)) continue;
    const std::string_view verb = plain.substr(colour.size());
    const bool won = is_one_of(verb, {"wins", "win", "won"});
    if (won || is_one_of(verb, {"loses", "lost", "resigns", "resigned"})) {
      return won == (colour == "white") ? Result::kSecond : Result::kFirst;
    }
  }
  return std::nullopt;
}

/// A score may be followed by anything, but "Black wins a man" is no result.
std::optional<Result> result_of_clause(std::string_view clause) {
  constexpr std::size_t kMostWords = 3;
  const std::vector<std::string_view> all = words_of(clause);
  std::span<const std::string_view> words = all;
  while (!words.empty() && is_one_of(words[0], {"and", "a", "the", "game", "result:", "agreed"})) {
    words = words.subspan(1);
  }
  std::string spelling;
  for (std::size_t i = 0; i < std::min(words.size(), kMostWords); ++i) {
    spelling += words[i];
    const auto result = parse_result(spelling);
    if (result && (i + 1 == words.size() || (!is_letter(spelling[0]) && spelling != "=") ||
                   is_one_of(words[i + 1], {"by", "on", "agreed", "game"}))) {
      return result;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Result> parse_result(std::string_view text) {
  using enum Result;
  if (leading_digits(text) > 1) return std::nullopt;  // As most moves do.
  const std::string plain = plain_spelling(text);
  if (is_one_of(plain, {"1-0", "2-0"})) return kFirst;
  if (is_one_of(plain, {"0-1", "0-2"})) return kSecond;
  if (is_one_of(plain, {"0-0", "*"})) return kUnfinished;
  if (is_one_of(plain, {"1/2-1/2", "1-1", "½-½", "0.5-0.5", "0,5-0,5", ".5-.5", "1/2", "½", "=",
                        "draw", "drawn"})) {
    return kDraw;
  }
  return result_by_colour(plain);
}

std::optional<Result> find_result(std::string_view text) {
  std::string clauses = to_lower(text);
  for (std::size_t i = 0; i < clauses.size(); ++i) {
    const bool decimal = i + 1 < clauses.size() && clauses[i + 1] == '5';
    if (std::string_view(decimal ? "()[];!" : "()[];!.,").find(clauses[i]) != kNowhere) {
      clauses[i] = '\n';
    }
  }
  for (const std::string_view clause : split(clauses, '\n')) {
    if (const auto result = result_of_clause(clause)) return result;
  }
  return std::nullopt;
}

}  // namespace gamechip::checkers::pdn_text
