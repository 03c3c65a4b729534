// The readers of what Yosys and GHDL write about a user's design.

#include <array>

#include "hdl/netlist/rtlil.hpp"
#include "hdl/size.hpp"
#include "hdl/verilog/complaints.hpp"
#include "hdl/vhdl/messages.hpp"
#include "hdl/vhdl/netlist.hpp"
#include "readers/readers.hpp"

namespace gamechip::test {
namespace {

hdl::Translation verilog_source() {
  return {.verilog = "module top(input a, output y)\nassign z = a;\nsub s(.p(a));\nendmodule\n",
          .origins = {{"p.v", 1}, {"p.v", 2}, {"p.v", 3}, {"p.v", 4}}};
}

/// What `read` makes of GHDL's text about a design of one file.
template <class Read>
auto about_vhdl_source(std::string_view text, Read read) {
  const std::array files{hdl::SourceFile{"p.vhd", "entity top is end;\n"}};
  hdl::vhdl::Project project(files, "top");
  project.set_insertions({});
  return read(text, project);
}

std::string describe_problems(const hdl::Problems& problems) {
  std::string text;
  for (const hdl::Problem& problem : problems) text += problem.describe();
  return text;
}

std::string read_yosys_netlist(std::string_view bytes) {
  const hdl::Rtlil module = hdl::read_rtlil(bytes, verilog_source());
  std::string understood;
  for (const auto& wire : module.wires) understood += wire.name;
  for (const auto& cell : module.cells) understood += std::to_string(cell.number("WIDTH"));
  return understood;
}

Samples yosys_log_samples() {
  return {
      "design.v:2: Warning: Identifier `\\z' is implicitly declared.\n"
      "ERROR: Module `\\sub' referenced in module `\\top' in cell `\\s' is not part of the "
      "design.\n",
      "design.v:2: ERROR: syntax error, unexpected TOK_ASSIGN, expecting ';'\n"};
}

std::string read_yosys_log(std::string_view bytes) {
  return fmt::format("{} {}", hdl::verilog::syntax_error_line(bytes),
                     describe_problems(hdl::verilog::complaints_in(bytes, verilog_source())));
}

Samples cell_count_samples() {
  return {R"({"design": {"num_cells_by_type": {"SB_DFFE": 4, "SB_LUT4": 7, "SB_RAM40_4K": 1}}})"};
}

std::string read_cell_count(std::string_view bytes) {
  const hdl::Size size = hdl::size_in(bytes);
  return fmt::format("{} {} {}", size.luts, size.flip_flops, size.block_rams);
}

std::string read_ghdl_netlist(std::string_view bytes) {
  std::string understood;
  for (const hdl::vhdl::Module& module : about_vhdl_source(bytes, hdl::vhdl::read_netlist)) {
    for (const hdl::vhdl::Gate& gate : module.gates) understood += gate.kind;
  }
  return understood;
}

Samples ghdl_log_samples() {
  return {
      "0.vhd:1:16: no declaration for \"b\"\n"
      "0.vhd:7:8: can't match 'clk' with type array type \"unresolved_unsigned\"\n",
      "0.vhd:1:10:warning: signal \"s\" is never assigned [-Wnowrite]\n",
      "/usr/bin/ghdl: unhandled: IIR_PREDEFINED_REAL_EXP\n"};
}

std::string read_ghdl_log(std::string_view bytes) {
  return describe_problems(about_vhdl_source(bytes, hdl::vhdl::read_messages));
}

const std::array kToolReaders{
    Reader{"yosys_netlist", false, [] { return files_ending(".il"); }, read_yosys_netlist},
    Reader{"yosys_log", false, yosys_log_samples, read_yosys_log},
    Reader{"yosys_cells", false, cell_count_samples, read_cell_count},
    Reader{"ghdl_netlist", false, [] { return files_ending(".dump"); }, read_ghdl_netlist},
    Reader{"ghdl_log", false, ghdl_log_samples, read_ghdl_log},
};

}  // namespace

std::span<const Reader> tool_readers() { return kToolReaders; }

}  // namespace gamechip::test
