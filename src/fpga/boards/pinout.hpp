// Which of a board's pins each of a chip's signals gets.
#pragma once

#include <string>
#include <vector>

#include "fpga/boards/chip.hpp"

namespace gamechip::fpga {

/// One bit of a signal, and its pin.
struct Connection {
  Signal signal;
  std::size_t nth = 0;  ///< From the highest bit.
  Pin pin;

  std::string net() const { return signal.port + signal.subscript(nth); }

  /// An input is, so that a contact needs no resistor; but not a part of the board that drives
  /// high.
  bool pulled_up() const;
  /// Whether the pin and the net have opposite senses.
  bool inverted() const;
};

struct Pinout {
  Layout layout;
  std::vector<Connection> connections;  ///< In the order of the layout's signals.
  std::vector<std::string> left_out;    ///< The optional signals for which there was no room.
};

/// A signal goes where the board's file or the trainer layout puts it; or else to the board's own
/// parts of its kind; or else, for a button, to spare switches; or else to the headers. Throws
/// InputError, with the counts, if pins run out.
Pinout assign_pins(const Chip& chip, const Board& board);

}  // namespace gamechip::fpga
