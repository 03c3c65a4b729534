// The checkers chip's video output, simulated only when somebody looks at it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sim/link.hpp"
#include "sim/samples.hpp"

namespace gamechip::checkers {

inline constexpr std::int64_t kPixelClockHz = 65'000'000;

/// The display runs at 65 MHz, which would take all of a processor. But it draws the same frame for
/// as long as its inputs stay, and nothing flows back from it to the rest of the chip. So it is a
/// circuit apart, which flush() clocks for one frame if the inputs have changed.
class DisplaySource final : public sim::SampleSource {
 public:
  /// Each input of the display comes from the core's net of the same name.
  DisplaySource(const sim::Circuit& core, std::unique_ptr<sim::Circuit> display);

  const sim::Circuit& circuit() const override { return *display_; }
  /// There can be one stream.
  void stream(std::vector<sim::Signal> pins, sim::SampleSink& sink) override;
  void flush() override;

 private:
  void run_to_vsync();

  std::unique_ptr<sim::Circuit> display_;
  std::vector<sim::Link> inputs_;
  std::vector<sim::Signal> pins_;
  sim::SampleSink* sink_ = nullptr;
  std::int64_t clocks_ = 0;
};

}  // namespace gamechip::checkers
