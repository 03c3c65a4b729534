// A passive buzzer, a speaker or an audio jack on one pin.
#pragma once

#include <cstdint>
#include <vector>

#include "sim/board.hpp"

namespace gamechip::devices {

/// Pin: `pin`. It hears a square wave, or a wave that is carried by PWM, from 20 Hz to about 12
/// kHz. It reads as the pitch, such as "440 Hz", or as "silent". Its one level is the loudness.
///
/// The pin may change on every clock. So a change only adds to the time that the pin was high in a
/// slot of 2 us, and the slots are filtered when the buzzer is looked at.
class Buzzer final : public sim::Device, private sim::SampleSink {
 public:
  Buzzer(sim::Board& board, const sim::Part& part);

  Duration update(Duration /*now*/) override { return sim::kNever; }
  sim::Look look(Duration now) const override;

 private:
  static constexpr Duration kSlot{2048};
  static constexpr std::int64_t kSlots = 65'536;

  void add(std::span<const sim::Sample> samples, Duration until) override;
  void advance_to(Duration time);
  std::vector<float> audible_wave() const;

  sim::SampleSource& source_;
  std::vector<std::uint16_t> high_ns_ = std::vector<std::uint16_t>(kSlots);  // A ring of slots.
  bool is_high_ = false;
  Duration time_{};
  Duration last_change_{};
};

}  // namespace gamechip::devices
