#include "machines/checkers/display_source.hpp"

#include <utility>

namespace gamechip::checkers {

DisplaySource::DisplaySource(const sim::Circuit& core, std::unique_ptr<sim::Circuit> display)
    : display_(std::move(display)) {
  for (const auto& [name, net] : display_->nets()) {
    if (net.direction == sim::Net::Direction::kInput && name != "clk")
      sim::add_links(inputs_, core, name, *display_, name);
  }
}

void DisplaySource::stream(std::vector<sim::Signal> pins, sim::SampleSink& sink) {
  pins_ = std::move(pins);
  sink_ = &sink;
}

void DisplaySource::flush() {
  if (!sim::carry(inputs_) && clocks_ > 0) return;
  display_->settle();
  // After a frame, the display is left where the next begins.
  if (clocks_ == 0) run_to_vsync();
  run_to_vsync();
}

void DisplaySource::run_to_vsync() {
  constexpr std::int64_t kClocksPerMicrosecond = kPixelClockHz / 1'000'000;
  constexpr std::int64_t kLongestFrame = kPixelClockHz / 20;
  const auto sample = [this] {
    return sim::Sample{Duration(1000 * clocks_ / kClocksPerMicrosecond), sim::levels_of(pins_)};
  };
  const sim::Signal vsync = display_->signal("vga_vsync_n").inverted();
  sim::Watch watch;
  for (const sim::Signal pin : pins_) watch.add(pin);

  std::vector samples{sample()};
  for (const std::int64_t end = clocks_ + kLongestFrame; clocks_ < end;) {
    const bool was_in_pulse = vsync.high();
    watch.reset();
    clocks_ += static_cast<std::int64_t>(display_->run(end - clocks_, watch));
    samples.push_back(sample());
    if (vsync.high() && !was_in_pulse) break;
  }
  sink_->add(samples, samples.back().time);
}

}  // namespace gamechip::checkers
