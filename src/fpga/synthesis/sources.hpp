// A project's source files, laid out for the tools.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fpga/synthesis/project.hpp"
#include "hdl/size.hpp"

namespace gamechip::fpga {

/// Writes the chip's sources, with its player, to sources/ in a folder. Returns their paths below
/// it, in an order in which tools can read them.
std::vector<std::string> write_chip_sources(const Project& project,
                                            const std::filesystem::path& folder);
/// The same, with the top module and what that needs.
std::vector<std::string> write_all_sources(const Project& project,
                                           const std::filesystem::path& folder);

/// The lines of a Yosys script that read those. It writes what else they need.
std::string yosys_reading(const Project& project, std::vector<std::string> sources,
                          const std::filesystem::path& folder);

/// Yosys's `synth_ice40`, but with ABC's classic mapping to LUTs in place of `abc9`, which trades
/// LUTs for a speed that the chips do not need.
inline constexpr std::string_view kIce40Synthesis = R"(synth_ice40 -run :map_luts
abc -dress -lut 4
ice40_wrapcarry -unwrap
clean
opt_lut -tech ice40
synth_ice40 -run map_cells:
)";

/// The lines of a Yosys script that synthesize the chip alone for an iCE40, with these parameters.
/// It writes the sources that they read.
std::string yosys_chip_synthesis(const Project& project, const Numbers& parameters,
                                 const std::filesystem::path& folder);

/// Runs a script of synthesis as run_yosys() does, and counts the cells that it made.
hdl::Size synthesize(const std::filesystem::path& folder, std::string_view name,
                     const std::string& script);

}  // namespace gamechip::fpga
