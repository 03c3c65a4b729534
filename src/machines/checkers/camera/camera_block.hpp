// The circuit checkers_camera, worked through its pins.
#pragma once

#include <memory>
#include <span>

#include "machines/checkers/camera/sample_list.hpp"
#include "sim/circuit.hpp"

namespace gamechip::checkers {

/// The built-in circuit.
std::unique_ptr<sim::Circuit> camera_circuit();

class CameraBlock {
 public:
  explicit CameraBlock(std::unique_ptr<sim::Circuit> circuit = camera_circuit());

  const sim::Circuit& circuit() const { return *circuit_; }

  /// Has the camera send the picture, and reads the measurements. Throws Failure if there are none.
  CameraSums measure(const SampleList& list, const sim::Picture& picture);

 private:
  /// One transfer on the SPI port.
  CameraSums transfer(std::span<const std::uint16_t> words);

  std::unique_ptr<sim::Circuit> circuit_;
  std::vector<std::uint16_t> loaded_;
};

}  // namespace gamechip::checkers
