// A part of the chip that runs on a clock of its own, such as a display on its pixel clock.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "sim/circuit.hpp"

namespace gamechip::sim {

/// It is a circuit apart, which the board never clocks. A device does, while the board's time
/// stands still, and only when it has been looked at and the inputs have changed. So the circuit's
/// outputs must repeat for as long as its inputs stay, and nothing may flow back to the chip.
class Domain {
 public:
  /// Each input but `clk` comes from the chip's net of the same name. Throws InputError.
  Domain(const Circuit& chip, std::unique_ptr<Circuit> circuit, std::int64_t clock_hz);

  Circuit& circuit() const { return *circuit_; }
  std::int64_t clock_hz() const { return clock_hz_; }

  /// Brings the inputs up to date, and tells whether any has changed.
  bool follow_chip();

 private:
  struct Connection {
    Signal from;
    Signal to;
  };

  std::unique_ptr<Circuit> circuit_;
  std::int64_t clock_hz_;
  std::vector<Connection> inputs_;
};

}  // namespace gamechip::sim
