#include "devices/vga_monitor.hpp"

#include <memory>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {

VgaMonitor::VgaMonitor(sim::Board& board, const sim::Part& part)
    : board_(board),
      part_(part),
      domain_(board.domain(wire_of(part, "clock").chip_pin)),
      hsync_(connect(domain_.circuit(), part, "hsync", 1)),
      vsync_(connect(domain_.circuit(), part, "vsync", 1)),
      rgb_(connect(domain_.circuit(), part, "rgb", 12)) {}

sim::Look VgaMonitor::look(Duration /*now*/) const {
  if (domain_.follow_chip() || !screen_) screen_ = take_frame();
  return *screen_;
}

sim::Look VgaMonitor::take_frame() const {
  try {
    // After a good frame the circuit was left where the next begins.
    if (!screen_ || !screen_->picture) scan();
    auto picture = std::make_shared<sim::Picture>(decode_vga_frame(scan(), domain_.clock_hz()));
    picture->serial = ++frames_;
    return {.text = fmt::format("{}x{}", picture->width, picture->height), .picture = picture};
  } catch (const Failure& fault) {
    board_.complain(part_, fault.what());
    return {.text = "no signal"};
  }
}

std::vector<VgaSample> VgaMonitor::scan() const {
  const auto sample = [this](std::int64_t clock) {
    return VgaSample{clock, hsync_.high(), vsync_.high(), static_cast<std::uint16_t>(rgb_.read())};
  };
  sim::Watch pins;
  for (const sim::Signal pin : {hsync_, vsync_, rgb_}) pins.add(pin);

  const std::int64_t patience = domain_.clock_hz() / 20;
  std::vector<VgaSample> samples{sample(0)};
  for (VgaSample last = samples.back(); last.clock < patience; last = samples.back()) {
    pins.reset();
    const auto clocks = domain_.circuit().run(patience - last.clock, pins);
    samples.push_back(sample(last.clock + static_cast<std::int64_t>(clocks)));
    if (samples.back().vsync && !last.vsync) return samples;
  }
  throw Failure("there has been no vertical sync for 50 ms");
}

}  // namespace gamechip::devices
