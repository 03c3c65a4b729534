#include "devices/led_matrix.hpp"

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {

LedMatrix::LedMatrix(const sim::Board& board, const sim::Part& part)
    : rows_(connect(board, part, "rows", kSide)),
      red_(connect(board, part, "red", kSide)),
      green_(connect(board, part, "green", kSide)) {
  if (part.elements.size() != kSide) throw InputError("{}: a matrix has {} rows", part.name, kSide);
}

Duration LedMatrix::update(Duration now) {
  const std::uint64_t red = red_.read();
  const std::uint64_t green = green_.read();
  // The lamps of one row. The lowest pin is the last dot, so it goes first.
  std::uint64_t line = 0;
  for (std::size_t pin = 0; pin < kSide; ++pin) {
    line = line << 2 | (green >> pin & 1) << 1 | (red >> pin & 1);
  }

  const std::uint64_t rows = rows_.read();
  Glow::Lamps on;
  for (std::size_t row = 0; row < kSide; ++row) {
    if ((rows >> (kSide - 1 - row) & 1) != 0) on |= Glow::Lamps(line) << (2 * kSide * row);
  }
  glow_.set(on, now);
  return sim::kNever;
}

sim::Look LedMatrix::look(Duration now) const {
  constexpr std::string_view kColours = ".RGY";
  sim::Look look{.levels = glow_.levels(now), .readings = std::vector<std::string>(kSide)};
  for (std::size_t dot = 0; dot < kSide * kSide; ++dot) {
    const int red = Glow::is_lit(look.levels[2 * dot]) ? 1 : 0;
    const int green = Glow::is_lit(look.levels[2 * dot + 1]) ? 2 : 0;
    look.readings[dot / kSide] += kColours[red + green];
  }
  for (const std::string& row : look.readings) look.text += (look.text.empty() ? "" : "/") + row;
  return look;
}

}  // namespace gamechip::devices
