#include "fpga/synthesis/vivado.hpp"

#include <fmt/format.h>

#include "fpga/synthesis/sources.hpp"
#include "fpga/synthesis/top_module.hpp"
#include "support/files/atomic_file.hpp"
#include "support/process/shell.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::string_view kBuildScript =
    R"(# Written by gamechip synth. It makes a project in vivado/, and then {name}.bit.
cd [file dirname [file normalize [info script]]]

create_project -force {name} vivado -part {part}
add_files {{
  {sources}
}}
add_files -fileset constrs_1 {name}.xdc
set_property top {name}_top [current_fileset]
update_compile_order -fileset sources_1

launch_runs impl_1 -to_step write_bitstream
wait_on_run impl_1
if {{[get_property PROGRESS [get_runs impl_1]] ne "100%"}} {{
  error "The build failed. Its logs are in vivado/{name}.runs."
}}
if {{[get_property STATS.WNS [get_runs impl_1]] < 0}} {{
  error "The design misses timing."
}}
file copy -force vivado/{name}.runs/impl_1/{name}_top.bit {name}.bit
)";

constexpr std::string_view kFlashScript =
    R"(# Written by gamechip synth. It loads {name}.bit into the FPGA, until the power goes off.
cd [file dirname [file normalize [info script]]]

open_hw_manager
connect_hw_server
open_hw_target
set device [lindex [get_hw_devices xc7*] 0]
set_property PROGRAM.FILE {name}.bit $device
program_hw_devices $device
)";

std::string xdc_timing(const Project& project) {
  std::string text = '\n' + create_clock_command(project.board);
  if (project.clocks.size() == 1) return text;

  // A chip with several clocks has synchronisers between them.
  text += "set_clock_groups -asynchronous";
  for (const Clock& clock : project.clocks) {
    text += clock.pll ? fmt::format(
                            " \\\n  -group [get_clocks -of_objects "
                            "[get_pins {}_pll/mmcm/CLKOUT0]]",
                            clock.name)
                      : " \\\n  -group [get_clocks oscillator]";
  }
  return text + "\n";
}

}  // namespace

void make_vivado_project(Build& build, const std::filesystem::path& folder,
                         const Narrator& narrate) {
  using namespace fmt::literals;
  const Project& project = build.project;
  const std::vector<std::string> sources = write_all_sources(project, folder);

  write_pin_file(project, folder, xdc_timing(project));
  write_atomically(folder / project.named(".tcl"),
                   fmt::format(kBuildScript, "name"_a = project.chip.name,
                               "part"_a = project.board.device + project.board.package,
                               "sources"_a = fmt::to_string(fmt::join(sources, "\n  "))));
  write_atomically(folder / project.named("_flash.tcl"),
                   fmt::format(kFlashScript, "name"_a = project.chip.name));

  const std::string vivado = "vivado -mode batch -source ";
  build.vendor_tool = "Vivado";
  build.tcl = build.path_of(".tcl");
  build.build_command = vivado + shell_path(build.path_of(".tcl"));
  build.flash_command = vivado + shell_path(build.path_of("_flash.tcl"));

  narrate("Checking the sources with synth_xilinx");
  const std::string script =
      yosys_reading(project, sources, folder) +
      fmt::format("synth_xilinx -flatten -top {}\ncheck -assert\n", project.named("_top"));
  build.size = synthesize(folder, project.named("_yosys"), script);
}

}  // namespace gamechip::fpga
