// A C++ player in one of the chip's sockets.
#pragma once

#include <vector>

#include "games/ppm/game.hpp"
#include "machines/ppm/socket.hpp"
#include "machines/seating.hpp"

namespace gamechip::ppm {

/// It builds the player's view from the socket's wires alone, and answers on them as a circuit
/// would.
class SeatedPlayer final : public sim::Component {
 public:
  SeatedPlayer(const sim::Circuit& chip, PlayerAdapter<Game> player, Seat seat);

  Duration update(Duration now) override;
  bool wants_clock() const override { return wires_.scored.high(); }
  void clock() override { plays_.push_back(wires_.read_scored_play(seat_)); }

 private:
  SocketWires wires_;
  Seat seat_;
  PlayerAdapter<Game> player_;
  std::vector<ScoredPlay> plays_;
  std::optional<Move> decision_;
};

}  // namespace gamechip::ppm
