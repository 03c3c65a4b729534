// The breaker's socket, from either side; docs/machines/mastermind.md gives its contract.
#pragma once

#include <cstdint>

#include "games/mastermind/clues.hpp"
#include "machines/player_socket.hpp"
#include "machines/socket.hpp"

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

/// The socket's wires, named as the breaker's ports are. It has no `tick`.
struct SocketWires : ControlWires {
  static const SocketLayout<SocketWires>& layout();

  Clue read_row() const;
  void write_row(const Clue& clue) const;

  sim::Signal count;
  sim::Signal row, row_guess, row_rr, row_rw;
  sim::Signal guess, played;
};

const PlayerSocket& player_socket();

}  // namespace gamechip::mastermind
