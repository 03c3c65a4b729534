// A C++ player in one of the chip's sockets.
#pragma once

#include <memory>
#include <vector>

#include "games/player.hpp"
#include "games/ppm/game.hpp"
#include "machines/ppm/socket.hpp"

namespace gamechip::ppm {

/// It builds the player's view from the socket's wires alone, and answers on them as a circuit
/// would.
class SeatedPlayer final : public sim::Component {
 public:
  SeatedPlayer(const sim::Circuit& chip, Seat seat, std::unique_ptr<Player<Game>> player,
               std::uint64_t seed);

  Duration update(Duration now) override;
  bool wants_clock() const override { return wires_.scored.high(); }
  void clock() override { plays_.push_back(wires_.read_scored_play(seat_)); }

 private:
  SocketWires wires_;
  Seat seat_;
  std::unique_ptr<Player<Game>> player_;
  Random seeds_;
  bool in_game_ = false;
  std::vector<ScoredPlay> plays_;
  std::optional<Move> decision_;
};

}  // namespace gamechip::ppm
