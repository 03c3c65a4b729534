#include "boards/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>

#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr std::size_t kMaxWords = 1000;
constexpr std::size_t kMaxWordBytes = 40;

/// "J2.17" is "J2." and 17.
struct NumberedWord {
  std::string_view stem;
  std::optional<std::uint64_t> number;

  explicit NumberedWord(std::string_view word)
      : stem(word.substr(0, word.find_last_not_of("0123456789") + 1)),
        number(parse_unsigned(word.substr(stem.size()))) {}
};

bool is_word(std::string_view word) {
  return word.size() <= kMaxWordBytes && (word == "-" || word.find_first_of("-.") != 0) &&
         word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-") == std::string::npos;
}

/// The words that one stands for; none if it is a bad range.
std::vector<std::string> expand_range(std::string_view word) {
  const std::size_t dots = word.find("..");
  if (dots == std::string_view::npos) return {std::string(word)};

  const NumberedWord first(word.substr(0, dots));
  const NumberedWord last(word.substr(dots + 2));
  if (first.stem != last.stem || !first.number || !last.number) return {};
  const std::uint64_t from = *first.number;
  const std::uint64_t to = *last.number;
  if (std::max(from, to) > kMaxWords) return {};

  std::vector<std::string> words;
  for (std::uint64_t n = std::min(from, to); n <= std::max(from, to); ++n)
    words.push_back(fmt::format("{}{}", first.stem, n));
  if (from > to) std::ranges::reverse(words);
  return words;
}

}  // namespace

std::string_view name_of(Kind kind) {
  constexpr std::array kNames{"switch", "button",        "led",    "output",
                              "input",  "bidirectional", "header", "other"};
  return kNames.at(static_cast<std::size_t>(kind));
}

Kind read_kind(const TomlTable& table, std::initializer_list<Kind> allowed) {
  const std::string name = table.text("kind");
  std::vector<std::string> known;
  for (const Kind kind : allowed) {
    if (equal_ignoring_case(trim(name), name_of(kind))) return kind;
    known.emplace_back(name_of(kind));
  }
  table.refuse("kind", unknown_name("kind", name, known));
}

std::vector<std::string> read_words(const TomlTable& table, std::string_view key) {
  std::vector<std::string> words;
  for (const std::string& text : table.texts(key)) {
    std::istringstream stream(to_upper(text));
    for (std::string word; stream >> word;) {
      if (!is_word(word)) {
        table.refuse(key, fmt::format("{} is not a word of up to {} letters, digits, _, . and -",
                                      quote(word), kMaxWordBytes));
      }
      const std::vector<std::string> range = expand_range(word);
      if (range.empty())
        table.refuse(key, fmt::format("{} is not a range such as SW7..SW0", quote(word)));
      words.insert(words.end(), range.begin(), range.end());
      if (words.size() > kMaxWords)
        table.refuse(key, fmt::format("a list has a limit of {} words", kMaxWords));
    }
  }
  return words;
}

std::string read_word(const TomlTable& table, std::string_view key) {
  const std::string text = table.text(key);
  const std::vector<std::string> words = read_words(table, key);
  if (words.size() != 1 || words.front() == "-")
    table.refuse(key, fmt::format("{} takes one word, not {}", key, quote(text)));
  return words.front();
}

std::string read_choice(const TomlTable& table, std::string_view key,
                        const std::vector<std::string>& choices) {
  std::string word = to_lower(read_word(table, key));
  if (std::ranges::count(choices, word) == 0) table.refuse(key, unknown_name(key, word, choices));
  return word;
}

}  // namespace gamechip::boards
