// Builds a player's circuit again, on a thread of its own, whenever its files are saved.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "games/player_spec.hpp"
#include "lab/design.hpp"
#include "panel/reload/build_status.hpp"

namespace gamechip::panel {

class CircuitBuilder {
 public:
  using Result = BuildMailbox<CircuitMaker>::Result;

  /// Builds the player once, and throws Error if that fails. Without a machine, the circuit's ports
  /// choose one.
  CircuitBuilder(const Machine* machine, const std::string& player);

  const Machine& machine() const { return *machine_; }
  /// What has been built since the last call, if anything.
  std::optional<Result> take_result() { return mailbox_.take(); }

 private:
  std::vector<std::filesystem::path> paths_to_watch() const;
  void rebuild(const std::stop_token& stop);
  Result build(const std::stop_token& stop);

  // Once the thread has started, only it uses these four.
  PlayerSpec player_;
  hdl::Sources sources_;
  bool readable_ = true;
  std::string identity_;  // Of the last good design.

  const Machine* machine_;
  BuildMailbox<CircuitMaker> mailbox_;
  std::jthread thread_;
};

}  // namespace gamechip::panel
