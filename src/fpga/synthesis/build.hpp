// Running the tools on a project.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fpga/synthesis/project.hpp"
#include "hdl/size.hpp"

namespace gamechip::fpga {

/// Is told of each step as it begins.
using Narrator = std::function<void(std::string_view)>;

struct Build {
  Project project;  ///< With the clocks that it ended up with, and their fmax_mhz.
  hdl::Size size;
  int core_luts = 0;
  std::vector<std::string> notes;  ///< Sentences on what did not go as asked.

  std::filesystem::path folder;
  std::optional<std::filesystem::path> bitstream;  ///< For an iCE40.
  std::optional<std::filesystem::path> tcl;        ///< For Vivado, ISE or Gowin EDA.
  std::optional<std::filesystem::path> qpf;        ///< For Quartus.
  std::string vendor_tool;                         ///< What must make the bitstream, if anything.
  std::string build_command;                       ///< The command that runs that tool.
  std::string flash_command;

  /// One of the files in `folder`, by what follows the machine's name: ".bin".
  std::filesystem::path path_of(std::string_view suffix) const {
    return folder / project.named(suffix);
  }
};

/// "12 LUTs, 1 flip-flop and 0 block RAMs".
std::string describe(const hdl::Size& size);
/// The start of a message for a design that is too large for the board's FPGA.
std::string describe_misfit(const Build& build);

/// Makes a bitstream, or a project for a vendor's tool, in a folder. A build that fails changes
/// no file there. Throws Failure, MissingTool and InputError.
Build build_project(const Project& project, const std::filesystem::path& folder,
                    const Narrator& narrate);

}  // namespace gamechip::fpga
