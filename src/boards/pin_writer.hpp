// Writes the pin file that a board's tools take.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "boards/board.hpp"

namespace gamechip::boards {

/// One bit of a top module's port, and its pin.
struct PlacedBit {
  std::string port;
  std::optional<std::size_t> index;  ///< Only for a bus.
  Pin pin;
  bool pulled_up = false;
};

/// ".xdc", ".ucf", ".qsf", ".pcf" or ".cst". Throws InputError for Tiny Tapeout, whose pins are
/// fixed.
std::string_view pin_file_extension(const Board& board);

/// The text of that file: the settings that the FPGA needs, and each bit's pin. It has no timing
/// constraint. Throws InputError.
std::string write_pins(const Board& board, std::span<const PlacedBit> bits);

/// The FPGA's series as ISE, Quartus or Gowin's tool names it, such as "MAX 10". Throws InputError
/// for a device of any other series.
std::string_view series_of(const Board& board);

}  // namespace gamechip::boards
