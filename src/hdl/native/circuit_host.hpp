// A confined process that runs copies of one player's circuit.
#pragma once

#include <exception>
#include <memory>
#include <span>
#include <vector>

#include "hdl/native/child/mailbox.hpp"
#include "hdl/native/confined_process.hpp"
#include "hdl/native/program.hpp"

namespace gamechip::hdl {

/// Each copy is a lane of the shared memory, which child/mailbox.hpp lays out. A round trip to the
/// process takes as long as thousands of clocks, so one trip serves every lane that has posted a
/// request. One thread at a time may use a host.
class CircuitHost {
 public:
  struct Lane {
    std::size_t number = 0;
    child::Request* request = nullptr;
    child::Word* queue = nullptr;
    child::Word* states = nullptr;  ///< The present state, and then the foreseen ones.
  };

  /// Enough lanes to make the round trips cheap, or fewer if the circuit's state is large.
  static std::size_t useful_lanes(const Program& program);

  /// Throws ComputerFault if the process cannot be started.
  CircuitHost(std::shared_ptr<const Program> program, ConfinedProcess::Terms terms,
              std::size_t lanes);

  const Layout& layout() const { return program_->layout; }
  pid_t process_id() const { return process_.id(); }
  bool is_shared() const { return most_lanes_ > 1; }
  /// The number of foreseen states for which a lane has room.
  std::size_t most_foreseen() const { return most_foreseen_; }

  /// A lane whose registers and memories are as at power-on. The host must have room for it.
  Lane add_lane();
  /// Drops the lane's request, and puts its registers and memories as at power-on. Starts another
  /// process if the last one has died.
  void reset(const Lane& lane);
  /// Returns when the process has served the lane's request. If the process crashes or hangs, only
  /// the lane that it was serving is at fault. For that lane, this throws the crash until reset().
  void await(const Lane& lane);

 private:
  Lane lane_at(std::size_t number) const;
  std::size_t first_posted_from(std::size_t number) const;
  child::Mailbox& mailbox() const { return *static_cast<child::Mailbox*>(process_.memory()); }

  std::shared_ptr<const Program> program_;
  std::size_t most_lanes_;
  std::size_t most_foreseen_;
  std::size_t lanes_offset_;
  std::size_t lane_words_;
  ConfinedProcess process_;
  std::vector<child::Word> at_power_on_;
  std::vector<std::exception_ptr> crashes_;  ///< One for each lane so far; null if it is sound.
};

}  // namespace gamechip::hdl
