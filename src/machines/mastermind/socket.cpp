#include "machines/mastermind/socket.hpp"

namespace gamechip::mastermind {

const SocketLayout<SocketWires>& SocketWires::layout() {
  static const SocketLayout<SocketWires> layout{{
      {"clear", &SocketWires::clear},
      {"my_turn", &SocketWires::my_turn},
      {"count", &SocketWires::count},
      {"row", &SocketWires::row},
      {"row_guess", &SocketWires::row_guess},
      {"row_rr", &SocketWires::row_rr},
      {"row_rw", &SocketWires::row_rw},
      {"guess", &SocketWires::guess, "machine_guess"},
      {"played", &SocketWires::played},
  }};
  return layout;
}

Clue SocketWires::read_row() const {
  return {from_octal(row_guess.read()), {row_rr.value(), row_rw.value()}};
}

void SocketWires::write_row(const Clue& clue) const {
  row_guess.write(to_octal(clue.guess));
  row_rr.write(clue.hint.right_place);
  row_rw.write(clue.hint.wrong_place);
}

}  // namespace gamechip::mastermind
