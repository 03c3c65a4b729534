// A chip's trainer layout names the pins of a Basys 3 or a Nexys. This fits that layout to a board
// whose digits or VGA are wired in another way.
#pragma once

#include <optional>

#include "fpga/boards/chip.hpp"

namespace gamechip::fpga {

/// The label of the pin that clocks a video DAC.
inline constexpr const char* kDacClockLabel = "VGA_CLK";

/// The trainer layout, in which a signal is `at` pins only if the board has them. Nothing if the
/// board has neither a monitor of its own nor all of the pins that the layout needs.
std::optional<Layout> trainer_layout_on(const Board& board, const Chip& chip);

/// The board with the pins of its plugged-in buttons and LEDs as those parts, and not as headers.
Board with_plugged_parts(Board board);

}  // namespace gamechip::fpga
