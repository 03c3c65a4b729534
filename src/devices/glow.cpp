#include "devices/glow.hpp"

#include <algorithm>
#include <cmath>

namespace gamechip::devices {
namespace {

/// The eye cannot tell this from full brightness. Above it lies only the ripple of a fast refresh,
/// which would have the panels redraw a steady display for ever.
constexpr double kLooksFull = 0.9;

/// The share of the triangle's weight that falls on times younger than `age`.
double weight_younger_than(Duration age) {
  const double x = std::min(1.0, std::chrono::duration<double>(age) / Glow::kWindow);
  return x < 0.5 ? 2 * x * x : 1 - 2 * (1 - x) * (1 - x);
}

}  // namespace

void Glow::set(const Lamps& on, Duration now) {
  if (on == stretches_.back().on) return;
  stretches_.push_back({now, on});
  while (stretches_[1].since < now - kWindow) stretches_.pop_front();
}

std::vector<std::uint8_t> Glow::levels(Duration now) const {
  std::vector<double> light(lamps_);
  double younger = 0;
  for (auto stretch = stretches_.rbegin(); stretch != stretches_.rend() && younger < 1; ++stretch) {
    const double weight = weight_younger_than(now - stretch->since) - younger;
    younger += weight;
    for (std::size_t lamp = 0; lamp < lamps_; ++lamp) {
      if (stretch->on[lamp]) light[lamp] += weight;
    }
  }

  std::vector<std::uint8_t> levels(lamps_);
  std::ranges::transform(light, levels.begin(), [this](double duty) {
    const double brightness = duty * static_cast<double>(share_);
    return static_cast<std::uint8_t>(brightness < kLooksFull ? std::lround(255 * brightness) : 255);
  });
  return levels;
}

}  // namespace gamechip::devices
