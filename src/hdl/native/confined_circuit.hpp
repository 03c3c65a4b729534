// A compiled netlist, running in a process that can do nothing but compute.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "hdl/native/child/mailbox.hpp"
#include "hdl/native/program.hpp"
#include "sim/remote_circuit.hpp"
#include "support/process/descriptor.hpp"
#include "support/process/process.hpp"

namespace gamechip::hdl {

/// Its whole state lies in memory that both processes share, and so its nets are plain memory.
/// After the process has died or hung, the next power_on() starts another.
class ConfinedCircuit final : public sim::RemoteCircuit {
 public:
  struct Terms {
    bool must_confine = false;  ///< Refuse to run where the kernel cannot filter system calls.
    Duration patience = std::chrono::minutes(5);  ///< Processor time for any one request.
    /// What a method throws when the process has crashed or hung. If the process is killed or
    /// stopped from outside, the method throws ComputerFault instead.
    std::exception_ptr crash =
        std::make_exception_ptr(Failure("the simulation crashed, or stopped answering"));
  };

  /// Throws ComputerFault if the process cannot be started.
  ConfinedCircuit(std::shared_ptr<const Program> program, Terms terms);

  pid_t process_id() const { return process_ ? process_->id() : 0; }

  void settle() override;
  void clock() override { clock_and_compare(); }
  bool clock_and_compare() override;
  std::uint64_t run(std::uint64_t most, const sim::Watch& watch) override;

  void power_on() override;
  void post_clock() override;
  std::uint64_t clock_through(const sim::Wait& wait) override;

 private:
  using Word = child::Word;

  struct Unmap {
    std::size_t bytes;
    void operator()(child::Mailbox* box) const;
  };

  void start();
  std::optional<char> receive();
  void request(Word most_clocks, Word foresee);
  void describe(const sim::Feedback& feedback);
  Word slot_of(sim::Signal signal) const;
  /// The state after that many clocks, of which 0 is the present one.
  std::span<Word> state(std::size_t clocks = 0) const;

  std::shared_ptr<const Program> program_;
  Terms terms_;
  std::size_t most_foreseen_;
  Descriptor memory_;
  std::unique_ptr<child::Mailbox, Unmap> box_;
  Descriptor socket_;
  std::optional<Process> process_;

  std::vector<Word> at_power_on_;
  std::vector<Word> settled_;  ///< The state when it was last known to be settled, if it still is.
  std::size_t posted_ = 0;
  // While the inputs stay, clocks are worked out ahead, more of them each time.
  std::size_t foreseen_ = 0;
  std::size_t foreseen_used_ = 0;
};

}  // namespace gamechip::hdl
