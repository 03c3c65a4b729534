// Small jobs on text that people typed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gamechip {

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
std::string to_upper(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between spaces, however many stand together.
std::vector<std::string_view> words_of(std::string_view text);

/// Of "NAME=VALUE", both trimmed, and the name in lower case. Nothing if there is no "=".
std::optional<std::pair<std::string, std::string>> name_and_value(std::string_view text);

/// The whole of `text` as a number without a sign, if it is one and fits.
std::optional<std::uint64_t> parse_unsigned(std::string_view text, int base = 10);

struct Amount {
  double number = 0;
  std::string unit;  ///< Whatever follows the number, trimmed and in lower case.
};

/// Reads the like of `2.5 MHz`. Nothing, unless `text` starts with a finite number.
std::optional<Amount> parse_amount(std::string_view text);

/// `text` with its control characters spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// A user's text for a message: in quotes, printable, and cut short if it is long.
std::string quote(std::string_view text);

/// "a, b or c", for the conjunction "or".
std::string join_words(std::span<const std::string> words, std::string_view conjunction);

/// "1 game", "2 games".
std::string count_of(std::uint64_t count, std::string_view noun);

/// The one of `known` that `name` is a slip or two away from, unless another is as near.
std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> known);

/// The message for a name that is not among `known`. It suggests the nearest, or lists them all.
std::string unknown_name(std::string_view kind, std::string_view name,
                         std::span<const std::string> known);

}  // namespace gamechip
