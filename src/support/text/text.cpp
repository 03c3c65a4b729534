#include "support/text/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace gamechip {
namespace {

constexpr std::size_t kLongestQuote = 40;

char lower_ascii(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
char upper_ascii(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }

/// The fewest slips of the finger that turn one into the other: a letter that is added, dropped or
/// changed, or two that are swapped.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return lower_ascii(a[i - 1]) == lower_ascii(b[j - 1]);
  };
  std::vector slips(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(slips[0].begin(), slips[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    slips[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      slips[i][j] = std::min(
          {slips[i - 1][j - 1] + (same(i, j) ? 0 : 1), slips[i - 1][j] + 1, slips[i][j - 1] + 1});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        slips[i][j] = std::min(slips[i][j], slips[i - 2][j - 2] + 1);
      }
    }
  }
  return slips.back().back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n\f\v";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_ascii);
  return lower;
}

std::string to_upper(std::string_view text) {
  std::string upper(text);
  std::ranges::transform(upper, upper.begin(), upper_ascii);
  return upper;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_ascii, lower_ascii);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find(separator);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words = split(text, ' ');
  std::erase(words, "");
  return words;
}

std::optional<std::pair<std::string, std::string>> name_and_value(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return std::nullopt;
  return std::pair(to_lower(trim(text.substr(0, equals))),
                   std::string(trim(text.substr(equals + 1))));
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text, int base) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value, base);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::optional<Amount> parse_amount(std::string_view text) {
  const std::string lower = to_lower(text);
  char* unit = nullptr;
  const double number = std::strtod(lower.c_str(), &unit);
  if (unit == lower.c_str() || !std::isfinite(number)) return std::nullopt;
  return Amount{number, std::string(trim(std::string_view(lower).substr(unit - lower.c_str())))};
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 0x20 || byte == 0x7F) {
      shown += fmt::format("\\x{:02X}", byte);
    } else {
      shown += c;
    }
  }
  return shown;
}

std::string quote(std::string_view text) {
  if (text.size() <= kLongestQuote) return fmt::format("\"{}\"", printable(text));
  std::size_t cut = kLongestQuote;
  while (cut > 0 && (text[cut] & 0xC0) == 0x80) --cut;  // Not inside a UTF-8 character.
  return fmt::format("\"{}...\"", printable(text.substr(0, cut)));
}

std::string join_words(std::span<const std::string> words, std::string_view conjunction) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 < words.size() ? ", " : fmt::format(" {} ", conjunction);
    list += words[i];
  }
  return list;
}

std::string count_of(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> known) {
  if (name.size() > kLongestQuote) return std::nullopt;
  std::size_t fewest = std::min<std::size_t>(2, name.size() / 3);
  std::vector<std::string> nearest;
  for (const std::string& candidate : known) {
    const std::size_t slips = edit_distance(name, candidate);
    if (slips < fewest) nearest.clear();
    if (slips <= fewest) nearest.push_back(candidate);
    fewest = std::min(fewest, slips);
  }
  return nearest.size() == 1 ? std::optional(nearest.front()) : std::nullopt;
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string> known) {
  const std::string problem = fmt::format("unknown {} {}", kind, quote(name));
  if (known.empty()) return problem + "; there are none here";
  if (const auto nearest = nearest_name(name, known)) {
    return fmt::format("{}; did you mean {}?", problem, *nearest);
  }
  return fmt::format("{}; choose {}", problem, join_words(known, "or"));
}

}  // namespace gamechip
