#include "project/starter/vendor_files.hpp"

#include <fmt/format.h>

#include "boards/pin_writer.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using namespace fmt::literals;

/// The texts of one vendor's files, with fields for fmt.
struct Toolchain {
  std::string_view pin_file_end;  ///< What follows the pins.
  std::string_view project_file;
  std::string_view project;
  std::string_view source_line;  ///< For the field {sources}.
};

constexpr Toolchain kVivado{"\ncreate_clock -name clk -period {period:.3f} [get_ports clk]\n",
                            "game.xpr",
                            R"(<?xml version="1.0" encoding="UTF-8"?>
<Project Version="7" Minor="38" Path="game.xpr">
  <DefaultLaunch Dir="$PRUNDIR"/>
  <Configuration>
    <Option Name="Part" Val="{device}{package}"/>
    <Option Name="DefaultLib" Val="xil_defaultlib"/>
  </Configuration>
  <FileSets Version="1" Minor="31">
    <FileSet Name="sources_1" Type="DesignSrcs" RelSrcDir="$PSRCDIR/sources_1">
      <Filter Type="Srcs"/>
{sources}      <Config>
        <Option Name="DesignMode" Val="RTL"/>
        <Option Name="TopModule" Val="top"/>
      </Config>
    </FileSet>
    <FileSet Name="constrs_1" Type="Constrs" RelSrcDir="$PSRCDIR/constrs_1">
      <Filter Type="Constrs"/>
      <File Path="$PPRDIR/game.xdc"/>
      <Config>
        <Option Name="ConstrsType" Val="XDC"/>
      </Config>
    </FileSet>
  </FileSets>
  <Runs Version="1" Minor="10">
    <Run Id="synth_1" Type="Ft3:Synth" SrcSet="sources_1" Part="{device}{package}" ConstrsSet="constrs_1" State="current"/>
    <Run Id="impl_1" Type="Ft2:EntireDesign" Part="{device}{package}" ConstrsSet="constrs_1" State="current" SynthRun="synth_1"/>
  </Runs>
</Project>
)",
                            "      <File Path=\"$PPRDIR/{}\"/>\n"};

constexpr Toolchain kIse{"\nNET \"clk\" PERIOD = {period:.3f} ns;\n", "game.xise",
                         R"(<?xml version="1.0" encoding="UTF-8" standalone="no" ?>
<project xmlns="http://www.xilinx.com/XMLSchema" xmlns:xil_pn="http://www.xilinx.com/XMLSchema">
  <header/>
  <version xil_pn:ise_version="14.7" xil_pn:schema_version="2"/>
  <files>
{sources}    <file xil_pn:name="game.ucf" xil_pn:type="FILE_UCF">
      <association xil_pn:name="Implementation"/>
    </file>
  </files>
  <properties>
    <property xil_pn:name="Device Family" xil_pn:value="{series}"/>
    <property xil_pn:name="Device" xil_pn:value="{device}"/>
    <property xil_pn:name="Package" xil_pn:value="{bare_package}"/>
    <property xil_pn:name="Speed Grade" xil_pn:value="{speed}"/>
    <property xil_pn:name="Implementation Top" xil_pn:value="Module|top"/>
  </properties>
</project>
)",
                         R"(    <file xil_pn:name="{}" xil_pn:type="FILE_VERILOG">
      <association xil_pn:name="Implementation"/>
    </file>
)"};

constexpr Toolchain kQuartus{"\nset_global_assignment -name TOP_LEVEL_ENTITY top\n{sources}",
                             "game.qpf", "PROJECT_REVISION = \"game\"\n",
                             "set_global_assignment -name VERILOG_FILE {}\n"};

constexpr Toolchain kIceStorm{"", "Makefile",
                              "game.bin: game.pcf{sources}\n"
                              "\tyosys -p 'synth_ice40 -top top -json game.json'{sources}\n"
                              "\tnextpnr-ice40 --{device} --package {package} --pcf game.pcf"
                              " --json game.json --asc game.asc\n"
                              "\ticepack game.asc game.bin\n",
                              " {}"};

constexpr Toolchain kGowin{"", "game.gprj",
                           R"(<?xml version="1" encoding="UTF-8"?>
<!DOCTYPE gowin-fpga-project>
<Project>
    <Template>FPGA</Template>
    <Version>5</Version>
    <Device name="{series}" pn="{part}C6/I5">gw1nr9c-004</Device>
    <FileList>
{sources}        <File path="game.cst" type="file.cst" enable="1"/>
    </FileList>
</Project>
)",
                           "        <File path=\"{}\" type=\"file.verilog\" enable=\"1\"/>\n"};

const Toolchain& toolchain_of(boards::Family family) {
  switch (family) {
    case boards::Family::kXilinx7: return kVivado;
    case boards::Family::kSpartan: return kIse;
    case boards::Family::kIntel: return kQuartus;
    case boards::Family::kGowin: return kGowin;
    default: return kIceStorm;
  }
}

}  // namespace

std::map<std::filesystem::path, std::string> vendor_files(const boards::Board& board,
                                                          const std::vector<PlacedPort>& ports,
                                                          const std::vector<std::string>& sources) {
  const Toolchain& tools = toolchain_of(board.family);
  std::string source_lines;
  for (const std::string& source : sources)
    source_lines += fmt::format(fmt::runtime(tools.source_line), source);
  const std::size_t speed = std::min(board.package.find('-'), board.package.size());
  const bool has_series = &tools != &kVivado && &tools != &kIceStorm;
  const auto fill = [&](std::string_view text) {
    return fmt::format(
        fmt::runtime(text), "sources"_a = source_lines, "device"_a = board.device,
        "package"_a = board.package, "part"_a = to_upper(board.device + board.package),
        "bare_package"_a = board.package.substr(0, speed), "speed"_a = board.package.substr(speed),
        "series"_a = has_series ? boards::series_of(board) : "",
        "period"_a = 1e9 / static_cast<double>(board.oscillators.front().hz));
  };

  std::vector<boards::PlacedBit> bits;
  for (const PlacedPort& port : ports) {
    std::size_t index = port.pins.size();
    for (const boards::Pin* pin : port.pins) {
      bits.push_back({port.name, port.pins.size() > 1 ? std::optional(--index) : std::nullopt, *pin,
                      port.is_input && pin->active_low});
    }
  }
  return {{fmt::format("game{}", boards::pin_file_extension(board)),
           boards::write_pins(board, bits) + fill(tools.pin_file_end)},
          {tools.project_file, fill(tools.project)}};
}

}  // namespace gamechip::project
