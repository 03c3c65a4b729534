// A whole design as event-driven code, for child/fpga_server.hpp.

#include "hdl/native/edge_writer.hpp"
#include "hdl/native/logic_writer.hpp"

namespace gamechip::hdl {

namespace {

/// What the process needs in order to leave a picture out, and to bring its registers back.
void write_picture(const StateMachine::Picture& picture, Fanout& fanout,
                   const DomainWriter& domains, ir::Module& module) {
  module.numbers["picture_stages"] = picture.stages;
  module.numbers["picture_times"] = picture.domains.size();
  std::vector<std::uint64_t>& slots = module.tables["picture_time_slots"];
  for (const std::size_t domain : picture.domains) slots.push_back(domains.time_of(domain).now);
  const ir::Expr on = ir::local();
  module.add_export(
      {.name = "set_draws",
       .body = picture.draws == kOne ? ir::Body() : fanout.update({&picture.draws, 1}, on),
       .parameters = {on}});
}

}  // namespace

FpgaProgram write_fpga_program(const StateMachine& machine, ir::Module& module) {
  Code code(machine.netlist.bit_count);
  CellWriter cells(machine.netlist, code);
  FpgaState state(machine, code, cells);
  Fanout fanout(code, machine.netlist.bit_count);
  DomainWriter domains(machine, code, cells, state, fanout);
  LogicWriter logic(machine, code, cells, state, fanout, domains);

  for (const std::size_t domain : machine.picture.domains) domains.keep_time(domain);

  FpgaProgram program{.clocks = machine.clocks};
  if (machine.picture.draws != kOne) program.picture_stages = machine.picture.stages;
  logic.write(module);
  domains.write(module);
  write_edges(machine, code, state, fanout, domains, program, module);
  write_picture(machine.picture, fanout, domains, module);
  ir::Body inputs;
  for (const FpgaState::Input& input : state.inputs())
    inputs += fanout.update(input.bits, ir::slot(input.written_slot));
  module.add_export({"take_inputs", std::move(inputs)});

  logic.describe(program);
  state.describe(program);
  module.last_arrays_slot = program.traceable_words;
  module.numbers.insert({{"state_words", program.initial_state.size()},
                         {"traceable_words", program.traceable_words},
                         {"output_words", program.output_words},
                         {"output_room", program.output_words + 1},
                         {"first_register", state.first_register()},
                         {"registers", machine.clocks.sources.size() + machine.registers.size()}});
  return program;
}

}  // namespace gamechip::hdl
