// A breaker circuit as a Player, with no chip around it.
#pragma once

#include <memory>

#include "games/mastermind/game.hpp"
#include "games/player.hpp"
#include "machines/mastermind/socket.hpp"

namespace gamechip::mastermind {

/// Throws InputError unless this is the machine's own game.
void require_machine_game(const View& view);

/// Plays the chip's part at the socket, with the view's clues standing in for the RAM.
class CircuitPlayer final : public Player<Game> {
 public:
  explicit CircuitPlayer(std::unique_ptr<sim::Circuit> circuit);

  void new_game(std::uint64_t seed) override;
  Code choose(const View& view) override;

  /// For plugging into a chip instead. This ends the player.
  std::unique_ptr<sim::Circuit> take_circuit() && { return std::move(circuit_); }

 private:
  void clock(Clues ram);

  std::unique_ptr<sim::Circuit> circuit_;
  SocketWires wires_;
};

}  // namespace gamechip::mastermind
