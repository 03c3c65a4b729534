#include "fpga/synthesis/build.hpp"

#include <future>

#include "boards/board_file.hpp"
#include "fpga/synthesis/ice40.hpp"
#include "fpga/synthesis/report.hpp"
#include "fpga/synthesis/sources.hpp"
#include "fpga/synthesis/vivado.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/process/shell.hpp"
#include "support/process/tool.hpp"

namespace gamechip::fpga {
namespace {

/// The iCE40 LUT4s of the chip with only the report's features, whatever the board.
int count_core_luts(const Project& project) {
  Numbers parameters = project.chip.core;
  parameters.insert(project.parameters.begin(), project.parameters.end());

  const TemporaryFolder folder;
  const std::string script =
      yosys_chip_synthesis(project, parameters, folder.path(), Mapping::kSmall);
  return synthesize(folder.path(), "core", script).luts;
}

void name_results(Build& build) {
  const Project& project = build.project;
  if (project.board.family == Family::kIce40) {
    const std::filesystem::path bitstream = build.folder / project.named(".bin");
    build.bitstream = bitstream;
    build.flash_command = project.board.flash + " " + shell_path(bitstream);
  } else {
    const std::string vivado = "vivado -mode batch -source ";
    const std::filesystem::path tcl = build.folder / project.named(".tcl");
    build.tcl = tcl;
    build.build_command = vivado + shell_path(tcl);
    build.flash_command = vivado + shell_path(build.folder / project.named("_flash.tcl"));
  }
}

void deliver(const TemporaryFolder& work, const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(work.path())) {
    if (!entry.is_regular_file()) continue;
    const std::filesystem::path name = entry.path().lexically_relative(work.path());
    make_folder((folder / name).parent_path());
    write_atomically(folder / name, work.read(name));
  }
}

}  // namespace

Build build_project(const Project& project, const std::filesystem::path& folder,
                    const Narrator& narrate) {
  const bool is_ice40 = project.board.family == Family::kIce40;
  tool::kYosys.require();
  if (is_ice40) {
    tool::kNextpnr.require();
    tool::kIcepack.require();
  }
  make_folder(folder);

  auto core_luts = std::async(std::launch::async, count_core_luts, std::cref(project));
  const TemporaryFolder work;
  Build build{.project = project, .folder = folder};
  if (is_ice40) {
    make_bitstream(build, work.path(), narrate);
  } else {
    make_vivado_project(build, work.path(), narrate);
  }
  build.core_luts = core_luts.get();
  name_results(build);

  write_atomically(work.path() / project.named(".txt"), describe(build) + "\n");
  for (const EmbeddedFile& file : board_files()) {
    if (file.name == project.board.name + ".toml")
      write_atomically(work.path() / "sources" / file.name, file.bytes);
  }
  deliver(work, folder);
  return build;
}

}  // namespace gamechip::fpga
