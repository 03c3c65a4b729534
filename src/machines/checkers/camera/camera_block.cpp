#include "machines/checkers/camera/camera_block.hpp"

#include "circuits/checkers_camera.hpp"
#include "devices/camera.hpp"
#include "support/error.hpp"

namespace gamechip::checkers {

std::unique_ptr<sim::Circuit> camera_circuit() { return circuits::checkers_camera(); }

CameraBlock::CameraBlock(std::unique_ptr<sim::Circuit> circuit) : circuit_(std::move(circuit)) {}

CameraSums CameraBlock::measure(const SampleList& list, const sim::Picture& picture) {
  if (loaded_ != list.words()) {
    loaded_ = list.words();
    transfer(loaded_);
  }
  devices::send_picture(picture, *circuit_);
  if (!circuit_->signal("measured").high())
    throw Failure("the camera's block did not measure the picture");
  return transfer(std::span(loaded_).first(CameraSums().size()));
}

CameraSums CameraBlock::transfer(std::span<const std::uint16_t> words) {
  constexpr int kClocksPerLevel = 4;
  const sim::Signal selected = circuit_->signal("spi_cs_n").inverted();
  const sim::Signal sck = circuit_->signal("spi_sck");
  const sim::Signal mosi = circuit_->signal("spi_mosi");
  const sim::Signal miso = circuit_->signal("spi_miso");
  const auto hold = [&](sim::Signal pin, bool level) {
    pin.set(level);
    circuit_->settle();
    for (int i = 0; i < kClocksPerLevel; ++i) circuit_->clock();
  };

  CameraSums sums{};
  hold(selected, false);
  hold(selected, true);
  for (std::size_t index = 0; index < words.size(); ++index) {
    for (int bit = 15; bit >= 0; --bit) {
      mosi.write(words[index] >> bit);
      hold(sck, false);
      if (index < sums.size()) sums[index] |= static_cast<std::uint16_t>(miso.value() << bit);
      hold(sck, true);
    }
  }
  hold(sck, false);
  hold(selected, false);
  return sums;
}

}  // namespace gamechip::checkers
