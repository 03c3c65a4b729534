// A whole design as event-driven C++, for child/fpga_server.hpp.

#include <fmt/core.h>

#include "hdl/native/edge_writer.hpp"
#include "hdl/native/logic_writer.hpp"

namespace gamechip::hdl {

namespace {

/// What the process needs in order to leave a picture out, and to bring its registers back.
std::string write_picture(const StateMachine::Picture& picture, Fanout& fanout,
                          const DomainWriter& domains) {
  std::string times;
  for (const std::size_t domain : picture.domains)
    times += fmt::format("{}, ", domains.time_of(domain).now);
  return fmt::format(
      "constexpr int kPictureStages = {}, kPictureTimes = {};\nconstexpr Word kPictureTimeSlots[] "
      "= {{{}0}};\n"
      "static void set_draws(Word* s, Word on) {{ {}}}\n",
      picture.stages, picture.domains.size(), times,
      picture.draws == kOne ? "" : fanout.update({&picture.draws, 1}, "on"));
}

}  // namespace

FpgaProgram write_fpga_program(const StateMachine& machine) {
  Code code(machine.netlist.bit_count);
  CellWriter cells(machine.netlist, code);
  FpgaState state(machine, code, cells);
  Fanout fanout(code, machine.netlist.bit_count);
  DomainWriter domains(machine, code, cells, state, fanout);
  LogicWriter logic(machine, code, cells, state, fanout, domains);

  for (const std::size_t domain : machine.picture.domains) domains.keep_time(domain, "");

  FpgaProgram program{.clocks = machine.clocks};
  if (machine.picture.draws != kOne) program.picture_stages = machine.picture.stages;
  std::string functions = logic.functions();
  functions += domains.functions();
  functions += write_edges(machine, code, state, fanout, domains, program);
  functions += write_picture(machine.picture, fanout, domains);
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
