// What Yosys makes of an imported netlist: a size, or Verilog for other tools.

#include "hdl/elaboration.hpp"
#include "lab/design.hpp"
#include "support/text.hpp"

namespace gamechip::lab {
namespace {

/// Runs commands on a netlist, in which nothing is kept for show any longer.
hdl::JobResult run_on_netlist(const std::string& rtlil, const std::string& commands,
                              const hdl::JobRunner& runner) {
  const std::string script =
      "read_rtlil design.il\nsetattr -unset keep\nopt_expr -undriven\nopt_clean\n" + commands;
  return runner.run({.tool = tool::kYosys,
                     .arguments = {"-Q", "-T", "-q", "-s", "script"},
                     .inputs = {{"design.il", rtlil}, {"script", script}},
                     .outputs = {"result"}});
}

/// The file "result" that the commands write.
std::string result_of(const Design& design, const std::string& commands) {
  hdl::JobResult result = run_on_netlist(design.netlist->rtlil, commands, design.runner);
  if (result.ok) return std::move(result.outputs["result"]);

  // Yosys calls on ABC and on files of its own, so see whether it can do one gate.
  const hdl::JobResult control =
      run_on_netlist(R"(attribute \top 1
module \gate
  wire input 1 \a
  wire input 2 \b
  wire output 3 \y
  cell $_XOR_ \x
    connect \A \a
    connect \B \b
    connect \Y \y
  end
end
)",
                     commands, {.sandbox = design.runner.sandbox, .cache = {}});
  if (!control.ok) {
    throw MissingTool("yosys cannot synthesize even one gate, saying {}", quote(trim(control.log)));
  }
  throw hdl::DesignError(hdl::Problem{"limit", design.place,
                                      "Yosys could not synthesize the design within the limits"});
}

}  // namespace

hdl::Size measure(const Design& design) {
  return hdl::size_in(result_of(design, "synth_ice40 -run :check\ntee -q -o result stat -json\n"));
}

std::string to_verilog(const Design& design, const std::string& module) {
  if (!hdl::is_plain_name(module)) throw InputError("{} cannot be a module's name", quote(module));
  return result_of(design,
                   fmt::format("memory_collect\nsetundef -zero -init -params\nrename -top \\{}\n"
                               "write_verilog -noattr result\n",
                               module));
}

}  // namespace gamechip::lab
