#include "hdl/schedule/enables.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <tuple>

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

  /// Between ticks the word must hold, unless something such as a reset overrides that. An override
  /// that the tick overrides in turn costs a gate at each tick, which pays only for a short one.
  void extract(FlipFlopWord& word, bool is_short) {
    if (!low_.changes(word.d)) return;
    const std::optional<Literals> at_low = overrides_of(low_.of(word.d), word.q);
    const std::optional<Literals> at_high = overrides_of(high_.of(word.d), word.q);
    if (!at_low && !at_high) return;
    const bool level = !at_high || (at_low && at_low->size() <= at_high->size());
    const Literals& overrides = level ? *at_low : *at_high;
    const bool ignores_tick = come_first(overrides, word.d);
    if (!ignores_tick && !is_short) return;

    const Bit is_overridden = any_of(overrides);
    word.overrides.push_back(is_overridden);
    word.enable = gate("$and", word.enable, gate("$or", any_of({{tick_, level}}), is_overridden));
    const Bits between_ticks = (level ? low_ : high_).of(word.d);
    word.d = (level ? high_ : low_).of(word.d);
    if (ignores_tick) return;
    const Bit is_between = gate("$and", any_of({{tick_, !level}}), is_overridden);
    word.d = netlist_.add_cell("$mux", word.q.size(), word.d, between_ticks, {is_between});
  }

 private:
  using Literals = std::set<std::pair<Bit, bool>>;

  /// Unless one of these holds, the multiplexers before the value select `q`.
  std::optional<Literals> overrides_of(const Bits& value, const Bits& q, int depth = 4) const {
    if (value == q) return Literals{};
    if (depth == 0 || drivers_[value.front()] == kNoCell) return std::nullopt;
    const Netlist::Cell& mux = netlist_.cells[drivers_[value.front()]];
    if (mux.y != value || mux.select.size() != 1) return std::nullopt;
    for (const bool is_a_held : {true, false}) {
      std::optional<Literals> overrides = overrides_of(is_a_held ? mux.a : mux.b, q, depth - 1);
      if (!overrides) continue;
      overrides->emplace(mux.select.front(), is_a_held);
      return overrides;
    }
    return std::nullopt;
  }

  /// Whether the overrides stand before the tick, and select values that do not depend on it.
  bool come_first(Literals overrides, Bits value) const {
    while (!overrides.empty() && drivers_[value.front()] != kNoCell) {
      const Netlist::Cell& mux = netlist_.cells[drivers_[value.front()]];
      const bool is_a_held = low_.changes(mux.a);
      if (mux.y != value || mux.select.size() != 1 || is_a_held == low_.changes(mux.b) ||
          overrides.erase({mux.select.front(), is_a_held}) == 0)
        return false;
      value = is_a_held ? mux.a : mux.b;
    }
    return overrides.empty();
  }

  /// Equal gates are one, so that words with equal enables share a domain.
  Bit gate(std::string_view type, Bit a, Bit b) {
    if (b == kZero && type == "$or") return a;
    Bit& result = gates_[{type, a, b}];
    if (result == kZero) result = netlist_.add_cell(type, 1, {a}, {b}).front();
    return result;
  }

  Bit any_of(const Literals& literals) {
    Bit any = kZero;
    for (const auto& [bit, level] : literals) {
      const Bit term = level ? bit : gate("$xor", bit, kOne);
      any = any == kZero ? term : gate("$or", any, term);
    }
    return any;
  }

  Netlist& netlist_;
  Bit tick_;
  Cofactor low_;
  Cofactor high_;
  std::vector<std::size_t> drivers_;
  std::map<std::tuple<std::string_view, Bit, Bit>, Bit> gates_;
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
      const bool is_short = 2 * kShortPeriod * rate >= rates.of(words[i].clock.bit);
      if (feedback[i].counts() || is_short) extractor.extract(words[i], is_short);
    }
  }
}

}  // namespace gamechip::hdl
