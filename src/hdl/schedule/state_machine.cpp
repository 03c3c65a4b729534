#include "hdl/schedule/state_machine.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl {
namespace {

class StateMachineBuilder {
 public:
  StateMachineBuilder(Netlist netlist, Clocks clocks)
      : machine_{std::move(netlist), std::move(clocks)}, netlist_(machine_.netlist) {}

  StateMachine build() && {
    break_loops(netlist_);
    for (const Netlist::Cell& cell : netlist_.cells) {
      const bool inverts = cell.op->type == "$not" || cell.op->type == "$logic_not";
      if (inverts && cell.a.size() == 1) inverse_of_[cell.y.front()] = cell.a.front();
    }
    add_registers(std::exchange(netlist_.flip_flops, {}));
    for (std::size_t memory = 0; memory < netlist_.memories.size(); ++memory) {
      for (const Netlist::Memory::Write& write :
           std::exchange(netlist_.memories[memory].writes, {}))
        add_write(memory, write);
    }
    for (Netlist::Wire& wire : netlist_.wires) {
      if (wire.direction == sim::Net::Direction::kOutput) wire.bits = copy_of(wire.bits);
    }
    for (Clocks::Source& source : machine_.clocks.sources) {
      if (source.enable != kOne) source.enable = copy_of({source.enable}).front();
    }
    connect_domains();
    return std::move(machine_);
  }

 private:
  Bits copy_of(const Bits& bits) { return netlist_.add_cell("$pos", bits.size(), bits); }

  std::optional<std::size_t> domain_of(Netlist::Clock clock) {
    for (; inverse_of_.contains(clock.bit); clock.rising = !clock.rising)
      clock.bit = inverse_of_[clock.bit];
    if (is_constant(clock.bit)) return std::nullopt;
    const auto [found, is_new] = domains_.try_emplace({clock.bit, clock.rising}, domains_.size());
    if (is_new) machine_.domains.push_back({clock});
    return found->second;
  }

  void add_registers(std::span<const Netlist::FlipFlop> flip_flops) {
    while (!flip_flops.empty()) {
      std::size_t width = 1;
      while (width < std::min(kWordBits, flip_flops.size()) &&
             flip_flops[width].word == flip_flops.front().word)
        ++width;
      add_register(flip_flops.first(width));
      flip_flops = flip_flops.subspan(width);
    }
  }

  void add_register(std::span<const Netlist::FlipFlop> flip_flops) {
    const Netlist::FlipFlop& first = flip_flops.front();
    StateMachine::Register added{.domain = domain_of(first.clock), .load = first.reset};
    Bits d;
    Bits loaded;
    for (const Netlist::FlipFlop& flip_flop : flip_flops) {
      added.initial |= std::uint64_t{flip_flop.initial ? 1U : 0U} << added.q.size();
      added.q.push_back(flip_flop.q);
      d.push_back(added.domain ? flip_flop.d : flip_flop.q);
      loaded.push_back(flip_flop.reset_value);
    }
    if (!first.reset_level) added.load = inverse(first.reset);
    added.next = added.load == kZero ? copy_of(d)
                                     : netlist_.add_cell("$mux", d.size(), d, loaded, {added.load});
    machine_.registers.push_back(std::move(added));
  }

  Bit inverse(Bit bit) {
    if (is_constant(bit)) return bit == kOne ? kZero : kOne;
    const auto [found, is_new] = inverses_.try_emplace(bit);
    if (is_new) found->second = netlist_.add_cell("$not", 1, {bit}).front();
    return found->second;
  }

  void add_write(std::size_t memory, const Netlist::Memory::Write& write) {
    const std::optional<std::size_t> domain = domain_of(write.clock);
    if (!domain) return;
    const Bits address = write.address.empty() ? Bits{kZero} : write.address;
    machine_.writes.push_back(
        {memory, *domain, copy_of(address), copy_of(write.data), copy_of(write.enable)});
  }

  void connect_domains() {
    const std::vector<bool> is_read = read_bits();
    const std::vector<Clocks::Source>& sources = machine_.clocks.sources;
    for (StateMachine::Domain& domain : machine_.domains) {
      const auto source = std::ranges::find(sources, domain.clock.bit, &Clocks::Source::bit);
      if (source != sources.end() && !is_read[source->bit]) {
        domain.source = source - sources.begin();
      } else {
        domain.clock.bit = copy_of({domain.clock.bit}).front();
      }
    }
  }

  std::vector<bool> read_bits() const {
    std::vector<bool> is_read(netlist_.bit_count);
    for (const Netlist::Cell& cell : netlist_.cells) {
      for (const Bit bit : cell.inputs()) is_read[bit] = true;
    }
    return is_read;
  }

  StateMachine machine_;
  Netlist& netlist_;
  std::map<std::pair<Bit, bool>, std::size_t> domains_;
  std::map<Bit, Bit> inverse_of_;  ///< The input of each of the design's inverters.
  std::map<Bit, Bit> inverses_;    ///< The output of each inverter that has been added.
};

}  // namespace

StateMachine make_state_machine(Netlist netlist, Clocks clocks) {
  return StateMachineBuilder(std::move(netlist), std::move(clocks)).build();
}

}  // namespace gamechip::hdl
