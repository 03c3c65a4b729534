#include "machines/mastermind/socket.hpp"

#include <array>

namespace gamechip::mastermind {
namespace {

struct Port {
  std::string_view name;
  sim::Signal SocketWires::*wire;
  std::string_view chip_port = name;
};

constexpr std::array kPorts{
    Port{"clear", &SocketWires::clear},         Port{"my_turn", &SocketWires::my_turn},
    Port{"count", &SocketWires::count},         Port{"row", &SocketWires::row},
    Port{"row_guess", &SocketWires::row_guess}, Port{"row_rr", &SocketWires::row_rr},
    Port{"row_rw", &SocketWires::row_rw},       Port{"guess", &SocketWires::guess, "machine_guess"},
    Port{"played", &SocketWires::played},
};

}  // namespace

sim::Socket breaker_socket() {
  sim::Socket socket;
  for (const Port& port : kPorts)
    socket.push_back({std::string(port.name), std::string(port.chip_port)});
  return socket;
}

SocketWires SocketWires::of_player(const sim::Circuit& player) {
  SocketWires wires;
  for (const Port& port : kPorts) {
    const auto net = player.nets().find(port.name);
    if (net != player.nets().end() && net->second.direction != sim::Net::Direction::kInternal) {
      wires.*port.wire = player.find(port.name);
    }
  }
  return wires;
}

SocketWires SocketWires::of_chip(const sim::Circuit& chip) {
  SocketWires wires;
  for (const Port& port : kPorts) wires.*port.wire = chip.signal(port.chip_port);
  return wires;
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
