#include "lab/ports.hpp"

#include <algorithm>

#include "hdl/netlist/graph.hpp"
#include "support/text/text.hpp"

namespace gamechip::lab {
namespace {

using Direction = sim::Net::Direction;

/// In the language of the file.
std::string declaration(const SocketPort& port, const hdl::Place& place) {
  const int high = port.lowest_bit + port.width - 1;
  if (hdl::language_of(place.file) == hdl::Language::kVhdl) {
    return fmt::format(
        "`{} : {} std_logic{}`", port.name, port.is_input() ? "in" : "out",
        port.width == 1 ? "" : fmt::format("_vector({} downto {})", high, port.lowest_bit));
  }
  return fmt::format("`{} {}{}`", port.is_input() ? "input" : "output",
                     port.width == 1 ? "" : fmt::format("[{}:{}] ", high, port.lowest_bit),
                     port.name);
}

std::optional<std::string> misfit(const hdl::Netlist::Wire& wire, const SocketPort& port) {
  if (wire.name != port.name) {
    return fmt::format("the port `{}` must be `{}`: letter case counts in Verilog", wire.name,
                       port.name);
  }
  if (wire.direction != port.direction || wire.is_inout) {
    return fmt::format("the port `{}` must be an {}", port.name,
                       port.is_input() ? "input" : "output");
  }
  if (std::ssize(wire.bits) != port.width) {
    return fmt::format("the port `{}` has {}, but the socket's has {}", port.name,
                       count_of(wire.bits.size(), "bit"), port.width);
  }
  return std::nullopt;
}

std::string advice_on_input(const std::string& name, const PlayerSocket& socket) {
  const std::string lower = to_lower(name);
  const auto has = [&](const char* part) { return lower.find(part) != std::string::npos; };
  if (has("rst") || has("reset") || has("clr")) return "the socket's reset is `clear`, active high";
  if (has("clk") || has("clock")) return "the socket's clock is `clk`";
  std::vector<std::string> inputs;
  for (const SocketPort& port : socket.ports) {
    if (port.is_input()) inputs.push_back(fmt::format("`{}`", port.name));
  }
  return "remove it, or rename it to one of " + join_words(inputs, "or");
}

}  // namespace

hdl::Problems port_faults(const hdl::Netlist& netlist, const hdl::Unit& top,
                          const PlayerSocket& socket) {
  hdl::Problems problems;
  for (const SocketPort& port : socket.ports) {
    const hdl::Netlist::Wire* found = nullptr;
    for (const hdl::Netlist::Wire& wire : netlist.wires) {
      if (wire.direction == Direction::kInternal || !equal_ignoring_case(wire.name, port.name))
        continue;
      if (found == nullptr || wire.name == port.name) found = &wire;
    }
    if (found == nullptr && !port.optional) {
      problems.push_back({"port", top.place,
                          fmt::format("`{}` has no output `{}`", top.name, port.name),
                          fmt::format("add {}: {}", declaration(port, top.place), port.meaning)});
    }
    if (found == nullptr) continue;
    if (const std::optional<std::string> message = misfit(*found, port)) {
      problems.push_back(
          {"port", found->place, *message, "declare it as " + declaration(port, top.place)});
    }
  }
  return problems;
}

hdl::Problems drop_strange_ports(hdl::Netlist& netlist, const PlayerSocket& socket) {
  std::vector<const hdl::Netlist::Wire*> inputs;
  for (hdl::Netlist::Wire& wire : netlist.wires) {
    if (wire.direction == Direction::kInternal || socket.find(to_lower(wire.name)) != nullptr)
      continue;
    if (wire.direction == Direction::kInput) inputs.push_back(&wire);
    wire.direction = Direction::kInternal;
  }

  hdl::Problems problems;
  const std::vector<bool> live = hdl::live_bits(netlist);
  for (const hdl::Netlist::Wire* wire : inputs) {
    const bool used = std::ranges::any_of(wire->bits, [&](hdl::Bit bit) { return live[bit]; });
    problems.push_back({"port", wire->place,
                        fmt::format("the socket has no input `{}`", wire->name),
                        advice_on_input(wire->name, socket),
                        used ? hdl::Problem::Severity::kError : hdl::Problem::Severity::kWarning});
  }
  return problems;
}

}  // namespace gamechip::lab
