#include "fpga/synthesis/ise.hpp"

#include <fmt/format.h>

#include "boards/pin_writer.hpp"
#include "fpga/synthesis/top_module.hpp"
#include "fpga/synthesis/translation.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::string_view kIseScript =
    R"(# Written by gamechip synth. It makes a project in ise/, and then {name}.bit.
cd [file dirname [file normalize [info script]]]
file mkdir ise
cd ise
file delete {name}.xise {name}.gise

project new {name}.xise
project set family {series}
project set device {device}
project set package {package}
project set speed {speed}
xfile add ../{name}_top.v
xfile add ../{name}.ucf
project set top {name}_top
project set "FPGA Start-Up Clock" "JTAG Clock" -process "Generate Programming File"

if {{![process run "Generate Programming File"]}} {{
  error "The build failed. Its logs are in ise/."
}}
project close
file copy -force {name}_top.bit ../{name}.bit
)";

constexpr std::string_view kImpactScript = R"(setMode -bscan
setCable -port auto
identify
assignFile -position 1 -file {}.bit
program -position 1
quit
)";

constexpr std::string_view kPeriod = R"(
NET "{}" TNM_NET = oscillator;
TIMESPEC TS_oscillator = PERIOD oscillator {:.3f} ns;
)";

/// The smallest Spartan-3E is the one FPGA of these that a machine comes near to filling.
void refuse_overflow(const Build& build) {
  constexpr hdl::Size kXc3s100e{.luts = 1920, .flip_flops = 1920, .block_rams = 4};
  if (build.project.board.device != "xc3s100e") return;
  if (build.size.luts > kXc3s100e.luts || build.size.flip_flops > kXc3s100e.flip_flops ||
      build.size.block_rams > kXc3s100e.block_rams) {
    throw Failure("{}, and there is room for {}", describe_misfit(build), describe(kXc3s100e));
  }
}

}  // namespace

void make_ise_project(Build& build, const std::filesystem::path& folder, const Narrator& narrate) {
  using namespace fmt::literals;
  const Project& project = build.project;
  const Board& board = project.board;
  const std::string_view series = boards::series_of(board);
  const std::size_t speed = board.package.find('-');
  if (speed == std::string::npos) {
    throw InputError("{}: for ISE, the package has its speed grade, as in csg324-3",
                     printable(board.name));
  }

  const boards::Oscillator& oscillator = board.oscillators.front();
  write_pin_file(project, folder,
                 fmt::format(kPeriod, oscillator.pin.port(), period_ns(oscillator.hz)));
  write_atomically(folder / project.named(".tcl"),
                   fmt::format(kIseScript, "name"_a = project.chip.name, "series"_a = series,
                               "device"_a = board.device, "speed"_a = board.package.substr(speed),
                               "package"_a = board.package.substr(0, speed)));
  write_atomically(folder / project.named("_flash.cmd"),
                   fmt::format(kImpactScript, project.chip.name));

  build.vendor_tool = "ISE";
  build.tcl = build.path_of(".tcl");
  build.build_command = "xtclsh " + shell_path(build.path_of(".tcl"));
  build.flash_command = fmt::format("cd {} && impact -batch {}", shell_path(build.folder),
                                    project.named("_flash.cmd"));
  if (project.clocks.size() > 1) {
    build.notes.emplace_back(
        "ISE may report slow paths between the chip's clocks. Those paths have synchronisers.");
  }

  translate_to_verilog(build, folder,
                       series == "Spartan6" ? "synth_xilinx -flatten -family xc6s"
                                            : "synth_xilinx -flatten -family xc3se",
                       narrate);
  refuse_overflow(build);
}

}  // namespace gamechip::fpga
