// The player socket of Ppm, from either side; docs/machines/ppm.md gives its contract.
#pragma once

#include <optional>

#include "games/ppm/view.hpp"
#include "machines/socket.hpp"

namespace gamechip::ppm {

/// Which port of ppm_core each port of a player meets.
sim::Socket socket_of(Seat seat);

/// The socket's wires, named as the player's ports are.
struct SocketWires : ControlWires {
  /// At a player circuit. Those that it leaves out are unconnected.
  static SocketWires of_player(const sim::Circuit& player);
  static SocketWires of_chip(const sim::Circuit& chip, Seat seat);

  /// The game as the socket shows it to the player in `seat`, with `mover` to move.
  Situation read_situation(Seat seat, Seat mover) const;
  void write_situation(const Situation& situation, Seat seat) const;

  /// While `scored` is high.
  ScoredPlay read_scored_play(Seat seat) const;

  /// The play on `sel` and `add`, if `sel` is one-hot.
  std::optional<Move> selected_play() const;
  /// The player's decision, if it gives one. Throws Forfeit if that breaks the socket's rules.
  std::optional<Move> read_decision() const;
  void write_decision(std::optional<Move> move) const;

  sim::Signal rd, r1d, r2d, disp, my_points, their_points;
  sim::Signal brwd, nsd, rwd;
  sim::Signal scored, mine, psel, coderwd;
  sim::Signal sel, add, played, skip, code;
};

}  // namespace gamechip::ppm
