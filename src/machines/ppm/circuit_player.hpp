// A player circuit as a Player, with no chip around it.
#pragma once

#include <memory>

#include "games/player.hpp"
#include "games/ppm/game.hpp"
#include "machines/player_circuit.hpp"
#include "machines/ppm/socket.hpp"

namespace gamechip::ppm {

const PlayerSocket& player_socket();

/// The C++ rules stand in for the scoring blocks.
class CircuitPlayer final : public CircuitPlayerOf<Game> {
 public:
  explicit CircuitPlayer(std::unique_ptr<sim::Circuit> circuit, CircuitOptions options = {});

  void new_game(std::uint64_t seed) override;

 private:
  void begin_move(const View& view) override;
  std::optional<Move> continue_move(const View& view) override;
  void tell_of(const ScoredPlay& play, Seat seat);
  void score_every_play(const Situation& now);
  void write_effect(Effect effect) const;

  SocketWires wires_;
  sim::Feedback scoring_;
  std::size_t plays_told_ = 0;
};

}  // namespace gamechip::ppm
