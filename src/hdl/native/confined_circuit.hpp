// A player's circuit, running in a confined process.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "hdl/native/circuit_host.hpp"
#include "sim/remote_circuit.hpp"

namespace gamechip::hdl {

/// Its whole state lies in memory that both processes share, and so its nets are plain memory.
/// After the process has died or hung, the next power_on() starts another.
class ConfinedCircuit final : public sim::RemoteCircuit {
 public:
  using Terms = ConfinedProcess::Terms;

  /// In a process of its own. Throws ComputerFault if that cannot be started.
  ConfinedCircuit(std::shared_ptr<const Program> program, Terms terms);
  /// In the host's next lane. Where the host has several, the circuit's only nets are its ports.
  explicit ConfinedCircuit(std::shared_ptr<CircuitHost> host);

  pid_t process_id() const { return host_->process_id(); }

  void settle() override;
  void clock() override { clock_and_compare(); }
  bool clock_and_compare() override;
  std::uint64_t run(std::uint64_t most, const sim::Watch& watch) override;

  void power_on() override;
  void post_clocks(std::uint64_t count) override;
  void post_wait(const sim::Wait& wait) override;
  std::uint64_t finish_wait() override;

 private:
  using Word = child::Word;

  void post(Word most_clocks, unsigned foresee);
  void describe(const sim::Feedback& feedback);
  unsigned slot_of(sim::Signal signal) const;
  /// The state after that many clocks, of which 0 is the present one.
  std::span<Word> state(std::size_t clocks = 0) const;

  std::shared_ptr<CircuitHost> host_;
  const Layout& layout_;
  CircuitHost::Lane lane_;

  std::vector<Word> settled_;  ///< The state when it was last known to be settled, if it still is.
  unsigned queued_ = 0;
  std::uint64_t most_clocks_ = 0;  ///< Of the posted wait.
  // While the inputs stay, clocks are worked out ahead, more of them each time.
  std::size_t foreseen_ = 0;
  std::size_t foreseen_used_ = 0;
};

}  // namespace gamechip::hdl
