// Builds a player's circuit again, on a thread of its own, whenever its files are saved.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "games/player_spec.hpp"
#include "lab/design.hpp"
#include "panel/game/player_circuits.hpp"

namespace gamechip::panel {

class CircuitBuilder final : public Builder<CircuitMaker> {
 public:
  /// Builds the player once, and throws Error if that fails. Without a machine, the circuit's ports
  /// choose one.
  CircuitBuilder(const Machine* machine, const std::string& player);

  const Machine& machine() const { return *machine_; }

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
  std::jthread thread_;
};

/// Builds and watches each value of the settings that names a circuit's files. Returns their
/// machine, which is `machine` unless that is null. Throws Error.
const Machine* watch_circuits(PlayerCircuits& circuits, const Machine* machine,
                              const std::map<std::string, std::string>& settings);

}  // namespace gamechip::panel
