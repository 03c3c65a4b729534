// A player circuit as a Player, with no chip around it.
#pragma once

#include <memory>

#include "games/player.hpp"
#include "games/ppm/game.hpp"
#include "machines/ppm/socket.hpp"

namespace gamechip::ppm {

/// Plays the chip's part at the socket, with `tick` high on every clock and the C++ rules standing
/// in for the scoring blocks.
class CircuitPlayer final : public Player<Game> {
 public:
  explicit CircuitPlayer(std::unique_ptr<sim::Circuit> circuit);

  void new_game(std::uint64_t seed) override;
  Move choose(const View& view) override;

  /// For plugging into a chip instead. This ends the player.
  std::unique_ptr<sim::Circuit> take_circuit() && { return std::move(circuit_); }

 private:
  void tell_of(const ScoredPlay& play, Seat seat);
  Move await_decision(const Situation& now);
  void answer_probe(const Situation& now, std::optional<Move> probe);
  void write_effect(Effect effect) const;
  void settle_and_clock();

  std::unique_ptr<sim::Circuit> circuit_;
  SocketWires wires_;
  std::size_t plays_told_ = 0;
};

}  // namespace gamechip::ppm
