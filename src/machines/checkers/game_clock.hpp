// The times on the chip's two clocks, so that a game that is restored goes on with the time it had.
#pragma once

#include <string>
#include <string_view>

#include "machines/checkers/chip.hpp"

namespace gamechip::checkers {

/// Whether the side that is thinking is losing time.
bool clocks_run(const Chip& chip);

/// The person's time and the computer's, as in "09:41 10:00"; empty in an untimed game.
std::string read_clocks(const Chip& chip);

/// No pin sets a clock, so this writes the registers, as a debugger would. Throws InputError if
/// read_clocks() could not have given the text.
void write_clocks(const Chip& chip, std::string_view times);

}  // namespace gamechip::checkers
