#include "hdl/synthesis.hpp"

#include "hdl/elaboration.hpp"
#include "support/computer_fault.hpp"
#include "support/text.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::string_view kOneGate = R"({"modules": {"gate": {"attributes": {"top": 1},
  "ports": {"a": {"direction": "input", "bits": [2, 3]}, "y": {"direction": "output", "bits": [4]}},
  "cells": {"x": {"type": "$_XOR_", "connections": {"A": [2], "B": [3], "Y": [4]}}}}}})";

// A style of memory that an iCE40 lacks would stop the count.
constexpr std::string_view kCountCells = R"(
setattr -unset ram_style -unset rom_style -unset ramstyle -unset romstyle
synth_ice40 -run :check
tee -q -o result stat -json
)";

/// Runs commands on a netlist, in which nothing is kept for show any longer.
JobResult run_on_netlist(std::string_view json, const std::string& commands,
                         const JobRunner& runner) {
  const std::string script =
      "read_json design.json\nsetattr -unset keep\nopt_expr -undriven\nopt_clean\n" + commands;
  return runner.run({.tool = tool::kYosys,
                     .arguments = {"-Q", "-T", "-q", "-s", "script"},
                     .inputs = {{"design.json", std::string(json)}, {"script", script}},
                     .outputs = {"result"},
                     .is_generated = true});
}

/// The file "result" that the commands write.
std::string result_of(const Netlist& netlist, const std::string& commands,
                      const JobRunner& runner) {
  JobResult result = run_on_netlist(netlist.json, commands, runner);
  if (result.ok) return std::move(result.outputs["result"]);

  // Yosys calls on ABC and on files of its own, so see whether it can do one gate.
  const JobResult control =
      run_on_netlist(kOneGate, commands, {.sandbox = runner.sandbox, .cache = {}});
  if (!control.ok) {
    throw ComputerFault("yosys cannot synthesize even one gate, saying {}",
                        quote(trim(control.log)));
  }
  throw DesignError(
      Problem{"limit", {}, "Yosys could not synthesize the design within the limits"});
}

}  // namespace

Size measure(const Netlist& netlist, const JobRunner& runner) {
  return size_in(result_of(netlist, std::string(kCountCells), runner));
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
