#include "games/checkers/pdn/text.hpp"

#include <array>
#include <cstdlib>

#include "games/checkers/referee.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers::pdn_text {
namespace {

/// An opening is named by three moves at most.
constexpr std::size_t kMostMovesInTitle = 3;
/// A line may hold many games, and each must cost only its own length.
constexpr std::size_t kLongestTitle = 2000;
constexpr std::array<std::string_view, 4> kQuotes{"\"", "“", "”", "'"};

std::string_view from_first_digit(std::string_view text) {
  return text.substr(std::ranges::find_if(text, is_digit) - text.begin());
}

/// Whether the predicate holds for the text from the start of one of its numbers.
template <class Predicate>
bool at_any_number(std::string_view text, Predicate predicate) {
  while (!(text = from_first_digit(text)).empty()) {
    if (predicate(text)) return true;
    text.remove_prefix(chain_length(text));
  }
  return false;
}

std::optional<Square> square_named(std::string_view digits) {
  const auto number = digits.size() <= 2 ? parse_unsigned(digits) : std::nullopt;
  if (!number || *number < 1 || *number > kSquares) return std::nullopt;
  return static_cast<Square>(*number);
}

bool are_a_step_or_jump_apart(std::string_view first, std::string_view second) {
  const auto from = square_named(first);
  const auto to = square_named(second);
  if (!from || !to) return false;
  const int rows = std::abs(row_of(*to) - row_of(*from));
  return (rows == 1 || rows == 2) && rows == std::abs(column_of(*to) - column_of(*from));
}

/// Unlike the "x" of a capture, or the letter of a note.
bool has_word(std::string_view text) {
  const auto both_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
  return std::ranges::adjacent_find(text, both_letters) != text.end();
}

/// "12.05.1990" or "12.05-14.05.1990".
bool starts_with_date(std::string_view text) {
  const std::string_view word = text.substr(0, text.find_first_of(" \t,"));
  const std::size_t dot = word.rfind('.');
  return dot != kNowhere && dot != word.find('.') && starts_with_year(word.substr(dot + 1));
}

/// Whether the line starts as "1. 11 15" or "1. 11_15" do: a game, though it cannot be read.
bool starts_with_mistyped_move(std::string_view line) {
  const std::string_view move = without_leading(" \t.)", line.substr(leading_digits(line)));
  return leading_digits(line) > 0 && leading_digits(move) > 0 &&
         (starts_with_signless_move(move) || resembles_move(move.substr(0, move.find(' '))));
}

/// Whether the text starts with one of the seven moves that a game can.
bool starts_with_opening(std::string_view text) {
  const std::string_view first = text.substr(0, leading_digits(text));
  const auto from = parse_unsigned(first);
  if (from < 9U || from > 12U || !starts_with_move(text)) return false;
  text = from_first_digit(text.substr(first.size()));
  const std::string_view second = text.substr(0, leading_digits(text));
  const auto to = parse_unsigned(second);
  return to >= 13U && to <= 16U && are_a_step_or_jump_apart(first, second);
}

/// Where the moves start in "Game 3: 9-13 22-18 5-9 18-15", which has too many for a title.
std::size_t start_after_heading(std::string_view line) {
  for (std::string_view rest = line; !(rest = from_first_digit(rest)).empty();
       rest.remove_prefix(leading_digits(rest))) {
    if (!starts_with_opening(rest)) continue;
    return count_moves(rest) > kMostMovesInTitle ? line.size() - rest.size() : kNowhere;
  }
  return kNowhere;
}

}  // namespace

std::size_t chain_length(std::string_view text) {
  std::string_view rest = text.substr(leading_digits(text));
  while (rest.size() < text.size()) {
    const std::string_view sign = without_leading(kBlanks, rest);
    const std::size_t length = sign_length(sign);
    const std::string_view square = without_leading(kBlanks, sign.substr(length));
    if (length == 0 || leading_digits(square) == 0) break;
    rest = square.substr(leading_digits(square));
  }
  return text.size() - rest.size();
}

bool starts_with_move(std::string_view text) {
  const std::string_view chain = text.substr(0, chain_length(text));
  for (std::size_t i = 0; i < chain.size(); ++i) {
    if (leading_digits(chain.substr(i)) > 2) return false;
  }
  return chain.size() > leading_digits(text) && !parse_result(chain);
}

bool starts_with_numbered_move(std::string_view text) {
  const std::size_t digits = leading_digits(text);
  return digits > 0 && starts_with_move(without_leading(" \t.)", text.substr(digits)));
}

bool starts_with_year(std::string_view text) {
  return leading_digits(text) == 4 && text >= "1500" && text < "2100";
}

bool starts_with_signless_move(std::string_view text) {
  const std::string_view number = text.substr(0, leading_digits(text));
  for (std::size_t cut = 1; cut <= 2 && cut < number.size(); ++cut) {
    if (are_a_step_or_jump_apart(number.substr(0, cut), number.substr(cut))) return true;
  }
  text = without_leading(" \t.,", text.substr(number.size()));
  if (text.starts_with("to ")) text = without_leading(kBlanks, text.substr(2));
  return !starts_with_move(text) &&
         are_a_step_or_jump_apart(number, text.substr(0, leading_digits(text)));
}

