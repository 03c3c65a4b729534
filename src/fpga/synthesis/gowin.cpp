#include "fpga/synthesis/gowin.hpp"

#include <fmt/format.h>

#include "boards/pin_writer.hpp"
#include "fpga/synthesis/top_module.hpp"
#include "fpga/synthesis/translation.hpp"
#include "support/files/atomic_file.hpp"
#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

constexpr std::string_view kGowinScript =
    R"(# Written by gamechip synth. It makes impl/pnr/{name}.fs.
cd [file dirname [file normalize [info script]]]

set_device {part}C6/I5 -name {series}
add_file {name}_top.v
add_file {name}.cst
add_file {name}.sdc
set_option -top_module {name}_top
set_option -output_base_name {name}
# Some pins of the headers are also those of the FPGA's configuration.
set_option -use_sspi_as_gpio 1
run all
)";

}  // namespace

void make_gowin_project(Build& build, const std::filesystem::path& folder,
                        const Narrator& narrate) {
  using namespace fmt::literals;
  const Project& project = build.project;
  const Board& board = project.board;
  write_pin_file(project, folder, "");
  write_atomically(folder / project.named(".sdc"), create_clock_command(board));
  write_atomically(folder / project.named(".tcl"),
                   fmt::format(kGowinScript, "name"_a = project.chip.name,
                               "part"_a = to_upper(board.device + board.package),
                               "series"_a = boards::series_of(board)));

  build.vendor_tool = "Gowin EDA";
  build.tcl = build.path_of(".tcl");
  build.build_command = "gw_sh " + shell_path(build.path_of(".tcl"));
  build.flash_command = fmt::format("{} {}", board.flash,
                                    shell_path(build.folder / "impl/pnr" / project.named(".fs")));
  translate_to_verilog(build, folder, "synth_gowin -nowidelut", narrate);
}

}  // namespace gamechip::fpga
