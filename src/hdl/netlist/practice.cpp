#include "hdl/netlist/practice.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "hdl/netlist/faults.hpp"
#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl {
namespace {

Problem warning(std::string kind, const Place& place, std::string message, std::string fix) {
  return {std::move(kind), place, std::move(message), std::move(fix), Problem::Severity::kWarning};
}

/// Whether something is new, and there is room to report it.
template <class Key>
bool is_first(std::set<Key>& seen, const Key& key) {
  return seen.size() < kMostFaults && seen.insert(key).second;
}

bool is_single_bit(const Netlist::Cell& cell, std::string_view type, std::string_view other_type) {
  return (cell.op->type == type || cell.op->type == other_type) && cell.a.size() == 1 &&
         cell.b.size() <= 1;
}

class ClockReview {
 public:
  ClockReview(const Netlist& netlist, const Bits& oscillators) : netlist_(netlist) {
    for (const Netlist::Wire& wire : netlist.wires) {
      if (wire.direction != sim::Net::Direction::kInput) continue;
      for (const Bit bit : wire.bits) origins_[bit] = Origin::kPin;
    }
    for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops)
      origins_[flip_flop.q] = Origin::kRegister;
    for (const Bit bit : oscillators) origins_[bit] = Origin::kClock;
    for (const Netlist::Pll& pll : netlist.plls) origins_[pll.output] = Origin::kClock;
    for (const Netlist::Cell& cell : netlist.cells) {
      if (is_single_bit(cell, "$not", "$logic_not"))
        origins_[cell.y.front()] = origins_[cell.a.front()];
    }
    find_clock_gates();
  }

  /// Whether a latch is that of a clock gate, where it belongs.
  bool is_in_clock_gate(Bit q) const { return gate_enables_.contains(q); }

  void review(const Place& place, Bit clock, Problems& problems) {
    const Origin origin = origins_[clock];
    if (is_constant(clock) || origin == Origin::kClock || !is_first(seen_, clock)) return;
    const std::string name = netlist_.mention_bit(clock, "a signal");
    std::string why = "it comes from gates, and on an FPGA each of their glitches is an edge";
    if (origin == Origin::kPin)
      why = "its pin is not an oscillator's, so each bounce or spike on that pin is an edge";
    if (origin == Origin::kRegister) {
      why =
          "it comes from a register, so on an FPGA its edges are late by an unknown time, and "
          "values that cross to or from it can be missed";
    }
    problems.push_back(warning("clock", place,
                               fmt::format("{} is used as a clock, but {}", name, why),
                               "clock this with the board's clock, and make a pulse one cycle long "
                               "the condition of an `if`"));
  }

 private:
  enum class Origin : std::uint8_t { kGates, kClock, kPin, kRegister };

  /// A clock gate, such as a BUFGCE, is an AND whose other input changes only while the clock is
  /// low. It makes no glitch, so its output is a proper clock.
  void find_clock_gates() {
    std::map<Bit, Bit> inverse;
    for (const Netlist::Cell& cell : netlist_.cells) {
      if (is_single_bit(cell, "$not", "$logic_not")) inverse[cell.y.front()] = cell.a.front();
    }
    std::set<std::pair<Bit, Bit>> steady_while_high;  // An enable, and its clock.
    for (const Netlist::FlipFlop& each : netlist_.flip_flops) {
      const bool is_latch = is_constant(each.clock.bit);
      const Bit control = is_latch ? each.reset : each.clock.bit;
      const bool acts_on_high = is_latch ? each.reset_level : each.clock.rising;
      if (!acts_on_high) steady_while_high.emplace(each.q, control);
      if (acts_on_high && inverse.contains(control))
        steady_while_high.emplace(each.q, inverse[control]);
    }
    for (const Netlist::Cell& cell : netlist_.cells) {
      if (!is_single_bit(cell, "$and", "$logic_and")) continue;
      const Bit a = cell.a.front();
      const Bit b = cell.b.front();
      for (const auto& [enable, clock] : {std::pair{a, b}, {b, a}}) {
        if (origins_[clock] != Origin::kClock || !steady_while_high.contains({enable, clock}))
          continue;
        origins_[cell.y.front()] = Origin::kClock;
        gate_enables_.insert(enable);
      }
    }
  }

  const Netlist& netlist_;
  std::map<Bit, Origin> origins_;
  std::set<Bit> gate_enables_;
  std::set<Bit> seen_;
};

void review_clocks(const Netlist& netlist, ClockReview& clocks, Problems& problems) {
  for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops)
    clocks.review(flip_flop.place, flip_flop.clock.bit, problems);
  for (const Netlist::Memory& memory : netlist.memories) {
    for (const Netlist::Memory::Write& write : memory.writes)
      clocks.review(write.place, write.clock.bit, problems);
  }
}

void review_storage(const Netlist& netlist, const ClockReview& clocks, Problems& problems) {
  std::set<Place> seen;
  for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops) {
    if (clocks.is_in_clock_gate(flip_flop.q)) continue;
    const bool is_latch = is_constant(flip_flop.clock.bit) && !is_constant(flip_flop.reset);
    if ((!is_latch && is_constant(flip_flop.reset_value)) || !is_first(seen, flip_flop.place))
      continue;
    const std::string name = netlist.mention({flip_flop.q}, "a signal");
    if (is_latch) {
      problems.push_back(warning(
          "latch", flip_flop.place,
          fmt::format("{} is a latch: on some path through this block it gets no value, and on an "
                      "FPGA a glitch can then change it",
                      name),
          "give it a default at the top of the block; to remember it, assign it on a clock's "
          "edge"));
    } else {
      problems.push_back(warning(
          "reset", flip_flop.place,
          fmt::format("{} is loaded asynchronously, or both set and reset so, which the tools must "
                      "build from a latch",
                      name),
          "reset it to one constant, and load other values on the clock's edge"));
    }
  }
}

void review_loops(Netlist& netlist, Problems& problems) {
  std::set<Place> seen;
  for (const std::vector<Netlist::Cell>& loop : break_loops(netlist)) {
    if (!is_first(seen, loop.front().place)) continue;
    const auto [place, names] = describe_loop(netlist, loop);
    problems.push_back(loop_through(place, names));
    problems.back().severity = Problem::Severity::kWarning;
  }
}

}  // namespace

Problems poor_practice(Netlist netlist, const Bits& oscillators) {
  Problems problems;
  ClockReview clocks(netlist, oscillators);
  review_clocks(netlist, clocks, problems);
  review_storage(netlist, clocks, problems);
  review_loops(netlist, problems);

  netlist.wires.push_back({.bits = oscillators, .direction = sim::Net::Direction::kInput});
  std::vector<std::string> names;
  for (const Netlist::Wire& wire : netlist.wires) {
    if (wire.direction == sim::Net::Direction::kOutput) names.push_back(wire.name);
  }
  std::ranges::move(undriven_signals(netlist, names, {}), std::back_inserter(problems));
  return problems;
}

}  // namespace gamechip::hdl
