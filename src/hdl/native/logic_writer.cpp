#include "hdl/native/logic_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hdl/native/child/fpga_mailbox.hpp"

namespace gamechip::hdl {
namespace {

std::size_t domain_of(const Counter& counter, const StateMachine& machine) {
  return machine.registers[counter.number].domain.value_or(0);
}

std::vector<CounterWriter> counter_writers(const StateMachine& machine,
                                           const std::vector<Counter>& counters, Code& code,
                                           const DomainWriter& domains) {
  std::vector<CounterWriter> writers;
  writers.reserve(counters.size());
  for (const Counter& counter : counters)
    writers.emplace_back(counter, code, domains.time_of(domain_of(counter, machine)));
  return writers;
}

}  // namespace

LogicWriter::LogicWriter(const StateMachine& machine, Code& code, CellWriter& cells,
                         FpgaState& state, Fanout& fanout, DomainWriter& domains)
    : machine_(machine),
      code_(code),
      cells_(cells),
      fanout_(fanout),
      domains_(domains),
      guards_(machine),
      blocks_(find_blocks(machine, guards_)),
      found_generators_(find_generators(machine, guards_)),
      counters_(counter_writers(machine, find_counters(machine, guards_, found_generators_), code,
                                domains)),
      logic_(code, "logic", number_tasks()),
      sleeps_(code, "sleeps", counters_.size() + found_generators_.size()),
      shows_all_slot_(code.reserve(1)) {
  for (std::size_t i = 0; i < machine.registers.size(); ++i)
    registers_fed_[machine.registers[i].next.front()] = i;
  for (std::size_t i = 0; i < machine.writes.size(); ++i)
    writes_fed_[machine.writes[i].enable.front()] = i;
  for (const FpgaState::Output& output : state.outputs())
    outputs_fed_[output.bits.front()] = &output;
  add_readers();
  add_counters(state);
  add_generators(state);
  store_results();
  for (std::size_t i = 0; i < logic_.size(); ++i)
    state.set_initial(logic_.task(i).slot, logic_.task(i).mask);
}

std::size_t LogicWriter::number_tasks() {
  std::size_t tasks = counters_.size() + found_generators_.size();
  for (const Block& block : blocks_) {
    if (!block.guard.empty()) {
      const auto [gate, is_new] = gates_.try_emplace(block.guard, Gate{tasks});
      if (is_new) ++tasks;
      gate->second.block_tasks.push_back(tasks);
    }
    block_tasks_.push_back(tasks++);
  }
  return tasks;
}

void LogicWriter::add_readers() {
  std::vector<std::size_t> home(machine_.netlist.bit_count, SIZE_MAX);
  for (std::size_t i = 0; i < blocks_.size(); ++i) {
    const Task task = logic_.task(block_tasks_[i]);
    for (const std::size_t number : blocks_[i].cells) {
      const Netlist::Cell& cell = machine_.netlist.cells[number];
      Bits inputs = cell.inputs();
      std::erase_if(inputs, [&](Bit bit) { return home[bit] == i; });
      fanout_.add_reader(inputs, task);
      for (const Bit bit : cell.y) home[bit] = i;
      if (cell.picks_word()) fanout_.store(cell.a);
      if (cell.op->shape == Operator::Shape::kRead) domains_.add_memory_reader(cell.memory, task);
    }
  }
  for (const auto& [guard, gate] : gates_) {
    for (const Term& term : guard) fanout_.add_reader({&term.bit, 1}, logic_.task(gate.task));
  }
}

void LogicWriter::add_counters(FpgaState& state) {
  for (std::size_t i = 0; i < counters_.size(); ++i) {
    const Counter& counter = counters_[i].counter();
    registers_fed_.erase(machine_.registers[counter.number].next.front());
    state.set_initial(counters_[i].sleep_slot(), child::kNever);
    domains_.keep_time(domain_of(counter, machine_),
                       counters_[i].answer_alarm(activation_of({logic_.task(i)})));
    fanout_.add_reader(counter.steady, logic_.task(i));
    fanout_.add_reader(counter.followers.front().bits, sleeps_.task(i));
    for (const Counter::Follower& follower : counter.followers) fanout_.store(follower.bits);
  }
}

void LogicWriter::add_generators(FpgaState& state) {
  for (std::size_t task = counters_.size(); const Generator& generator : found_generators_) {
    const GeneratorWriter& writer =
        generators_.emplace_back(machine_, generator, code_, domains_.time_of(generator.domain));
    state.set_initial(writer.sleep_slot(), child::kNever);
    domains_.keep_time(generator.domain);
    fanout_.add_reader(writer.steady(), logic_.task(task));
    for (const std::size_t number : generator.registers) {
      const StateMachine::Register& each = machine_.registers[number];
      registers_fed_.erase(each.next.front());
      for (const Bits* bits : {&each.q, &each.next}) fanout_.add_reader(*bits, sleeps_.task(task));
    }
    ++task;
  }
}

void LogicWriter::store_results() {
  fanout_.store(machine_.observed_bits());
  for (const Netlist::Cell& cell : machine_.display_cells) fanout_.store(cell.inputs());
  for (const Netlist::Wire& wire : machine_.netlist.wires) fanout_.store(wire.bits);

  // Blocks can feed each other, so a block may be written before one whose result it reads.
  for (const Netlist::Cell& cell : machine_.netlist.cells) {
    for (std::size_t i = 0; i < words_for(cell.y.size()); ++i) {
      if (fanout_.is_stored(word_of(cell.y, i))) code_.keep(word_of(cell.y, i));
    }
  }
}

void LogicWriter::write_block(std::size_t number) {
  code_.begin("");
  for (const std::size_t index : blocks_[number].cells) {
    const Netlist::Cell& cell = machine_.netlist.cells[index];
    cells_.write(cell);
    for (std::size_t i = 0; i < words_for(cell.y.size()); ++i) {
      const std::span<const Bit> word = word_of(cell.y, i);
      if (fanout_.is_stored(word))
        code_.add(fanout_.update(word, code_.gather(word), logic_.task(block_tasks_[number])));
    }
    const Bit result = cell.y.front();
    if (registers_fed_.contains(result)) code_.add(domains_.plan_commit(registers_fed_[result]));
    if (writes_fed_.contains(result)) code_.add(domains_.plan_write(writes_fed_[result]));
    if (outputs_fed_.contains(result)) {
      const auto& [bits, home] = *outputs_fed_[result];
      code_.add(force(ir::slot(home.slot), ir::ones(home.width) << home.offset,
                      code_.gather(bits) << home.offset));
    }
  }
  logic_.set_body(block_tasks_[number], code_.take_statements());
}

void LogicWriter::write_gate(const Guard& guard, const Gate& gate) {
  std::map<std::size_t, std::uint64_t> masks;
  for (const std::size_t number : gate.block_tasks) {
    const Task shut = logic_.make_shuttable(number, code_);
    masks[shut.slot] |= shut.mask;
  }
  const ir::Expr is_shut = ir::local();
  ir::Body body = ir::set(is_shut, !(condition_of(guard, code_) | ir::slot(shows_all_slot_)));
  for (const auto& [slot, mask] : masks) body += assignment_of({slot, mask}, is_shut);
  logic_.set_body(gate.task, std::move(body));
}

void LogicWriter::write_counter(std::size_t number) {
  const CounterWriter& counter = counters_[number];
  logic_.set_body(
      number, counter.wake(fanout_, logic_.task(number)) + activation_of({sleeps_.task(number)}));
  sleeps_.set_body(number, counter.try_to_sleep() +
                               domains_.plan_commit(counter.counter().number, counter.is_asleep()));
}

void LogicWriter::write_generator(std::size_t number) {
  const std::size_t task = counters_.size() + number;
  logic_.set_body(task, generators_[number].wake(domains_, fanout_, logic_.task(task)) +
                            activation_of({sleeps_.task(task)}));
  sleeps_.set_body(task, generators_[number].try_to_sleep(domains_));
}

void LogicWriter::write_display(ir::Module& module) {
  constexpr std::size_t kCellsInFunction = 100;
  const std::vector<Netlist::Cell>& cells = machine_.display_cells;
  ir::Body calls;
  for (std::size_t first = 0; first < cells.size(); first += kCellsInFunction) {
    code_.begin("");
    for (std::size_t i = first; i < std::min(first + kCellsInFunction, cells.size()); ++i) {
      cells_.write(cells[i]);
      for (std::size_t j = 0; j < words_for(cells[i].y.size()); ++j)
        code_.add(fanout_.update(word_of(cells[i].y, j), code_.gather(word_of(cells[i].y, j))));
    }
    const std::string name = fmt::format("display{}", first);
    module.functions.push_back({name, code_.take_statements(), ir::Function::Inlining::kNever});
    calls += ir::run(name);
  }
  module.add_export({"display", std::move(calls)});
}

void LogicWriter::write(ir::Module& module) {
  for (std::size_t i = 0; i < blocks_.size(); ++i) write_block(i);
  write_display(module);
  code_.begin("");
  for (std::size_t i = 0; i < counters_.size(); ++i) write_counter(i);
  for (std::size_t i = 0; i < generators_.size(); ++i) {
    write_generator(i);
    module.functions.push_back(generators_[i].catch_up_function());
  }
  std::set<Task> wakes;
  for (std::size_t i = 0; i < sleeps_.size(); ++i) wakes.insert(logic_.task(i));
  std::set<Task> gates;
  for (const auto& [guard, gate] : gates_) {
    write_gate(guard, gate);
    gates.insert(logic_.task(gate.task));
  }
  logic_.add_functions(module);
  sleeps_.add_functions(module);

  const ir::Expr on = ir::local();
  module.add_export({"logic",
                     ir::repeat(logic_.run(), logic_.any_pending_in(fanout_.slots_behind())) +
                         sleeps_.run() + ir::give(domains_.has_events()),
                     ir::Function::Inlining::kWelcome});
  module.add_export({"wake_all", activation_of(wakes)});
  module.add_export({.name = "set_shows_all",
                     .body = ir::set(ir::slot(shows_all_slot_), on) + activation_of(gates),
                     .parameters = {on}});
  describe_counters(module);
}

void LogicWriter::describe_counters(ir::Module& module) {
  const std::vector<std::size_t> timed = domains_.timed_domains();
  std::vector<std::uint64_t>& slots = module.tables["count_slots"];
  std::vector<std::uint64_t>& masks = module.tables["count_masks"];
  std::vector<std::uint64_t>& sleeps = module.tables["sleep_slots"];
  std::vector<std::uint64_t>& times = module.tables["counter_times"];
  for (const CounterWriter& counter : counters_) {
    const Bits& count = counter.counter().followers.front().bits;
    slots.push_back(code_.locate(count.front()).first);
    masks.push_back(ir::ones(count.size()));
    sleeps.push_back(counter.sleep_slot());
    times.push_back(std::ranges::find(timed, domain_of(counter.counter(), machine_)) -
                    timed.begin());
  }
  module.numbers["counters"] = counters_.size();
}

void LogicWriter::describe(FpgaProgram& program) {
  for (const CounterWriter& counter : counters_) {
    program.sleepers.push_back({counter.sleep_slot()});
    for (const Counter::Follower& follower : counter.counter().followers)
      program.sleepers.back().slots.push_back(code_.locate(follower.bits.front()).first);
  }
  for (const GeneratorWriter& generator : generators_) {
    program.sleepers.push_back({generator.sleep_slot()});
    for (const Bits& word : generator.words()) {
      if (fanout_.is_stored(word))
        program.sleepers.back().slots.push_back(code_.locate(word.front()).first);
    }
  }
  const auto add_stale = [&](const Netlist::Cell& cell) {
    for (std::size_t i = 0; i < cell.y.size(); i += kWordBits) {
      if (fanout_.is_stored(word_of(cell.y, i / kWordBits)))
        program.stale_slots.push_back(code_.locate(cell.y[i]).first);
    }
  };
  std::ranges::for_each(machine_.display_cells, add_stale);
  for (std::size_t i = 0; i < machine_.netlist.cells.size(); ++i) {
    if (!guards_.of(i).empty()) add_stale(machine_.netlist.cells[i]);
  }
}

}  // namespace gamechip::hdl
