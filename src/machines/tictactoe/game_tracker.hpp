// Follows the game on the chip by its cell registers.
#pragma once

#include "games/tictactoe/solver.hpp"
#include "machines/duel/game_tracker.hpp"
#include "machines/tictactoe/socket.hpp"

namespace gamechip::tictactoe {

class GameTracker final : public duel::GameTracker<Game> {
 public:
  explicit GameTracker(const sim::Circuit& chip);

  duel::Sides sides() const override;
  const SocketWires& wires() const { return wires_; }
  /// The cell that a person has picked, and has yet to enter.
  std::optional<int> picked() const;

 private:
  void read_chip() override;

  SocketWires wires_;
  sim::Signal user_, two_players_, picked_, target_;
  bool crosses_started_ = false;
};

}  // namespace gamechip::tictactoe
