// Has g++ make an executable of a module and its server.

#include "hdl/ir/printers.hpp"
#include "hdl/native/program.hpp"
#include "support/computer_fault.hpp"
#include "support/embedded_file.hpp"
#include "support/text/text.hpp"

namespace gamechip {

std::span<const EmbeddedFile> child_files();

namespace hdl {

std::string compile_program(const ir::Module& module, Server server, const JobRunner& runner) {
  const std::string source = fmt::format(
      "{}#include \"confinement.hpp\"\n#include \"{}\"\n"
      "int main() {{ gamechip::hdl::child::serve_confined<gamechip::hdl::child::{}, Design>(); "
      "}}\n",
      ir::print_cpp(module), server == Server::kFpga ? "fpga_server.hpp" : "player_server.hpp",
      server == Server::kFpga ? "FpgaServer" : "PlayerServer");
  // Past this, optimising would take more than about ten seconds.
  constexpr std::size_t kLongestOptimised = 3'500'000;
  Job job{.tool = tool::kCompiler,
          .arguments = {"-std=c++17", source.size() > kLongestOptimised ? "-O0" : "-O1", "-w",
                        "-pipe", "-fno-exceptions", "-fno-asynchronous-unwind-tables",
                        "circuit.cpp", "-s", "-nodefaultlibs", "-lc", "-lgcc", "-o", "circuit"},
          .inputs = {{"circuit.cpp", source}},
          .outputs = {"circuit"},
          .is_generated = true};
  for (const EmbeddedFile& file : child_files()) job.inputs.emplace(file.name, file.bytes);
  Job control = job;
  control.inputs["circuit.cpp"] = "int main() {}";
  JobResult result = runner.run(job, control);
  if (result.ok) return std::move(result.outputs["circuit"]);

  // The source is valid, so a design can do no more than overwhelm the compiler.
  if (result.log.find("internal compiler error") == std::string::npos) {
    throw ComputerFault(
        "g++ cannot build a circuit, saying {}; if a part of it is missing, run: {}",
        printable(split(result.log, '\n').front()), tool::kCompiler.install_command());
  }
  const Problem problem{"limit", Place{}, "the design is too large to compile within the limits",
                        "look for a huge vector or array, or a loop with too many rounds"};
  throw DesignError(problem);
}

}  // namespace hdl
}  // namespace gamechip
