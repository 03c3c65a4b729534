// The devices around an FPGA, and the bits of its ports that each is wired to.
#pragma once

#include <cstdint>
#include <vector>

#include "boards/board.hpp"
#include "hdl/netlist/harness.hpp"
#include "project/pinout.hpp"
#include "sim/wiring.hpp"

namespace gamechip::project {

struct Hookup {
  /// One pin of the FPGA.
  struct Line {
    const PortBit* bit = nullptr;  ///< Null if no port is on it.
    bool rests_high = false;
  };

  struct Device {
    sim::Part part;
    /// For each of the part's wires, from the highest bit.
    std::vector<std::vector<Line>> lines;
  };

  struct Clock {
    const PortBit* bit = nullptr;
    std::int64_t hz = 0;
  };

  /// A switch or a button, by its place in `devices`.
  struct Control {
    std::size_t device = 0;
    std::size_t element = 0;
    const PortBit* bit = nullptr;
  };

  std::vector<Device> devices;
  std::vector<Clock> clocks;

  /// Whether a device or a clock is wired to the bit.
  bool reaches(const PortBit& bit) const;
  std::vector<Control> controls() const;
};

/// Adds a board's oscillators and devices, apart from the pins that the hookup has already. Leaves
/// out a monitor or any other device that would be plugged in, unless the design uses it.
void add_board(Hookup& hookup, const boards::Board& board, const Pinout& pinout);

/// The harness, and the same devices wired to its buses. The parts keep their order.
hdl::Harness harness_of(const Hookup& hookup, const Pinout& pinout);
std::vector<sim::Part> parts_of(const Hookup& hookup);

}  // namespace gamechip::project
