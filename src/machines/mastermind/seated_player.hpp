// A C++ player in the breaker's socket.
#pragma once

#include <optional>

#include "games/mastermind/game.hpp"
#include "machines/mastermind/socket.hpp"
#include "machines/seating.hpp"

namespace gamechip::mastermind {

/// It reads the game from the RAM through the socket, a row a clock, and answers as a circuit
/// would.
class SeatedPlayer final : public sim::Component {
 public:
  SeatedPlayer(const sim::Circuit& chip, PlayerAdapter<Game> player);

  Duration update(Duration now) override;
  bool wants_clock() const override { return wires_.my_turn.high() && !guess_; }
  void clock() override { row_is_fetched_ = true; }

 private:
  SocketWires wires_;
  PlayerAdapter<Game> player_;
  bool row_is_fetched_ = false;
  View view_;
  std::optional<Code> guess_;
};

}  // namespace gamechip::mastermind
