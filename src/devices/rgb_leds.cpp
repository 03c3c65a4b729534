#include "devices/rgb_leds.hpp"

#include <algorithm>
#include <cmath>

#include "devices/pins.hpp"

namespace gamechip::devices {

RgbLeds::RgbLeds(const sim::Board& board, const sim::Part& part) {
  for (const std::string_view colour : {"red", "green", "blue"}) {
    const sim::Signal pins = connect(board, part, colour, part.elements.size());
    channels_.push_back({pins, Glow(pins.width())});
  }
}

Duration RgbLeds::update(Duration now) {
  for (Channel& channel : channels_) channel.glow.set(channel.pins.read(), now);
  return sim::kNever;
}

sim::Look RgbLeds::look(Duration now) const {
  constexpr double kScreenGamma = 2.2;
  const std::array lights{channels_[0].glow.light(now), channels_[1].glow.light(now),
                          channels_[2].glow.light(now)};
  sim::Look look;
  for (std::size_t led = lights[0].size(); led-- > 0;) {
    const std::array mix{lights[0][led], lights[1][led], lights[2][led]};
    // The strongest colour gives the brightness, and the ratios to it give the hue.
    const Glow::Light strongest = std::ranges::max(mix, {}, &Glow::Light::duty);
    sim::Colour colour = 0;
    for (const Glow::Light light : mix) {
      const double ratio = light.duty > 0 ? light.duty / strongest.duty : 0;
      look.levels.push_back(
          Glow::level_of(strongest.brightness() * std::pow(ratio, 1 / kScreenGamma)));
      colour = colour << 8 | look.levels.back();
    }
    const bool is_on = Glow::is_lit(Glow::level_of(strongest.brightness()));
    look.readings.emplace_back(is_on ? sim::colour_name(colour) : "off");
    look.text += (look.text.empty() ? "" : " ") + look.readings.back();
  }
  return look;
}

}  // namespace gamechip::devices
