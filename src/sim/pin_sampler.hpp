// Samples the outputs of a chip that has no faster way to stream them.
#pragma once

#include <vector>

#include "sim/component.hpp"
#include "sim/samples.hpp"

namespace gamechip::sim {

class PinSampler final : public Component, public SampleSource {
 public:
  explicit PinSampler(const Circuit& chip) : chip_(chip) {}

  const Circuit& circuit() const override { return chip_; }
  void stream(std::vector<Signal> pins, SampleSink& sink) override;
  void flush() override;

  Duration update(Duration now) override;

 private:
  struct Stream {
    std::vector<Signal> pins;
    SampleSink* sink = nullptr;
    std::uint64_t levels = 0;
    std::vector<Sample> held;
  };

  const Circuit& chip_;
  std::vector<Stream> streams_;
  Duration now_{};
};

}  // namespace gamechip::sim
