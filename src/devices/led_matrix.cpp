#include "devices/led_matrix.hpp"

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {

LedMatrix::LedMatrix(const sim::Board& board, const sim::Part& part)
    : rows_(connect(board, part, "rows", kSide)),
      red_(connect_if_wired(board, part, "red", kSide)),
      green_(connect_if_wired(board, part, "green", kSide)) {
  if (part.elements.size() != kSide) throw InputError("{}: a matrix has {} rows", part.name, kSide);
  if (!red_ && !green_) throw InputError("{}: neither red nor green is wired", part.name);
}

Duration LedMatrix::update(Duration now) {
  const std::uint64_t line = green_.read() << kSide | red_.read();
  const std::uint64_t rows = rows_.read();
  for (std::size_t row = 0; row < kSide; ++row) {
    glows_[row].set((rows >> (kSide - 1 - row) & 1) != 0 ? line : 0, now);
  }
  return sim::kNever;
}

sim::Look LedMatrix::look(Duration now) const {
  constexpr std::string_view kColours = ".RGY";
  sim::Look look;
  for (const Glow& row : glows_) {
    const std::vector<Glow::Light> lights = row.light(now);
    std::string& reading = look.readings.emplace_back();
    for (std::size_t pin = kSide; pin-- > 0;) {
      const std::uint8_t red = Glow::level_of(kSide * lights[pin].duty);
      const std::uint8_t green = Glow::level_of(kSide * lights[kSide + pin].duty);
      look.levels.insert(look.levels.end(), {red, green});
      reading += kColours[(Glow::is_lit(red) ? 1 : 0) + (Glow::is_lit(green) ? 2 : 0)];
    }
  }
  for (const std::string& row : look.readings) look.text += (look.text.empty() ? "" : "/") + row;
  return look;
}

}  // namespace gamechip::devices
