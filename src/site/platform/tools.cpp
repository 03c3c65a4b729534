// The tools, as the site has them: Yosys in a worker of its own, and our printer in place of g++.

#include "boards/pin_files/plain_tcl.hpp"
#include "boards/pin_files/readers.hpp"
#include "hdl/ir/printers.hpp"
#include "hdl/native/program.hpp"
#include "hdl/tools/problem.hpp"
#include "site/host.hpp"
#include "support/formats/json.hpp"

namespace gamechip {

void boards::read_tcl(std::string_view text, Constraints& constraints) {
  read_plain_tcl(text, constraints);
}

namespace hdl {

JobResult JobRunner::run(const Job& job, const Job& /*control*/) const {
  if (job.tool.program == tool::kGhdl.program) throw site::no_vhdl();
  for (const auto& [name, bytes] : job.inputs) site::ask_host("job_input", name, bytes);
  const Json description{{"program", job.tool.program},
                         {"arguments", job.arguments},
                         {"outputs", job.outputs},
                         {"seconds", cpu_seconds}};
  const std::string end = site::ask_host("job", to_line(description));
  if (end.empty()) throw site::JobPending();  // NOLINT(*-exception-baseclass)
  if (end != "ok" && end != "failed") {
    throw DesignError(Problem{"limit",
                              {},
                              fmt::format("{} {}", job.tool.program, end),
                              "look for a loop that never ends, a module that contains itself, or "
                              "a huge vector or array"});
  }

  JobResult result{end == "ok", site::ask_host("job_log")};
  for (const std::string& name : job.outputs) {
    if (std::string bytes = site::ask_host("job_output", name); !bytes.empty())
      result.outputs[name] = std::move(bytes);
  }
  return result;
}

JobResult JobRunner::run(const Job& job, const Job& control,
                         const std::function<bool(const JobResult&)>& is_expected) const {
  JobResult result = run(job, control);
  if (!result.ok) is_expected(result);  // The caller learns from it, though nothing is run twice.
  return result;
}

/// A line of JSON, and then the module of WebAssembly. process.cpp reads it.
std::string compile_program(const ir::Module& module, Server server, const JobRunner& /*runner*/) {
  const Json head{
      {"is_fpga", server == Server::kFpga}, {"numbers", module.numbers}, {"tables", module.tables}};
  return to_line(head) + '\n' + ir::print_wasm(module);
}

}  // namespace hdl
}  // namespace gamechip
