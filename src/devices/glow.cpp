#include "devices/glow.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gamechip::devices {
namespace {

/// The share of the triangle's weight that falls on times younger than `age`.
double weight_younger_than(Duration age) {
  const double x = std::min(1.0, std::chrono::duration<double>(age) / Glow::kWindow);
  return x < 0.5 ? 2 * x * x : 1 - 2 * (1 - x) * (1 - x);
}

std::uint32_t overlap_ns(Duration since, Duration begin, Duration end) {
  return static_cast<std::uint32_t>(std::max(end - std::max(since, begin), Duration()).count());
}

}  // namespace

double Glow::Light::brightness() const { return is_steady ? std::pow(duty, 0.2) : duty; }

void Glow::change(std::uint64_t on, Duration now) {
  if (now >= (slice_ + 1) * kSlice) advance_to(now / kSlice);
  for (std::uint64_t changed = on ^ on_; changed != 0; changed &= changed - 1) {
    const int lamp = std::countr_zero(changed);
    if ((on_ >> lamp & 1) != 0) {
      on_time_[index_of(slice_, lamp)] += overlap_ns(since_[lamp], slice_ * kSlice, now);
    }
    since_[lamp] = now;
  }
  on_ = on;
}

void Glow::advance_to(std::int64_t slice) {
  for (std::int64_t each = std::max(slice_, slice - kSlices + 1); each <= slice; ++each) {
    if (each > slice_) std::fill_n(&on_time_[index_of(each, 0)], since_.size(), 0);
    for (std::uint64_t lit = each < slice ? on_ : 0; lit != 0; lit &= lit - 1) {
      const int lamp = std::countr_zero(lit);
      on_time_[index_of(each, lamp)] +=
          overlap_ns(since_[lamp], each * kSlice, (each + 1) * kSlice);
    }
  }
  slice_ = slice;
}

std::vector<Glow::Light> Glow::light(Duration now) const {
  std::vector<Light> lights(since_.size());
  std::uint64_t in_old_half = 0;
  std::uint64_t in_new_half = 0;
  const Duration middle = now - kWindow / 2;
  for (auto slice = std::max(now - kWindow, Duration()) / kSlice; slice * kSlice < now; ++slice) {
    const Duration begin = slice * kSlice;
    const Duration end = std::min(begin + kSlice, now);
    const double weight_per_ns =
        (weight_younger_than(now - begin) - weight_younger_than(now - end)) /
        static_cast<double>((end - begin).count());
    std::uint64_t shone = 0;
    for (std::size_t lamp = 0; lamp < lights.size(); ++lamp) {
      std::uint32_t ns = slice <= slice_ ? on_time_[index_of(slice, lamp)] : 0;
      if (slice >= slice_ && (on_ >> lamp & 1) != 0) ns += overlap_ns(since_[lamp], begin, end);
      lights[lamp].duty += ns * weight_per_ns;
      if (ns != 0) shone |= std::uint64_t{1} << lamp;
    }
    (end <= middle ? in_old_half : in_new_half) |= shone;
  }
  for (std::size_t lamp = 0; lamp < lights.size(); ++lamp) {
    lights[lamp].is_steady = ((in_old_half & in_new_half) >> lamp & 1) != 0;
  }
  return lights;
}

std::uint8_t Glow::level_of(double brightness) {
  // The eye cannot tell this from full brightness. Above it lies only the ripple of a fast refresh,
  // which would have the panels redraw a steady display for ever.
  constexpr double kLooksFull = 0.9;
  return static_cast<std::uint8_t>(brightness < kLooksFull ? std::lround(255 * brightness) : 255);
}

}  // namespace gamechip::devices
