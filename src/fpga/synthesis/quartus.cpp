#include "fpga/synthesis/quartus.hpp"

#include <fmt/format.h>

#include "fpga/synthesis/top_module.hpp"
#include "fpga/synthesis/translation.hpp"
#include "support/files/atomic_file.hpp"
#include "support/process/shell.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::string_view kQuartusSettings = R"(
set_global_assignment -name TOP_LEVEL_ENTITY {0}_top
set_global_assignment -name VERILOG_FILE {0}_top.v
set_global_assignment -name SDC_FILE {0}.sdc
# The power-on reset needs registers that start at 0.
set_global_assignment -name ALLOW_POWER_UP_DONT_CARE OFF
)";

std::string sdc_of(const Project& project) {
  std::string text = fmt::format("# Written by gamechip synth.\n{}derive_pll_clocks\n",
                                 create_clock_command(project.board));
  if (project.clocks.size() == 1) return text;

  // A chip with several clocks has synchronisers between them.
  text += "set_clock_groups -asynchronous";
  for (const Clock& clock : project.clocks) {
    text += fmt::format(" -group [get_clocks {{{}}}]",
                        clock.pll ? fmt::format("{}_pll*", clock.name) : "oscillator");
  }
  return text + "\n";
}

}  // namespace

void make_quartus_project(Build& build, const std::filesystem::path& folder,
                          const Narrator& narrate) {
  const Project& project = build.project;
  write_atomically(folder / project.named(".qpf"),
                   fmt::format("PROJECT_REVISION = \"{}\"\n", project.chip.name));
  write_pin_file(project, folder, fmt::format(kQuartusSettings, project.chip.name));
  write_atomically(folder / project.named(".sdc"), sdc_of(project));

  build.vendor_tool = "Quartus";
  build.qpf = build.path_of(".qpf");
  build.build_command = "quartus_sh --flow compile " + shell_path(build.path_of(".qpf"));
  // The ARM processor of a Cyclone V SoC comes first in the JTAG chain.
  const char* position = project.board.device.starts_with("5cs") ? "@2" : "";
  build.flash_command =
      fmt::format("quartus_pgm -m jtag -o 'p;'{}{}", shell_path(build.path_of(".sof")), position);

  // Yosys has no supported flow for these FPGAs. All but the Cyclone V have LUTs of four inputs.
  translate_to_verilog(build, folder, "synth -noabc -run coarse:check; abc -lut 4; clean", narrate);
}

}  // namespace gamechip::fpga
