#include "sim/script_words.hpp"

#include <array>
#include <utility>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {

std::optional<std::uint64_t> parse_number_in_any_base(std::string_view word) {
  const std::string prefix = to_lower(word.substr(0, 2));
  if (prefix == "0b") return parse_unsigned(word.substr(2), 2);
  if (prefix == "0x") return parse_unsigned(word.substr(2), 16);
  return parse_unsigned(word);
}

Words::Words(std::string_view line) : rest_(line) { advance(0); }

std::string Words::take(std::string_view what) {
  if (empty()) throw InputError("the line ends where {} should be", what);

  using Quotes = std::pair<std::string_view, std::string_view>;
  for (const auto& [open, close] : std::array<Quotes, 3>{{{"\"", "\""}, {"'", "'"}, {"“", "”"}}}) {
    if (!rest_.starts_with(open)) continue;
    const std::size_t end = rest_.find(close, open.size());
    if (end == std::string_view::npos) throw InputError("the closing quote is missing");
    std::string word(rest_.substr(open.size(), end - open.size()));
    advance(end + close.size());
    return word;
  }

  std::string word(bare_word());
  advance(word.size());
  return word;
}

bool Words::take_if(std::string_view keyword) {
  if (!equal_ignoring_case(bare_word(), keyword)) return false;
  advance(keyword.size());
  return true;
}

std::string Words::take_text(std::string_view what) {
  constexpr std::string_view kLetters = "rntbe\\";
  constexpr std::string_view kBytes = "\r\n\t\b\x1b\\";
  const std::string word = take(what);
  std::string text;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (word[i] != '\\') {
      text += word[i];
      continue;
    }
    const std::string escape = word.substr(i, word[i + 1] == 'x' ? 4 : 2);
    const auto code = escape.size() == 4 ? parse_unsigned(escape.substr(2), 16) : std::nullopt;
    const std::size_t letter = kLetters.find(word[i + 1]);
    if (!code && letter == std::string_view::npos) {
      throw InputError(R"({} is not \r, \n, \t, \b, \e, \\ or a byte such as \x1B)", quote(escape));
    }
    text += code ? static_cast<char>(*code) : kBytes[letter];
    i += escape.size() - 1;
  }
  return text;
}

std::string Words::take_amount(std::string_view what) {
  std::string amount = take(what);
  const bool lacks_unit = amount.find_first_not_of("0123456789.") == std::string::npos;
  if (lacks_unit && !empty()) amount += ' ' + take(what);
  return amount;
}

void Words::expect_end() const {
  if (!empty()) throw InputError("{} is left over at the end of the line", quote(rest_));
}

std::string_view Words::bare_word() const { return rest_.substr(0, rest_.find_first_of(" \t")); }

void Words::advance(std::size_t length) {
  rest_ = trim(rest_.substr(length));
  if (rest_.starts_with('#')) rest_ = {};
}

}  // namespace gamechip::sim
