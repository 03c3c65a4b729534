// A strategy as the SystemVerilog table that the chip's `best` breaker follows.
#pragma once

#include <string>

#include "games/mastermind/tree_file.hpp"

namespace gamechip::mastermind {

/// The source of rtl/mastermind/players/mastermind_table.sv. The tree finds every secret. Throws
/// InputError if it is for another game than the machine's, or does not fit the table.
std::string strategy_rom(const TreeFile& strategy);

}  // namespace gamechip::mastermind