bool resembles_move(std::string_view word) {
  for (std::size_t i = 1; i < word.size(); ++i) {
    if (word[i] == '-' || word[i] == 'x' || word[i] == 'X') {
      if (is_digit(word[i - 1]) && i <= 2 && word.size() - i <= 3) return true;
      if (i + 1 < word.size() && is_digit(word[i + 1]) && i <= 2) return true;
    }
  }
  const auto joins_squares = [](std::string_view text) {
    constexpr std::size_t kLongestSign = 4;
    const std::string_view sign = text.substr(leading_digits(text));
    const std::string_view next = from_first_digit(sign);
    return square_named(text.substr(0, leading_digits(text))) && !sign.starts_with('.') &&
           sign.size() - next.size() <= kLongestSign &&
           square_named(next.substr(0, leading_digits(next)));
  };
  if (count_moves(word) > 0) return true;
  if (at_any_number(word, joins_squares) && !at_any_number(word, starts_with_year)) return true;
  return word.size() >= 2 && word[0] >= 'a' && word[0] <= 'h' && word[1] >= '1' && word[1] <= '8';
}

std::size_t count_moves(std::string_view text) {
  std::size_t moves = 0;
  for (; !(text = from_first_digit(text)).empty(); text.remove_prefix(chain_length(text))) {
    if (starts_with_move(text)) ++moves;
  }
  return moves;
}

std::size_t tag_head_length(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  const std::string_view name = without_leading(kBlanks, text.substr(1));
  if (name.empty() || !is_letter(name.front())) return 0;
  const auto in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return std::ranges::find_if_not(name, in_name) - text.begin();
}

bool starts_with_record(std::string_view text) {
  if (!text.starts_with("{\"")) return false;
  const std::string_view head = text.substr(0, 1000);
  return head.find("\"game\":") != kNowhere && head.find("\"moves\":") != kNowhere;
}

bool starts_with_tag(std::string_view text) {
  const std::size_t head = tag_head_length(text);
  if (head == 0) return false;
  const std::string_view value = without_leading(kBlanks, text.substr(head));
  if (std::ranges::any_of(kQuotes, [&](auto mark) { return value.starts_with(mark); })) return true;
  // Without quotes, only a well-known name tells a tag from a remark in brackets.
  constexpr std::array<std::string_view, 9> kUsual{"event", "site",   "date", "round",   "black",
                                                   "white", "result", "fen",  "gametype"};
  return std::ranges::count(kUsual, to_lower(trim(text.substr(1, head - 1)))) != 0;
}

std::size_t tag_end(std::string_view value) {
  constexpr int kMostLooseQuotes = 20;  // Past these, it is searching other tags.
  int quotes = 0;
  for (std::size_t at = 1; at < value.size() && quotes <= kMostLooseQuotes; ++at) {
    if (value[at] == '\\') {
      ++at;
    } else if (value[at] == '"') {
      const std::size_t next = value.find_first_not_of(kBlanks, at + 1);
      if (next != kNowhere && value[next] == ']') return next;
      ++quotes;
    } else if (value[at] == ']' && value.front() != '"') {
      return at;
    }
  }
  return std::min(value.find(']'), value.size());
}

std::string unquoted(std::string_view value) {
  for (const std::string_view mark : kQuotes) {
    if (!value.starts_with(mark)) continue;
    value.remove_prefix(mark.size());
    const std::string_view closing = mark == "“" ? "”" : mark;
    if (value.ends_with(closing)) value.remove_suffix(closing.size());
    break;
  }
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i, 2) == "\\\"" || value.substr(i, 2) == "\\\\") ++i;
    text += value[i];
  }
  return std::string(trim(text));
}

std::size_t game_start(std::string_view line) {
  if (starts_with_tag(line) || line.starts_with("/FEN")) return 0;
  line = line.substr(0, kLongestTitle);
  if (starts_with_date(line)) return kNowhere;
  if (starts_with_move(line) || starts_with_numbered_move(line) || starts_with_mistyped_move(line))
    return 0;
  // After a heading, as in "Game 3: 1. 11-15".
  line = line.substr(0, line.find('{'));
  const std::size_t colon = line.find(": 1.");
  const bool headed = colon != kNowhere && starts_with_numbered_move(line.substr(colon + 2));
  return headed ? colon + 2 : start_after_heading(line);
}

bool may_be_title(std::string_view line) {
  if (line.size() > kLongestTitle) return false;
  if (starts_with_date(line)) return true;
  if (!has_word(line) || line.find_first_of("{}[") != kNowhere) return false;
  const auto belongs_to_game = [](std::string_view text) {
    const bool numbered = leading_digits(text) < 4 && starts_with_numbered_move(text);
    return numbered || text.starts_with("1/2") || parse_result(text.substr(0, chain_length(text)));
  };
  return std::ranges::count(line, '(') == std::ranges::count(line, ')') && !line.ends_with('*') &&
         !line.starts_with("/FEN") && !at_any_number(line, belongs_to_game) && !find_result(line) &&
         !starts_with_mistyped_move(line) && count_moves(line) <= kMostMovesInTitle;
}

}  // namespace gamechip::checkers::pdn_text
