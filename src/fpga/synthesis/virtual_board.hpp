// The gamechip.toml with which the folder that `synth` writes opens as a user's project.
// docs/projects/README.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "fpga/synthesis/project.hpp"

namespace gamechip::fpga {

/// The first line of that file, which tells it from one that the user wrote.
inline constexpr std::string_view kSettingsHeading =
    "# Written by gamechip synth, which replaces this file while it starts with this line.\n";

/// It names the top module, the pin file and the board, and has a part for all that the wiring
/// table tells the user to wire.
std::string virtual_board_settings(const Project& project);

}  // namespace gamechip::fpga
