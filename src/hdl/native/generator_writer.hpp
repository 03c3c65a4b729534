// The code by which a generator falls asleep and catches up; see schedule/generators.hpp.
#pragma once

#include <string>

#include "hdl/native/domain_writer.hpp"
#include "hdl/schedule/generators.hpp"

namespace gamechip::hdl {

class GeneratorWriter : public Sleeper {
 public:
  GeneratorWriter(const StateMachine& machine, Generator generator, Code& code, DomainTime time);

  /// The bits that are stale while it sleeps, a word at a time.
  std::vector<Bits> words() const;
  /// The bits at whose change it must wake.
  Bits steady() const;

  /// It takes a copy of the registers through some edges.
  ir::Function catch_up_function() const;
  /// Statements that put it to sleep if nothing looks, and plan its commits if not.
  ir::Body try_to_sleep(DomainWriter& domains) const;
  /// Statements for the task `running`, which end any sleep.
  ir::Body wake(const DomainWriter& domains, Fanout& fanout, Task running) const;

 private:
  std::string function_name() const;
  /// One edge, on locals that hold its registers and then its inputs.
  ir::Body step(const std::vector<ir::Expr>& copy) const;

  const StateMachine& machine_;
  Generator generator_;
  Code& code_;
  std::size_t inputs_slot_;   ///< The inputs as they were when it fell asleep.
  std::size_t results_slot_;  ///< The registers, once they have caught up.
};

}  // namespace gamechip::hdl
