// The code for the edges of a whole design's clocks, and for its asynchronous loads.
//
// Each domain has a task for each register and write port, which is pending while the next edge
// would change something. The events are the derived clocks that have moved and the loads that are
// due. They run together, once the logic has settled.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "hdl/native/counter_writer.hpp"
#include "hdl/native/fanout.hpp"
#include "hdl/native/fpga_state.hpp"

namespace gamechip::hdl {

class DomainWriter {
 public:
  DomainWriter(const StateMachine& machine, Code& code, CellWriter& cells, FpgaState& state,
               Fanout& fanout);

  /// The domain then keeps time. `answer` is any statements to run when its alarm is due.
  void keep_time(std::size_t domain, ir::Body answer = {});
  DomainTime time_of(std::size_t domain) const { return domains_[domain].time; }
  /// The domains that keep time.
  std::vector<std::size_t> timed_domains() const;
  void add_memory_reader(std::size_t memory, Task task) { memory_readers_[memory].insert(task); }

  /// Statements that make a register's tasks pending if they have something to do.
  ir::Body plan_commit(std::size_t number, const ir::Expr& is_asleep = 0);
  ir::Body plan_write(std::size_t number);
  /// A statement that counts a change which no register shows.
  ir::Body note_upset() const {
    return ir::set(ir::slot(upsets_slot_), ir::slot(upsets_slot_) + 1);
  }

  /// Once all readers are known: a function for each domain, and those for events and levels.
  void write(ir::Module& module);

  /// A statement that makes one of its edges.
  static ir::Body clock(std::size_t domain);
  ir::Expr enable_of(std::size_t domain) { return code_.gather(machine_.domains[domain].enable); }
  ir::Expr has_events() const { return events_.any_pending(); }
  ir::Expr has_commits(std::size_t domain) const { return domains_[domain].commits.any_pending(); }

 private:
  struct Domain {
    Worklist commits;
    DomainTime time;
    std::size_t level_slot = 0;  ///< Of a derived clock, as it was after its last edge.
    bool keeps_time = false;
    ir::Body alarm;
  };

  /// The numbers of a register's tasks.
  struct Commit {
    std::size_t clocked = 0;
    std::size_t loaded = 0;
  };

  ir::Body note_wrap(const StateMachine::Register& each);
  void write_commits();
  void write_port(std::size_t number);
  void write_domain(std::size_t number, ir::Module& module);

  const StateMachine& machine_;
  Code& code_;
  CellWriter& cells_;
  Fanout& fanout_;
  Worklist events_;
  std::size_t wrapped_slot_;
  std::size_t upsets_slot_;
  std::vector<Domain> domains_;
  std::vector<Commit> commits_;           ///< For each register.
  std::vector<std::size_t> write_tasks_;  ///< For each write port.
  std::vector<std::set<Task>> memory_readers_;
  std::size_t wrapping_ = 0;  ///< The number of registers whose wraps are noted.
};

}  // namespace gamechip::hdl
