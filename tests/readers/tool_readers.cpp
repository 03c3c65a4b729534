// The readers of what Yosys and GHDL write about a user's design.

#include <array>

#include "hdl/netlist/drivers.hpp"
#include "hdl/netlist/latches.hpp"
#include "hdl/netlist/netlist.hpp"
#include "hdl/netlist/preparation.hpp"
#include "hdl/size.hpp"
#include "hdl/verilog/messages.hpp"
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
  hdl::vhdl::Project project(files, {.name = "top"});
  project.set_insertions({});
  return read(text, project);
}

std::string describe_problems(const hdl::Problems& problems) {
  std::string text;
  for (const hdl::Problem& problem : problems) text += problem.describe();
  return text;
}

std::string read_yosys_netlist(std::string_view bytes) {
  hdl::Module module = hdl::read_module(bytes, verilog_source());
  hdl::split_arrays(module);
  hdl::infer_latches(module);
  std::string understood = describe_problems(hdl::settle_drivers(module));
  hdl::keep_named_wires(module);
  hdl::simplify_loads(module);
  for (const auto& wire : hdl::make_netlist(module).wires) understood += wire.name;
  return understood + std::to_string(hdl::to_json(module).size());
}

Samples diagnostics_samples() {
  return {R"([{"severity": "warning", "message": "implicit net 'z' created",
               "optionName": "implicit-net", "location": "design.v:2:8"},
              {"severity": "error", "message": "expected 'end'", "location": "design.v:3:1",
               "macroStack": [{"name": "M", "location": "design.v:1:8"}]},
              {"severity": "note", "message": "to match this 'begin'", "location": "design.v:2:1"}])",
          "{}\nSource line design.v:2:8: assign z = a;\nERROR: Feature unimplemented\n"};
}

std::string read_diagnostics(std::string_view bytes) {
  namespace verilog = hdl::verilog;
  const hdl::JobResult result{
      .log = std::string(bytes),
      .outputs = {{std::string(verilog::kDiagnosticsFile), std::string(bytes)}}};
  return describe_problems(problems_of(verilog::diagnostics_of(result), verilog_source()));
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
    Reader{"yosys_netlist", false, [] { return files_ending(".netlist.json"); },
           read_yosys_netlist},
    Reader{"slang_messages", false, diagnostics_samples, read_diagnostics},
    Reader{"yosys_cells", false, cell_count_samples, read_cell_count},
    Reader{"ghdl_netlist", false, [] { return files_ending(".dump"); }, read_ghdl_netlist},
    Reader{"ghdl_log", false, ghdl_log_samples, read_ghdl_log},
};

}  // namespace

std::span<const Reader> tool_readers() { return kToolReaders; }

}  // namespace gamechip::test
