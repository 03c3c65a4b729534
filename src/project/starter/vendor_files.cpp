#include "project/starter/vendor_files.hpp"

#include <fmt/format.h>

#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using namespace fmt::literals;

/// The texts of one vendor's files, with fields for fmt.
struct Toolchain {
  std::string_view pin_file;
  std::string_view pin_heading;
  std::string_view pin_line;
  std::string_view pull_up;   ///< For the field {pull} of a pin's line.
  std::string_view brackets;  ///< Around a bit's index.
  std::string_view project_file;
  std::string_view project;
  std::string_view source_line;  ///< For the field {sources}.
};

constexpr Toolchain kVivado{
    "game.xdc",
    "create_clock -name clk -period {period:.3f} [get_ports clk]\n",
    "set_property -dict {{PACKAGE_PIN {ball} IOSTANDARD {standard}{pull}}} [get_ports {{{port}}}]"
    " ;# {label}\n",
    " PULLUP true",
    "[]",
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

constexpr Toolchain kIse{
    "game.ucf",
    "NET \"clk\" PERIOD = {period:.3f} ns;\n",
    "NET \"{port}\" LOC = \"{ball}\" | IOSTANDARD = {standard}{pull};  # {label}\n",
    " | PULLUP",
    "<>",
    "game.xise",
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
    <property xil_pn:name="Device Family" xil_pn:value="{family}"/>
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

constexpr Toolchain kQuartus{
    "game.qsf",
    "set_global_assignment -name FAMILY \"{family}\"\n"
    "set_global_assignment -name DEVICE {part}\n"
    "set_global_assignment -name TOP_LEVEL_ENTITY top\n"
    "{sources}\n",
    "set_location_assignment PIN_{ball} -to {port}\n"
    "set_instance_assignment -name IO_STANDARD \"{standard}\" -to {port}\n",
    "",
    "[]",
    "game.qpf",
    "PROJECT_REVISION = \"game\"\n",
    "set_global_assignment -name VERILOG_FILE {}\n"};

constexpr Toolchain kIceStorm{"game.pcf",
                              "",
                              "set_io{pull} {port} {ball}  # {label}\n",
                              " -pullup yes",
                              "[]",
                              "Makefile",
                              "game.bin: game.pcf{sources}\n"
                              "\tyosys -p 'synth_ice40 -top top -json game.json'{sources}\n"
                              "\tnextpnr-ice40 --{device} --package {package} --pcf game.pcf"
                              " --json game.json --asc game.asc\n"
                              "\ticepack game.asc game.bin\n",
                              " {}"};

constexpr Toolchain kGowin{"game.cst",
                           "",
                           "IO_LOC \"{port}\" {ball};  // {label}\n"
                           "IO_PORT \"{port}\" IO_TYPE={standard}{pull};\n",
                           " PULL_MODE=UP",
                           "[]",
                           "game.gprj",
                           R"(<?xml version="1" encoding="UTF-8"?>
<!DOCTYPE gowin-fpga-project>
<Project>
    <Template>FPGA</Template>
    <Version>5</Version>
    <Device name="GW1NR-9C" pn="{part}C6/I5">gw1nr9c-004</Device>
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

/// As ISE and Quartus name it.
std::string_view family_of(std::string_view device) {
  for (const auto& [prefix, family] : {std::pair{"xc3s", "Spartan3E"},
                                       {"xc6s", "Spartan6"},
                                       {"ep2c", "Cyclone II"},
                                       {"ep3c", "Cyclone III"},
                                       {"ep4ce", "Cyclone IV E"},
                                       {"5c", "Cyclone V"},
                                       {"10m", "MAX 10"}}) {
    if (device.starts_with(prefix)) return family;
  }
  return "";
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
  const auto fill = [&](std::string_view text) {
    return fmt::format(
        fmt::runtime(text), "sources"_a = source_lines, "device"_a = board.device,
        "package"_a = board.package, "part"_a = to_upper(board.device + board.package),
        "bare_package"_a = board.package.substr(0, speed), "speed"_a = board.package.substr(speed),
        "family"_a = family_of(board.device),
        "period"_a = 1e9 / static_cast<double>(board.oscillators.front().hz));
  };

  std::string pins = fill(tools.pin_heading);
  for (const PlacedPort& port : ports) {
    std::size_t index = port.pins.size();
    for (const boards::Pin* pin : port.pins) {
      const std::string bit = fmt::format("{}{}{}", tools.brackets[0], --index, tools.brackets[1]);
      pins += fmt::format(
          fmt::runtime(tools.pin_line), "port"_a = port.name + (port.pins.size() > 1 ? bit : ""),
          "ball"_a = pin->ball, "standard"_a = pin->standard, "label"_a = pin->label,
          "pull"_a = port.is_input && pin->active_low ? tools.pull_up : "");
    }
  }
  return {{tools.pin_file, pins}, {tools.project_file, fill(tools.project)}};
}

}  // namespace gamechip::project
