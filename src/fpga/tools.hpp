// Running Yosys and the other tools on our own sources.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"
#include "support/process/tool.hpp"

namespace gamechip::fpga {

/// Runs a tool in a folder, and returns all that it printed. If it fails, throws a Failure that
/// quotes its error. Throws MissingTool.
std::string run_tool(const Tool& tool, const std::filesystem::path& folder,
                     std::vector<std::string> arguments);

/// The line of a Yosys script that reads Verilog or SystemVerilog files, as one compilation unit.
/// `options` are those of `read_slang`, such as "--top nim_chip -G CLK_HZ=490".
std::string slang_command(std::span<const std::string> files, std::string_view options);

/// An error that slang found in the sources.
struct SourceError : Failure {
  SourceError(std::string file_name, std::uint64_t line_number, std::string words);

  std::string file;  ///< As the script names it. It is empty for an error that has no place.
  std::uint64_t line;
  std::string message;
};

/// Writes a script to `<name>.ys` in a folder, and runs Yosys on it there, as run_tool() does. The
/// log is returned, and left in `<name>.log`. The script names files relative to the folder, so
/// that it never holds a user's path. Throws the first SourceError, if there is one.
std::string run_yosys(const std::filesystem::path& folder, std::string_view name,
                      std::string_view script);

}  // namespace gamechip::fpga
