#include "hdl/schedule/state_machine.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "hdl/netlist/graph.hpp"
#include "hdl/schedule/counter_copies.hpp"
#include "hdl/schedule/enables.hpp"
#include "hdl/schedule/picture.hpp"
#include "hdl/schedule/prescalers.hpp"
#include "hdl/schedule/samplers.hpp"

namespace gamechip::hdl {
namespace {

class StateMachineBuilder {
 public:
  StateMachineBuilder(Netlist netlist, Clocks clocks)
      : machine_{std::move(netlist), std::move(clocks)}, netlist_(machine_.netlist) {}

  StateMachine build() && {
    break_loops(netlist_);
    pack_tables();
    for (const Netlist::Cell& cell : netlist_.cells) {
      const bool inverts = cell.op->type == "$not" || cell.op->type == "$logic_not";
      if (inverts && cell.a.size() == 1) inverse_of_[cell.y.front()] = cell.a.front();
    }
    for (std::size_t memory = 0; memory < netlist_.memories.size(); ++memory) {
      for (const Netlist::Memory::Write& write :
           std::exchange(netlist_.memories[memory].writes, {}))
        add_write(memory, write);
    }
    std::vector<FlipFlopWord> words = take_flip_flop_words(netlist_);
    split_prescalers(netlist_, words);
    extract_enables(netlist_, machine_.clocks, words);
    keep_cells_behind(words);
    copy_counters(netlist_, machine_.clocks, words);
    enable_samplers(netlist_, machine_.clocks, words);
    const std::vector<Feedback> feedback = find_feedback(netlist_, words);
    for (std::size_t i = 0; i < words.size(); ++i) add_register(words[i], feedback[i].motion);
    for (Netlist::Wire& wire : netlist_.wires) {
      if (wire.direction == sim::Net::Direction::kOutput) wire.bits = copy_of(wire.bits);
    }
    for (Clocks::Source& source : machine_.clocks.sources) {
      if (source.enable != kOne) source.enable = copy_of({source.enable}).front();
    }
    machine_.rates = Rates(netlist_, machine_.clocks, words);
    set_display_cells_apart();
    machine_.picture = find_picture(machine_);
    if (!machine_.picture.bits.empty()) machine_.picture.draws = netlist_.new_bits(1).front();
    connect_domains();
    return std::move(machine_);
  }

 private:
  Bits copy_of(const Bits& bits) { return netlist_.add_cell("$pos", bits.size(), bits); }

  /// A table then lies in one piece, so a word is picked from it without reading the rest.
  void pack_tables() {
    std::map<Bits, Bits> packed;
    for (Netlist::Cell& cell : std::exchange(netlist_.cells, {})) {
      if (cell.picks_word()) {
        const auto [found, is_new] = packed.try_emplace(cell.a);
        if (is_new) found->second = copy_of(cell.a);
        cell.a = found->second;
      }
      netlist_.cells.push_back(std::move(cell));
    }
  }

  std::optional<std::size_t> domain_of(Netlist::Clock clock, Bit enable) {
    for (; inverse_of_.contains(clock.bit); clock.rising = !clock.rising)
      clock.bit = inverse_of_[clock.bit];
    if (is_constant(clock.bit)) return std::nullopt;
    const auto [found, is_new] =
        domains_.try_emplace({clock.bit, clock.rising, enable}, domains_.size());
    if (is_new) machine_.domains.push_back({.clock = clock, .enable = enable});
    return found->second;
  }

  void add_register(const FlipFlopWord& word, Feedback::Motion motion) {
    const Bits next = word.load == kZero ? copy_of(word.d)
                                         : netlist_.add_cell("$mux", word.q.size(), word.d,
                                                             word.loaded, {word.load});
    machine_.registers.push_back(
        {word.q, next, word.initial, domain_of(word.clock, word.enable), word.load, motion});
  }

  void add_write(std::size_t memory, const Netlist::Memory::Write& write) {
    const std::optional<std::size_t> domain = domain_of(write.clock, kOne);
    if (!domain) return;
    const Bits address = write.address.empty() ? Bits{kZero} : write.address;
    machine_.writes.push_back(
        {memory, *domain, copy_of(address), copy_of(write.data), copy_of(write.enable)});
  }

  /// For each cell, whether any of these bits depends on it.
  std::vector<bool> cells_behind(const Bits& bits) const {
    std::vector<bool> is_needed(netlist_.bit_count);
    for (const Bit bit : bits) is_needed[bit] = true;
    std::vector<bool> cells(netlist_.cells.size());
    for (std::size_t i = cells.size(); i-- > 0;) {
      cells[i] = std::ranges::any_of(netlist_.cells[i].y, [&](Bit bit) { return is_needed[bit]; });
      if (!cells[i]) continue;
      for (const Bit bit : netlist_.cells[i].inputs()) is_needed[bit] = true;
    }
    return cells;
  }

  /// Drops the cells that the passes have made and left unused.
  void keep_cells_behind(std::span<const FlipFlopWord> words) {
    Bits read;
    const auto add = [&](const Bits& bits) { read.insert(read.end(), bits.begin(), bits.end()); };
    for (const FlipFlopWord& word : words) {
      for (const Bits& bits : {word.d, word.loaded, Bits{word.clock.bit, word.enable, word.load}})
        add(bits);
    }
    for (const Netlist::Wire& wire : netlist_.wires) add(wire.bits);
    add(machine_.observed_bits());
    const std::vector<bool> is_needed = cells_behind(read);
    std::erase_if(netlist_.cells, [&](const Netlist::Cell& cell) {
      return !is_needed[&cell - netlist_.cells.data()];
    });
  }

  void set_display_cells_apart() {
    Bits shown;
    for (const Netlist::Wire& wire : netlist_.wires)
      std::ranges::copy(wire.bits, std::back_inserter(shown));
    const std::vector<bool> is_simulated = cells_behind(machine_.observed_bits());
    const std::vector<bool> is_shown = cells_behind(shown);
    std::vector<Netlist::Cell> cells = std::exchange(netlist_.cells, {});
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (is_simulated[i] || is_shown[i])
        (is_simulated[i] ? netlist_.cells : machine_.display_cells).push_back(std::move(cells[i]));
    }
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
  std::map<std::tuple<Bit, bool, Bit>, std::size_t> domains_;
  std::map<Bit, Bit> inverse_of_;  ///< The input of each of the design's inverters.
};

}  // namespace

Bits StateMachine::observed_bits() const {
  Bits bits;
  const auto add = [&](const Bits& more) { bits.insert(bits.end(), more.begin(), more.end()); };
  for (const Register& each : registers) add(each.next);
  for (const Write& write : writes) {
    for (const Bits* part : {&write.address, &write.data, &write.enable}) add(*part);
  }
  for (const Domain& domain : domains) add({domain.clock.bit, domain.enable});
  for (const Clocks::Source& source : clocks.sources) add({source.enable});
  for (const Netlist::Wire& wire : netlist.wires) {
    if (wire.direction == sim::Net::Direction::kOutput) add(wire.bits);
  }
  return bits;
}

StateMachine make_state_machine(Netlist netlist, Clocks clocks) {
  return StateMachineBuilder(std::move(netlist), std::move(clocks)).build();
}

}  // namespace gamechip::hdl
