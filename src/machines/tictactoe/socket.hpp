// The player socket of tic-tac-toe, from either side; docs/machines/tictactoe.md gives its
// contract.
#pragma once

#include <optional>

#include "games/tictactoe/game.hpp"
#include "machines/duel/socket.hpp"

namespace gamechip::tictactoe {

/// The socket's wires, named as the player's ports are.
struct SocketWires : ControlWires {
  static const SocketLayout<SocketWires>& layout();

  Position read_position() const;
  void write_position(Position position) const;

  /// The player's decision, if it gives one. Throws Forfeit if that is not an empty cell.
  std::optional<Move> read_decision(Position position) const;

  sim::Signal mine, theirs, moves;
  sim::Signal choice, played;
};

const PlayerSocket& player_socket();

class CircuitPlayer final : public duel::CircuitPlayer<Game, SocketWires> {
 public:
  using duel::CircuitPlayer<Game, SocketWires>::CircuitPlayer;

  void new_game(std::uint64_t seed) override;

 private:
  void begin_move(const Position& position) override;
  std::optional<Move> continue_move(const Position& position) override;
};

class SeatedPlayer final : public duel::SeatedPlayer<Game, SocketWires> {
 public:
  using duel::SeatedPlayer<Game, SocketWires>::SeatedPlayer;

 private:
  void answer(const SocketWires& wires, PlayerAdapter<Game>& player) override;
};

}  // namespace gamechip::tictactoe
