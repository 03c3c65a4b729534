// A whole design as event-driven C++, for child/fpga_server.hpp.

#include <fmt/core.h>

#include "hdl/native/edge_writer.hpp"
#include "hdl/native/logic_writer.hpp"

namespace gamechip::hdl {

FpgaProgram write_fpga_program(const StateMachine& machine) {
  Code code(machine.netlist.bit_count);
  CellWriter cells(machine.netlist, code);
  FpgaState state(machine, code, cells);
  Fanout fanout(code, machine.netlist.bit_count);
  DomainWriter domains(machine, code, cells, state, fanout);
  LogicWriter logic(machine, code, cells, state, fanout, domains);

  FpgaProgram program{.clocks = machine.clocks};
  std::string functions = logic.functions();
  functions += domains.functions();
  functions += write_edges(machine, code, state, fanout, domains, program);
  functions += "static void take_inputs(Word* s) {\n";
  for (const FpgaState::Input& input : state.inputs())
    functions += fanout.update(input.bits, fmt::format("s[{}]", input.written_slot));
  functions += "}\n";

  logic.describe(program);
  state.describe(program);
  program.source = fmt::format(
      "#include \"events.hpp\"\nnamespace gamechip::hdl::child {{\n"
      "constexpr Word kStateWords = {0}, kTraceableWords = {1}, kOutputWords = {2}, kStopMasks = "
      "{2};\n"
      "constexpr Word kFirstRegister = {3}, kRegisters = {4};\n{5}{6}{7}}}\n#include "
      "\"fpga_server.hpp\"\n",
      program.initial_state.size(), program.traceable_words, program.output_words,
      state.first_register(), machine.clocks.sources.size() + machine.registers.size(),
      domains.constants(), logic.constants(), functions);
  return program;
}

}  // namespace gamechip::hdl
