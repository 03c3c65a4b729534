// The breaker's socket, from either side; docs/mastermind.md gives its contract.
#pragma once

#include <cstdint>

#include "games/mastermind/clues.hpp"
#include "sim/plug.hpp"

namespace gamechip::mastermind {

/// A breaker forfeits if it has not guessed after this many clocks.
inline constexpr int kDecisionClocks = 1'000'000;

/// A code of the machine's game as the chip holds it, in three bits for each digit, and back.
constexpr std::uint32_t to_octal(Code code) {
  return code.digit(3) << 9 | code.digit(2) << 6 | code.digit(1) << 3 | code.digit(0);
}
constexpr Code from_octal(std::uint64_t bits) {
  Code code;
  for (int shift = 9; shift >= 0; shift -= 3)
    code = code.followed_by(static_cast<int>(bits >> shift & 7));
  return code;
}

/// Which port of mastermind_core each port of a breaker meets.
sim::Socket breaker_socket();

/// The socket's wires, named as the breaker's ports are.
struct SocketWires {
  /// At a breaker circuit. Those that it leaves out are unconnected.
  static SocketWires of_player(const sim::Circuit& player);
  static SocketWires of_chip(const sim::Circuit& chip);

  Clue read_row() const;
  void write_row(const Clue& clue) const;

  sim::Signal clear, my_turn, count;
  sim::Signal row, row_guess, row_rr, row_rw;
  sim::Signal guess, played;
};

}  // namespace gamechip::mastermind
