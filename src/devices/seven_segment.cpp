#include "devices/seven_segment.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "devices/pins.hpp"

namespace gamechip::devices {
namespace {

constexpr std::size_t kSegments = SevenSegment::kSegments;
constexpr std::size_t kPoint = 7;
constexpr std::size_t kAnode = 8;
/// A segment that is on for less of the time than this looks fainter in proportion.
constexpr double kLeastDuty = 1.0 / 200;

using DigitLight = std::vector<Glow::Light>;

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
  std::uint64_t shape = 0;
  for (std::size_t segment = 0; segment < kSegments; ++segment) {
    if (Glow::is_lit(levels[segment])) shape |= 1U << segment;
  }
  return SevenSegment::reading_of(shape);
}

/// For how much of a digit's turn the brightest segment of the display is on. It is below 1 where a
/// design dims the display through the segment pins.
double segment_share(std::span<const DigitLight> digits) {
  double share = 0;
  for (const DigitLight& digit : digits) {
    if (digit[kAnode].duty < kLeastDuty) continue;
    for (const Glow::Light& lamp : std::span(digit).first(kAnode)) {
      if (lamp.is_steady) share = std::max(share, lamp.duty / digit[kAnode].duty);
    }
  }
  return share > 0 ? share : 1;
}

}  // namespace

char SevenSegment::reading_of(std::uint64_t shape) {
  std::string lit;
  for (std::size_t segment = 0; segment < kSegments; ++segment) {
    if ((shape >> segment & 1) != 0) lit += static_cast<char>('a' + segment);
  }
  const auto glyph = std::ranges::find(kGlyphs, lit, &Glyph::segments);
  return glyph == kGlyphs.end() ? '?' : glyph->reading;
}

SevenSegment::SevenSegment(const sim::Board& board, const sim::Part& part)
    : anodes_(connect_if_wired(board, part, "anodes", part.elements.size())),
      segments_(connect(board, part, "segments", kSegments * (anodes_ ? 1 : part.elements.size()))),
      points_(connect_if_wired(board, part, "points", anodes_ ? 1 : part.elements.size())),
      digits_(part.elements.size(), Glow(kAnode + 1)) {}

Duration SevenSegment::update(Duration now) {
  const std::array pins{segments_.read(), points_.read(), anodes_.read()};
  if (std::exchange(last_pins_, pins) == pins) return sim::kNever;
  const auto [segments, points, anodes] = pins;
  for (std::size_t digit = 0; digit < digits_.size(); ++digit) {
    const std::size_t bit = digits_.size() - 1 - digit;
    const std::size_t own = anodes_ ? 0 : bit;
    const std::uint64_t lamps =
        (segments >> (kSegments * own) & 0x7F) | (points >> own & 1) << kPoint | 1U << kAnode;
    digits_[digit].set(!anodes_ || (anodes >> bit & 1) != 0 ? lamps : 0, now);
  }
  return sim::kNever;
}

// The eye adapts to a dim digit, and reads the segments that are on for most of its turn. So each
// segment is measured against that turn, however short it is.
sim::Look SevenSegment::look(Duration now) const {
  constexpr double kDimBelow = 0.3;  // Of the usual turn.
  constexpr double kDimBrightness = 0.7;
  std::vector<DigitLight> lights;
  lights.reserve(digits_.size());
  for (const Glow& digit : digits_) lights.push_back(digit.light(now));
  const double usual_turn = anodes_ ? 1.0 / static_cast<double>(digits_.size()) : 1;
  const double share = segment_share(lights);

  sim::Look look;
  std::vector<std::uint8_t> points;
  for (const DigitLight& digit : lights) {
    const double turn = digit[kAnode].is_steady ? digit[kAnode].duty : usual_turn;
    const double full = std::max(turn * share, kLeastDuty);
    const double most = full < kDimBelow * usual_turn ? kDimBrightness : 1;
    const auto level = [&](std::size_t lamp) {
      return static_cast<std::uint8_t>(most * Glow::level_of(digit[lamp].duty / full));
    };
    for (std::size_t lamp = 0; lamp < kSegments; ++lamp) look.levels.push_back(level(lamp));
    points.push_back(level(kPoint));
    std::string& reading =
        look.readings.emplace_back(1, read_digit(std::span(look.levels).last(kSegments)));
    if (Glow::is_lit(points.back())) reading += '.';
    look.text += reading;
  }
  if (points_) look.levels.insert(look.levels.end(), points.begin(), points.end());
  return look;
}

}  // namespace gamechip::devices
