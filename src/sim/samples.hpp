// Pins that change too often for a device to be updated at each change, such as those of a video
// port. The device gets their changes in batches, and cannot answer them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/circuit.hpp"
#include "support/duration.hpp"

namespace gamechip::sim {

/// What some pins carry from one moment until the next sample.
struct Sample {
  Duration time{};
  std::uint64_t levels = 0;  ///< The value of each signal, side by side, the first lowest.
};

class SampleSink {
 public:
  struct Need {
    bool colour =
        false;  ///< Unless some sink needs it, a monitor's colour pins may carry anything.
    Duration until = Duration::max();
  };

  virtual ~SampleSink() = default;
  virtual Need need(Duration /*now*/) const { return {}; }
  /// The samples are in order, and the pins make no other change before `until`. Times are the
  /// source's own, so compare them with `until` and not with the board's time.
  virtual void add(std::span<const Sample> samples, Duration until) = 0;
};

class SampleSource {
 public:
  virtual ~SampleSource() = default;

  /// The circuit whose pins can be sampled.
  virtual const Circuit& circuit() const = 0;
  /// Sends the present levels of up to 64 pins to the sink, and then every change.
  virtual void stream(std::vector<Signal> pins, SampleSink& sink) = 0;
  /// Sends the samples that are still held back. A device calls this before it is looked at.
  virtual void flush() = 0;
};

inline std::uint64_t levels_of(std::span<const Signal> pins) {
  std::uint64_t levels = 0;
  int shift = 0;
  for (const Signal& pin : pins) {
    levels |= pin.read() << shift;
    shift += pin.width();
  }
  return levels;
}

}  // namespace gamechip::sim
