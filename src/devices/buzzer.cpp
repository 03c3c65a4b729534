#include "devices/buzzer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "devices/pins.hpp"

namespace gamechip::devices {
namespace {

/// The period of the lowest note.
constexpr Duration kLongestPeriod = std::chrono::milliseconds(50);

/// Where the wave rises through the middle of its range, in samples. Small ripples do not count.
std::vector<double> rising_crossings(std::span<const float> wave, float least, float most) {
  const float low = std::lerp(least, most, 0.35F);
  const float high = std::lerp(least, most, 0.65F);
  std::vector<double> crossings;
  bool is_low = false;
  for (std::size_t i = 1; i < wave.size(); ++i) {
    if (is_low && wave[i] > high) {
      crossings.push_back(static_cast<double>(i) - (wave[i] - high) / (wave[i] - wave[i - 1]));
    }
    is_low = wave[i] < low || (is_low && wave[i] <= high);
  }
  return crossings;
}

/// The period of the note that is sounding at `end`, or 0 if none is.
double latest_period(std::span<const double> crossings, double end) {
  constexpr double kSameNote = 0.02;
  if (crossings.size() < 2) return 0;
  const std::size_t last = crossings.size() - 1;
  const double latest = crossings[last] - crossings[last - 1];
  if (end - crossings[last] > 2 * latest) return 0;
  std::size_t first = last - 1;
  while (first > 0 && std::abs((crossings[first] - crossings[first - 1]) / latest - 1) < kSameNote)
    --first;
  // The note's first period may have been cut short by the note before it.
  if (last - first > 1) ++first;
  return (crossings[last] - crossings[first]) / static_cast<double>(last - first);
}

}  // namespace

Buzzer::Buzzer(sim::Board& board, const sim::Part& part) : source_(board.samples()) {
  source_.stream({connect(source_.circuit(), part, "pin", 1)}, *this);
}

void Buzzer::add(std::span<const sim::Sample> samples, Duration until) {
  for (const sim::Sample& sample : samples) {
    advance_to(sample.time);
    is_high_ = sample.levels != 0;
  }
  if (!samples.empty()) last_change_ = samples.back().time;
  advance_to(until);
}

void Buzzer::advance_to(Duration time) {
  time_ = std::max(time_, time - kSlots * kSlot);
  while (time_ < time) {
    const Duration into_slot = time_ % kSlot;
    const Duration length = std::min(kSlot - into_slot, time - time_);
    std::uint16_t& high_ns = high_ns_[time_ / kSlot % kSlots];
    if (into_slot.count() == 0) high_ns = 0;
    if (is_high_) high_ns += static_cast<std::uint16_t>(length.count());
    time_ += length;
  }
}

/// The whole slots, from 0 to 1, after a low-pass filter at 6 kHz has taken away any PWM carrier.
std::vector<float> Buzzer::audible_wave() const {
  constexpr float kGain = 0.075F;
  constexpr std::int64_t kSettlingSlots = 512;
  const std::int64_t end = time_ / kSlot;
  const std::int64_t begin = std::max<std::int64_t>(end - kSlots + 1, 0);
  // The filter works above zero, where it would slow down on denormal numbers.
  std::array stages{1.0F, 1.0F, 1.0F, 1.0F};
  std::vector<float> wave;
  wave.reserve(end - begin);
  for (std::int64_t slot = begin; slot < end; ++slot) {
    float level = 1 + static_cast<float>(high_ns_[slot % kSlots]) / kSlot.count();
    for (float& stage : stages) level = stage += kGain * (level - stage);
    if (slot >= begin + kSettlingSlots) wave.push_back(level - 1);
  }
  return wave;
}

sim::Look Buzzer::look(Duration /*now*/) const {
  constexpr float kFaintest = 0.02F;
  constexpr auto kRecentSlots = static_cast<std::size_t>(kLongestPeriod / kSlot);
  sim::Look silent{.levels = {0}, .text = "silent"};
  source_.flush();
  if (time_ - last_change_ > kLongestPeriod) return silent;
  const std::vector<float> wave = audible_wave();
  if (wave.empty()) return silent;
  const auto [least, most] =
      std::ranges::minmax(std::span(wave).last(std::min(wave.size(), kRecentSlots)));
  if (most - least < kFaintest) return silent;

  const double period =
      latest_period(rising_crossings(wave, least, most), static_cast<double>(wave.size()));
  const double period_ns = period * kSlot.count();
  if (period == 0 || period_ns > 1.01 * kLongestPeriod.count()) return silent;
  return {.levels = {static_cast<std::uint8_t>(std::lround(255 * std::sqrt(most - least)))},
          .text = fmt::format("{:.0f} Hz", 1e9 / period_ns)};
}

}  // namespace gamechip::devices
