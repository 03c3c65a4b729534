// A player's circuit, running in a confined process.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hdl/native/child/mailbox.hpp"
#include "hdl/native/confined_process.hpp"
#include "hdl/native/program.hpp"
#include "sim/remote_circuit.hpp"

namespace gamechip::hdl {

/// Its whole state lies in memory that both processes share, and so its nets are plain memory.
/// After the process has died or hung, the next power_on() starts another.
class ConfinedCircuit final : public sim::RemoteCircuit {
 public:
  using Terms = ConfinedProcess::Terms;

  /// Throws ComputerFault if the process cannot be started.
  ConfinedCircuit(std::shared_ptr<const Program> program, Terms terms);

  pid_t process_id() const { return process_.id(); }

  void settle() override;
  void clock() override { clock_and_compare(); }
  bool clock_and_compare() override;
  std::uint64_t run(std::uint64_t most, const sim::Watch& watch) override;

  void power_on() override;
  void post_clock() override;
  std::uint64_t clock_through(const sim::Wait& wait) override;

 private:
  using Word = child::Word;

  void request(Word most_clocks, Word foresee);
  void describe(const sim::Feedback& feedback);
  Word slot_of(sim::Signal signal) const;
  /// The state after that many clocks, of which 0 is the present one.
  std::span<Word> state(std::size_t clocks = 0) const;

  std::shared_ptr<const Program> program_;
  std::size_t most_foreseen_;
  ConfinedProcess process_;
  child::Mailbox* box_;

  std::vector<Word> at_power_on_;
  std::vector<Word> settled_;  ///< The state when it was last known to be settled, if it still is.
  std::size_t posted_ = 0;
  // While the inputs stay, clocks are worked out ahead, more of them each time.
  std::size_t foreseen_ = 0;
  std::size_t foreseen_used_ = 0;
};

}  // namespace gamechip::hdl
