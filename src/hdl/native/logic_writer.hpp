// The code for the logic of a whole design.
//
// The logic has a task to wake each counter and generator, a task for each block, and a task for
// each guard that opens or shuts its blocks. A task is pending when something that it reads has
// changed. Once all have run, each counter and generator that has changed or woken tries to sleep.
#pragma once

#include <map>
#include <vector>

#include "hdl/native/domain_writer.hpp"
#include "hdl/native/generator_writer.hpp"
#include "hdl/schedule/blocks.hpp"

namespace gamechip::hdl {

class LogicWriter {
 public:
  /// Tells the fanout of all that the logic reads.
  LogicWriter(const StateMachine& machine, Code& code, CellWriter& cells, FpgaState& state,
              Fanout& fanout, DomainWriter& domains);

  /// Adds the functions `logic`, `wake_all`, `set_shows_all` and `display`.
  void write(ir::Module& module);
  /// Says which slots can be stale.
  void describe(FpgaProgram& program);

 private:
  /// The blocks that share a guard.
  struct Gate {
    std::size_t task = 0;
    std::vector<std::size_t> block_tasks;
  };

  std::size_t number_tasks();
  void add_readers();
  void add_counters(FpgaState& state);
  void add_generators(FpgaState& state);
  void store_results();
  void write_block(std::size_t number);
  void write_gate(const Guard& guard, const Gate& gate);
  void write_counter(std::size_t number);
  void write_generator(std::size_t number);
  void write_display(ir::Module& module);
  void describe_counters(ir::Module& module);

  const StateMachine& machine_;
  Code& code_;
  CellWriter& cells_;
  Fanout& fanout_;
  DomainWriter& domains_;
  Guards guards_;
  std::vector<Block> blocks_;
  // The first tasks of both worklists are for the counters, and the next for the generators.
  std::vector<Generator> found_generators_;
  std::vector<CounterWriter> counters_;
  std::vector<GeneratorWriter> generators_;
  std::vector<std::size_t> block_tasks_;
  std::map<Guard, Gate> gates_;
  Worklist logic_;
  Worklist sleeps_;
  std::size_t shows_all_slot_;
  // By the first bit of the cell that feeds them.
  std::map<Bit, std::size_t> registers_fed_;
  std::map<Bit, std::size_t> writes_fed_;
  std::map<Bit, const FpgaState::Output*> outputs_fed_;
};

}  // namespace gamechip::hdl
