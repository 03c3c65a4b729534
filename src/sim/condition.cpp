#include "sim/condition.hpp"

#include <fmt/core.h>

#include <cmath>

#include "sim/board.hpp"
#include "sim/script_words.hpp"
#include "support/text/text.hpp"

namespace gamechip::sim {
namespace {

bool is_met_by(const std::string& reading, const ReadsAs& wanted) {
  if (equal_ignoring_case(reading, wanted.value)) return true;
  // Plain digits are text, since a display that shows 007 does not show 7.
  const auto number =
      parse_unsigned(wanted.value) ? std::nullopt : parse_number_in_any_base(wanted.value);
  return number && number == parse_unsigned(reading);
}

bool is_met_by(const std::string& reading, const Contains& wanted) {
  return reading.find(wanted.text) != std::string::npos;
}

bool is_met_by(const std::string& reading, const Sounds& wanted) {
  constexpr double kTolerance = 0.02;
  const double hz = parse_amount(reading).value_or(Amount{}).number;
  return std::abs(hz - wanted.hz) <= kTolerance * wanted.hz;
}

/// A terminal's text may be long, and its end is the newest.
std::string end_of(const std::string& reading) {
  constexpr std::size_t kLongest = 256;
  if (reading.size() <= kLongest) return reading;
  std::size_t start = reading.size() - kLongest;
  while ((reading[start] & 0xC0) == 0x80) ++start;  // Not inside a UTF-8 character.
  return "..." + reading.substr(start);
}

Observation observe_one(const Board& board, const std::string& device, const auto& wanted) {
  const std::string reading = board.read(device);
  return {end_of(reading), is_met_by(reading, wanted)};
}

Observation observe_one(const Board& board, const std::string& device, const HasPixel& wanted) {
  const Look look = board.locate(device).mounted->device->look(board.now());
  if (!look.picture || wanted.x >= look.picture->width || wanted.y >= look.picture->height) {
    return {look.text};
  }
  const Colour colour = look.picture->at(wanted.x, wanted.y);
  return {
      fmt::format("{} (0x{:06X})", colour_name(colour), colour),
      wanted.colour == colour_name(colour) || parse_number_in_any_base(wanted.colour) == colour};
}

std::string describe_one(const ReadsAs& wanted) {
  return fmt::format("\"{}\"", printable(wanted.value));
}
std::string describe_one(const Contains& wanted) {
  return fmt::format("showing \"{}\"", printable(wanted.text));
}
std::string describe_one(const Sounds& wanted) { return fmt::format("at {} Hz", wanted.hz); }
std::string describe_one(const HasPixel& wanted) {
  return fmt::format("{} at pixel {} {}", wanted.colour, wanted.x, wanted.y);
}

}  // namespace

Observation observe(const Board& board, const std::string& device, const Condition& condition) {
  return std::visit([&](const auto& wanted) { return observe_one(board, device, wanted); },
                    condition);
}

std::string describe(const Condition& condition) {
  return std::visit([](const auto& wanted) { return describe_one(wanted); }, condition);
}

}  // namespace gamechip::sim
