#include "project/inspection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace gamechip::project {
namespace {

std::string meaning_of(const Port& port) {
  const char* direction = port.direction() == PortBit::Direction::kInput    ? "Input"
                          : port.direction() == PortBit::Direction::kOutput ? "Output"
                                                                            : "Input and output";
  const boards::Pin* first = port.bits.front().pin;
  const boards::Pin* last = port.bits.back().pin;
  if (first == nullptr || last == nullptr) return direction;
  return first == last ? fmt::format("{}, on {}", direction, first->label)
                       : fmt::format("{}, on {} to {}", direction, first->label, last->label);
}

std::string meaning_of(const hdl::Netlist::Wire& wire) {
  const char* kind = wire.is_register ? "Register" : "Wire";
  if (wire.place.line == 0) return kind;
  return fmt::format("{}, {}:{}", kind, std::filesystem::path(wire.place.file).filename().native(),
                     wire.place.line);
}

}  // namespace

std::vector<Project::Signal> list_signals(const hdl::Netlist& netlist, const Pinout& pinout,
                                          const Hookup& hookup) {
  std::set<hdl::Bit> clocks;
  for (const auto& [bit, hz] : hookup.clocks) {
    if (bit != nullptr) clocks.insert(netlist.port(bit->pad.port)->bits[bit->pad.bit]);
  }
  const auto is_clock = [&](const hdl::Netlist::Wire& wire) {
    return wire.bits.size() == 1 && clocks.contains(wire.bits.front());
  };

  std::vector<Project::Signal> signals;
  for (const Port& port : pinout.ports()) {
    if (!is_clock(*netlist.port(port.name))) signals.push_back({port.name, meaning_of(port)});
  }
  std::vector<const hdl::Netlist::Wire*> inner;
  for (const hdl::Netlist::Wire& wire : netlist.wires) {
    if (wire.direction == sim::Net::Direction::kInternal && !wire.is_inout && !is_clock(wire))
      inner.push_back(&wire);
  }
  std::ranges::stable_sort(inner, {},
                           [](const hdl::Netlist::Wire* wire) { return wire->place.line; });
  for (const hdl::Netlist::Wire* wire : inner) signals.push_back({wire->name, meaning_of(*wire)});
  return signals;
}

sim::Inspector Project::inspector(const sim::Board& powered) const {
  std::map<std::string, std::vector<sim::Probe>> by_instance;
  for (const auto& [path, meaning] : signals) {
    const sim::Signal signal = powered.chip().find(path);
    if (!signal) continue;
    const std::size_t dot = path.rfind('.');
    by_instance[dot == std::string::npos ? "" : path.substr(0, dot)].push_back(
        {path.substr(dot + 1), meaning, signal,
         signal.width() > 4 ? sim::Radix::kHex : sim::Radix::kBinary});
  }
  sim::Inspector inspector;
  for (auto& [instance, probes] : by_instance) {
    inspector.blocks.push_back({instance.empty() ? top : top + '.' + instance,
                                instance.empty() ? top : instance, std::move(probes)});
  }
  return inspector;
}

}  // namespace gamechip::project
