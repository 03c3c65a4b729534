// A project's source files, laid out for the tools.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fpga/synthesis/project.hpp"

namespace gamechip::fpga {

/// Writes the chip's sources, with its player, to sources/ in a folder. Returns their paths below
/// it, in an order in which tools can read them.
std::vector<std::string> write_chip_sources(const Project& project,
                                            const std::filesystem::path& folder);
/// The same, with the top module and what that needs.
std::vector<std::string> write_all_sources(const Project& project,
                                           const std::filesystem::path& folder);

/// The lines of a Yosys script that read those.
std::string yosys_reading(const Project& project, const std::vector<std::string>& sources);

/// The lines of a Yosys script that synthesize the chip alone for an iCE40, with these parameters.
/// It writes the sources that they read.
std::string yosys_chip_synthesis(const Project& project, const Numbers& parameters,
                                 const std::filesystem::path& folder);

}  // namespace gamechip::fpga
