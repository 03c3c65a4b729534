#include "machines/stroke.hpp"

#include <fmt/core.h>

#include "support/text/text.hpp"

namespace gamechip {
namespace {

std::optional<Stroke::Point> parse_point(std::string_view text) {
  constexpr std::uint64_t kFarthest = 1 << 16;
  const auto numbers = split(text, ',');
  const auto x = parse_unsigned(numbers.front());
  const auto y = parse_unsigned(numbers.back());
  if (numbers.size() != 2 || !x || !y || *x > kFarthest || *y > kFarthest) return std::nullopt;
  return Stroke::Point{static_cast<int>(*x), static_cast<int>(*y)};
}

}  // namespace

std::string Stroke::action() const {
  return fmt::format("stroke {},{} {},{}", from.x, from.y, to.x, to.y);
}

std::optional<Stroke> Stroke::from_action(std::string_view action, std::string_view verb) {
  const auto words = split(action, ' ');
  if (words.size() != 3 || words[0] != verb) return std::nullopt;
  const auto start = parse_point(words[1]);
  const auto end = parse_point(words[2]);
  return start && end ? std::optional(Stroke{*start, *end}) : std::nullopt;
}

}  // namespace gamechip
