#include "sim/pin_sampler.hpp"

#include <utility>

namespace gamechip::sim {

void PinSampler::stream(std::vector<Signal> pins, SampleSink& sink) {
  const std::uint64_t levels = levels_of(pins);
  streams_.push_back({std::move(pins), &sink, levels, {{now_, levels}}});
}

void PinSampler::flush() {
  for (Stream& stream : streams_) {
    stream.sink->add(stream.held, now_);
    stream.held.clear();
  }
}

Duration PinSampler::update(Duration now) {
  constexpr std::size_t kBatch = 4096;
  now_ = now;
  for (Stream& stream : streams_) {
    const std::uint64_t levels = levels_of(stream.pins);
    if (std::exchange(stream.levels, levels) != levels) stream.held.push_back({now, levels});
    if (stream.held.size() == kBatch) flush();
  }
  return now + std::chrono::milliseconds(1);  // A sink also needs to know that the pins are still.
}

}  // namespace gamechip::sim
