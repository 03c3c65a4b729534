// The thin top of a chip on a board: clocks, the chip, its adapter, and a wire for each pin.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fpga/synthesis/project.hpp"

namespace gamechip::fpga {

/// A port of the top module.
struct TopPort {
  Pin pin;
  const Connection* connection = nullptr;  ///< Null for the oscillator, and for an idle output.

  bool pulled_up() const { return connection != nullptr && connection->pulled_up(); }
};

/// The oscillator, the connections, and the board's other outputs, which are held at rest.
std::vector<TopPort> top_ports(const Project& project);

/// Writes <machine>.xdc or the like to `folder`, with those ports' pins and then the text `more`.
void write_pin_file(const Project& project, const std::filesystem::path& folder,
                    std::string_view more);
/// The line of SDC or XDC that makes the oscillator's port a clock, named "oscillator".
std::string create_clock_command(const Board& board);

/// The module of rtl/boards/clocks that makes a clock. Its instance for `clk` is `clk_pll`.
std::string pll_module(Family family);

/// The SystemVerilog of <machine>_top.
std::string top_module(const Project& project);

}  // namespace gamechip::fpga
