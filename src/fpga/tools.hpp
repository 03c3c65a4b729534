// Running Yosys and the other tools on our own sources.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "support/tool.hpp"

namespace gamechip::fpga {

/// Runs a tool in a folder, and returns all that it printed. If it fails, throws a Failure that
/// quotes its error. Throws MissingTool.
std::string run_tool(const Tool& tool, const std::filesystem::path& folder,
                     std::vector<std::string> arguments);

/// Writes a script to `<name>.ys` in a folder, and runs Yosys on it there, as run_tool() does. The
/// log is returned, and left in `<name>.log`. The script names files relative to the folder, so
/// that it never holds a user's path.
std::string run_yosys(const std::filesystem::path& folder, std::string_view name,
                      std::string_view script);

}  // namespace gamechip::fpga
