#include "hdl/native/program.hpp"

#include "support/embedded_file.hpp"
#include "support/text.hpp"

namespace gamechip {

std::span<const EmbeddedFile> child_files();

namespace hdl {
namespace {

JobResult run_compiler(const std::string& source, const JobRunner& runner) {
  // Past this, optimising would take longer than it saves in thousands of games.
  constexpr std::size_t kLongestOptimised = 600'000;
  Job job{.tool = tool::kCompiler,
          .arguments = {"-std=c++17", source.size() > kLongestOptimised ? "-O0" : "-O1", "-w",
                        "-pipe", "-fno-exceptions", "-fno-asynchronous-unwind-tables",
                        "circuit.cpp", "-s", "-nodefaultlibs", "-lc", "-lgcc", "-o", "circuit"},
          .inputs = {{"circuit.cpp", source}},
          .outputs = {"circuit"}};
  for (const EmbeddedFile& file : child_files()) job.inputs.emplace(file.name, file.bytes);
  return runner.run(job);
}

}  // namespace

Program build_program(const Netlist& netlist, const JobRunner& runner) {
  Program program = write_program(netlist);
  JobResult result = run_compiler(program.source, runner);
  if (result.ok) {
    program.executable = std::move(result.outputs["circuit"]);
    return program;
  }

  const JobResult control =
      run_compiler(write_program({}).source, {.sandbox = runner.sandbox, .cache = {}});
  if (!control.ok) {
    throw MissingTool("g++ cannot build even an empty circuit, saying {}; run: {}",
                      quote(split(control.log, '\n').front()), tool::kCompiler.install_command());
  }
  throw DesignError(
      Problem{.kind = "limit",
              .message = "the design is too large to compile within the limits",
              .fix = "look for a huge vector or array, or a loop with too many rounds"});
}

}  // namespace hdl
}  // namespace gamechip
