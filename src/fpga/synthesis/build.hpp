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
  std::optional<std::filesystem::path> tcl;        ///< For Vivado.
  std::string build_command;                       ///< What is left to do, if anything.
  std::string flash_command;
};

/// Makes a bitstream or a Vivado project in a folder. A build that fails changes no file there.
/// Throws Failure, MissingTool and InputError.
Build build_project(const Project& project, const std::filesystem::path& folder,
                    const Narrator& narrate);

}  // namespace gamechip::fpga
