// What every game's player socket has in common. A game adds its own wires to these three, and its
// page of the docs gives the whole contract.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/plug.hpp"

namespace gamechip {

/// A player forfeits if it has not decided after this many ticks.
inline constexpr int kDecisionTicks = 100'000;

struct ControlWires {
  sim::Signal tick;     ///< A pacing enable, which a player may use or ignore.
  sim::Signal clear;    ///< High through at least one tick before each game.
  sim::Signal my_turn;  ///< High until the player decides; then low through at least one tick.
};

/// A port of a player circuit. It is unconnected if the circuit leaves it out, even if some net
/// inside has that name.
sim::Signal port_of(const sim::Circuit& player, std::string_view name);

/// The ports of a socket, and the member of `Wires` that stands for each.
template <class Wires>
struct SocketLayout {
  struct Port {
    std::string name;
    sim::Signal Wires::* wire;
    /// The chip's port, where it has another name; empty if the chip has no use for this one.
    std::optional<std::string> chip_port;
  };

  std::vector<Port> ports;

  Wires at_player(const sim::Circuit& player) const {
    Wires wires;
    for (const Port& port : ports) wires.*port.wire = port_of(player, port.name);
    return wires;
  }

  Wires at_chip(const sim::Circuit& chip) const {
    Wires wires;
    for (const Port& port : ports) wires.*port.wire = chip.find(port.chip_port.value_or(port.name));
    return wires;
  }

  sim::Socket pins() const {
    sim::Socket socket;
    for (const Port& port : ports) {
      if (port.chip_port != "") socket.push_back({port.name, port.chip_port.value_or(port.name)});
    }
    return socket;
  }
};

}  // namespace gamechip
