#include "hdl/netlist/pads.hpp"

#include <map>

namespace gamechip::hdl {
namespace {

using Direction = sim::Net::Direction;
using Role = Harness::Bus::Role;

class PadRing {
 public:
  PadRing(Netlist& netlist, const Harness& harness) : netlist_(netlist) {
    for (const Netlist::Wire& wire : netlist.wires) {
      if (wire.direction != Direction::kInternal) add_pads(wire);
    }
    for (const Harness::Pad& pad : harness.pulled_up) find(pad).is_pulled_up = true;
  }

  /// A bit for the outside to drive. Where two things drive one pad, the first wins.
  Bit drive(const std::optional<Harness::Pad>& name) {
    if (!name || std::exchange(find(*name).is_driven_outside, true)) return netlist_.bit_count++;
    return find(*name).outside;
  }

  Bit level_of(const Harness::Line& line) {
    if (!line.pad) return line.rest ? kOne : kZero;
    Pad& pad = find(*line.pad);
    pad.is_pulled_up = pad.is_pulled_up || line.rest;
    return pad.level;
  }

  Bit enable_of(const Harness::Line& line) { return line.pad ? find(*line.pad).enable : kZero; }

  void pull_up() {
    for (const auto& [name, pad] : pads_) {
      if (pad.is_driven_outside) continue;
      netlist_.cells.push_back({.op = find_operator("$pos"),
                                .y = {pad.outside},
                                .a = {pad.is_pulled_up ? kOne : kZero}});
    }
  }

 private:
  struct Pad {
    Bit level = kZero;
    Bit enable = kZero;   ///< The design drives the level,
    Bit outside = kZero;  ///< or else it is this.
    bool is_driven_outside = false;
    bool is_pulled_up = false;
  };

  void add_pads(const Netlist::Wire& port) {
    for (std::size_t i = 0; i < port.bits.size(); ++i) {
      Pad pad{.level = port.bits[i], .outside = port.bits[i]};
      if (port.is_inout) {
        pad.enable = port.enable.at(i);
        pad.outside = port.outside.at(i);
      } else if (port.direction == Direction::kOutput) {
        pad.enable = port.enable.at(i);
        pad.outside = netlist_.bit_count++;
        if (pad.enable != kOne)
          pad.level =
              netlist_.add_cell("$mux", 1, {pad.outside}, {pad.level}, {pad.enable}).front();
      }
      pads_[{port.name, i}] = pad;
    }
  }

  Pad& find(const Harness::Pad& name) {
    const auto found = pads_.find(name);
    if (found == pads_.end()) throw Failure("the design has no bit {} of {}", name.bit, name.port);
    return found->second;
  }

  Netlist& netlist_;
  std::map<Harness::Pad, Pad> pads_;
};

}  // namespace

Bits connect_pads(Netlist& netlist, const Harness& harness) {
  PadRing pads(netlist, harness);
  for (Netlist::Wire& wire : netlist.wires) wire.direction = Direction::kInternal;

  Bits oscillators;
  for (const Harness::Oscillator& oscillator : harness.oscillators)
    oscillators.push_back(pads.drive(oscillator.pad));
  for (const Harness::Bus& bus : harness.buses) {
    Netlist::Wire port{.name = bus.name,
                       .direction = bus.role == Role::kIn ? Direction::kInput : Direction::kOutput,
                       .is_colour = bus.is_colour};
    for (const Harness::Line& line : bus.lines) {
      port.bits.push_back(bus.role == Role::kIn    ? pads.drive(line.pad)
                          : bus.role == Role::kOut ? pads.level_of(line)
                                                   : pads.enable_of(line));
    }
    netlist.wires.push_back(std::move(port));
  }
  pads.pull_up();
  return oscillators;
}

}  // namespace gamechip::hdl
