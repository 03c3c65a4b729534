#include "hdl/synthesis.hpp"

#include "hdl/elaboration.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::string_view kOneGate = R"({"modules": {"gate": {"attributes": {"top": 1},
  "ports": {"a": {"direction": "input", "bits": [2, 3]}, "y": {"direction": "output", "bits": [4]}},
  "cells": {"x": {"type": "$_XOR_", "connections": {"A": [2], "B": [3], "Y": [4]}}}}}})";

// A style of memory that an iCE40 lacks would stop the count. The LUTs can be counted before
// map_cells renames them.
constexpr std::string_view kCountCells = R"(
setattr -unset ram_style -unset rom_style -unset ramstyle -unset romstyle
synth_ice40 -run :map_ram
{}
synth_ice40 -run map_ffram:map_cells
tee -q -o result stat -json
)";

/// The file "result" that the commands write, for a netlist in which nothing is kept for show.
std::string result_of(const Netlist& netlist, const std::string& commands,
                      const JobRunner& runner) {
  const std::string script =
      "read_json design.json\nsetattr -unset keep\nopt_expr -undriven\nopt_clean\n" + commands;
  const auto job_for = [&](std::string_view json) {
    return Job{.tool = tool::kYosys,
               .arguments = {"-Q", "-T", "-q", "-s", "script"},
               .inputs = {{"design.json", std::string(json)}, {"script", script}},
               .outputs = {"result"},
               .is_generated = true};
  };
  JobResult result = runner.run(job_for(netlist.json), job_for(kOneGate));
  if (result.ok) return std::move(result.outputs["result"]);
  throw DesignError(
      Problem{"limit", {}, "Yosys could not synthesize the design within the limits"});
}

}  // namespace

Size measure(const Netlist& netlist, const JobRunner& runner) {
  // Reading this step's library takes as long as all the other steps do for a small design.
  const char* map_ram = netlist.memories.empty() ? "" : "synth_ice40 -run map_ram:map_ffram";
  return size_in(result_of(netlist, fmt::format(kCountCells, map_ram), runner));
}

std::string to_verilog(const Netlist& netlist, const std::string& module, const JobRunner& runner) {
  if (!is_plain_name(module)) throw InputError("{} cannot be a module's name", quote(module));
  return result_of(
      netlist,
      fmt::format("setundef -zero -init -params\nrename -top \\{}\nwrite_verilog -noattr result\n",
                  module),
      runner);
}

}  // namespace gamechip::hdl
