// What a build gave, for people and for scripts.
#pragma once

#include <string>

#include "fpga/synthesis/build.hpp"
#include "support/formats/json_fwd.hpp"

namespace gamechip::fpga {

/// The size, the clocks, the wiring table and the command that flashes the board.
std::string describe(const Build& build);

Json build_to_json(const Build& build);

}  // namespace gamechip::fpga
