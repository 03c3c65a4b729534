// A C++ player in the breaker's socket.
#pragma once

#include <memory>
#include <optional>

#include "games/mastermind/game.hpp"
#include "games/player.hpp"
#include "machines/mastermind/socket.hpp"

namespace gamechip::mastermind {

/// It reads the game from the RAM through the socket, a row a clock, and answers as a circuit
/// would.
class SeatedPlayer final : public sim::Component {
 public:
  SeatedPlayer(const sim::Circuit& chip, std::unique_ptr<Player<Game>> player, std::uint64_t seed);

  Duration update(Duration now) override;
  bool wants_clock() const override { return wires_.my_turn.high() && !guess_; }
  void clock() override { row_is_fetched_ = true; }

 private:
  SocketWires wires_;
  std::unique_ptr<Player<Game>> player_;
  Random seeds_;
  bool in_game_ = false;
  bool row_is_fetched_ = false;
  View view_;
  std::optional<Code> guess_;
};

}  // namespace gamechip::mastermind
