#include "hdl/schedule/enables.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "hdl/netlist/graph.hpp"
#include "hdl/schedule/cofactor.hpp"
#include "hdl/schedule/rates.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::size_t kMostTicks = 16;
/// A tick that comes within so many clocks becomes an enable for all registers, not only counters.
constexpr double kShortPeriod = 32;

class EnableExtractor {
 public:
  EnableExtractor(Netlist& netlist, Bit tick)
      : netlist_(netlist),
        tick_(tick),
        low_(netlist, tick, false),
        high_(netlist, tick, true),
        drivers_(driving_cells(netlist)) {}

  /// Multiplexers that ignore the tick, such as a reset's, may stand before the one that it holds.
  void extract(FlipFlopWord& word) {
    if (!low_.changes(word.d)) return;
    Literals overrides;
    for (Bits value = word.d;;) {
      for (const bool level : {true, false}) {
        if ((level ? low_ : high_).of(value) != word.q) continue;
        overrides.emplace(tick_, level);
        word.enable = narrowed(word.enable, overrides);
        word.d = (level ? high_ : low_).of(word.d);
        return;
      }
      if (drivers_[value.front()] == kNoCell) return;
      const Netlist::Cell& mux = netlist_.cells[drivers_[value.front()]];
      if (mux.y != value || mux.select.size() != 1 || low_.changes(mux.select)) return;
      const bool is_a_held = low_.changes(mux.a);
      if (is_a_held == low_.changes(mux.b)) return;
      overrides.emplace(mux.select.front(), is_a_held);
      value = is_a_held ? mux.a : mux.b;
    }
  }

 private:
  using Literals = std::set<std::pair<Bit, bool>>;

  /// The enable, and any one of the literals.
  Bit narrowed(Bit enable, const Literals& literals) {
    const auto [found, is_new] = enables_.try_emplace({enable, literals});
    if (!is_new) return found->second;
    Bits any{kZero};
    for (const auto& [bit, level] : literals) {
      const Bits term = level ? Bits{bit} : netlist_.add_cell("$not", 1, {bit});
      any = any.front() == kZero ? term : netlist_.add_cell("$or", 1, any, term);
    }
    return found->second = netlist_.add_cell("$and", 1, any, {enable}).front();
  }

  Netlist& netlist_;
  Bit tick_;
  Cofactor low_;
  Cofactor high_;
  std::vector<std::size_t> drivers_;
  std::map<std::pair<Bit, Literals>, Bit> enables_;
};

}  // namespace

void extract_enables(Netlist& netlist, const Clocks& clocks, std::span<FlipFlopWord> words) {
  const Rates rates(netlist, clocks, words);
  const std::vector<Feedback> feedback = find_feedback(netlist, words);
  std::set<std::pair<double, Bit>, std::greater<>> ticks;
  for (const Feedback& each : feedback) {
    for (const Bit bit : each.conditions) {
      if (each.counts() && rates.of(bit) >= Rates::kFast) ticks.emplace(rates.of(bit), bit);
    }
  }
  while (ticks.size() > kMostTicks) ticks.erase(*ticks.rbegin());

  const std::size_t most_cells = 5 * netlist.cells.size();  // Each tick can triple the cells.
  for (const auto& [rate, tick] : ticks) {
    if (netlist.cells.size() > most_cells) return;
    EnableExtractor extractor(netlist, tick);
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (feedback[i].counts() || 2 * kShortPeriod * rate >= rates.of(words[i].clock.bit))
        extractor.extract(words[i]);
    }
  }
}

}  // namespace gamechip::hdl
