#include "devices/seven_segment.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {
namespace {

constexpr std::size_t kSegments = 7;

struct Glyph {
  std::string_view segments;
  char reading;
};

constexpr std::array<Glyph, 21> kGlyphs{{
    {"abcdef", '0'}, {"bc", '1'},     {"abdeg", '2'},  {"abcdg", '3'}, {"bcfg", '4'},
    {"acdfg", '5'},  {"acdefg", '6'}, {"abc", '7'},    {"abcf", '7'},  {"abcdefg", '8'},
    {"abcdfg", '9'}, {"abcfg", '9'},  {"abcefg", 'A'}, {"cdefg", 'B'}, {"adef", 'C'},
    {"deg", 'C'},    {"bcdeg", 'D'},  {"adefg", 'E'},  {"aefg", 'F'},  {"g", '-'},
    {"", ' '},
}};

char read_digit(std::span<const std::uint8_t> levels) {
  std::string lit;
  for (std::size_t segment = 0; segment < kSegments; ++segment) {
    if (Glow::is_lit(levels[segment])) lit += static_cast<char>('a' + segment);
  }
  const auto* glyph = std::ranges::find(kGlyphs, lit, &Glyph::segments);
  return glyph == kGlyphs.end() ? '?' : glyph->reading;
}

}  // namespace

SevenSegment::SevenSegment(const sim::Board& board, const sim::Part& part)
    : digits_(part.elements.size()),
      segments_(connect(board, part, "segments", kSegments)),
      anodes_(connect(board, part, "anodes", digits_)),
      glow_(digits_ * kSegments, digits_) {
  if (digits_ * kSegments > Glow::kMostLamps) {
    throw InputError("{}: a display has at most {} digits", part.name,
                     Glow::kMostLamps / kSegments);
  }
}

Duration SevenSegment::update(Duration now) {
  const Glow::Lamps shape = segments_.read();
  const std::uint64_t anodes = anodes_.read();
  Glow::Lamps on;
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    if ((anodes >> (digits_ - 1 - digit) & 1) != 0) on |= shape << (digit * kSegments);
  }
  glow_.set(on, now);
  return sim::kNever;
}

sim::Look SevenSegment::look(Duration now) const {
  sim::Look look{.levels = glow_.levels(now)};
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    look.text += read_digit(std::span(look.levels).subspan(digit * kSegments, kSegments));
    look.readings.emplace_back(1, look.text.back());
  }
  return look;
}

}  // namespace gamechip::devices
