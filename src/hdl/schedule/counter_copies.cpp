#include "hdl/schedule/counter_copies.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "hdl/netlist/graph.hpp"
#include "hdl/schedule/rates.hpp"

namespace gamechip::hdl {
namespace {

constexpr double kLeastRate = 1e6;
constexpr std::size_t kFewestComparisons = 12;
constexpr std::size_t kMostComparisonsForCopy = 48;

using Replacements = std::map<Bit, Bit>;

/// Returns whether it changed an operand.
bool replace_operands(Netlist::Cell& cell, const Replacements& replacements) {
  bool has_changed = false;
  for (Bits* operand : {&cell.a, &cell.b}) {
    for (Bit& bit : *operand) {
      const auto found = replacements.find(bit);
      if (found == replacements.end()) continue;
      bit = found->second;
      has_changed = true;
    }
  }
  return has_changed;
}

/// The adders and multiplexers through which data reach these bits, in order.
std::set<std::size_t> data_path(const Netlist& netlist, const std::vector<std::size_t>& drivers,
                                Bits pending) {
  std::set<std::size_t> cells;
  while (!pending.empty()) {
    const std::size_t number = drivers[pending.back()];
    pending.pop_back();
    if (number == kNoCell) continue;
    const Netlist::Cell& cell = netlist.cells[number];
    const bool carries_data = cell.op->shape == Operator::Shape::kChoice ||
                              cell.op->shape == Operator::Shape::kArithmetic;
    if (!carries_data || !cells.insert(number).second) continue;
    pending.insert(pending.end(), cell.a.begin(), cell.a.end());
    pending.insert(pending.end(), cell.b.begin(), cell.b.end());
  }
  return cells;
}

/// The copy shares the counter's conditions, so it has the same value at all times.
FlipFlopWord copy_of_counter(Netlist& netlist, FlipFlopWord word, const std::set<std::size_t>& path,
                             std::span<const std::size_t> comparisons) {
  Replacements replacements;
  const auto renew = [&](Bits& bits) {
    for (Bit& bit : bits) bit = replacements[bit] = netlist.new_bits(1).front();
  };
  renew(word.q);
  for (const std::size_t number : comparisons)
    replace_operands(netlist.cells[number], replacements);
  for (const std::size_t number : path) {
    Netlist::Cell cell = netlist.cells[number];
    if (!replace_operands(cell, replacements)) continue;
    renew(cell.y);
    netlist.cells.push_back(std::move(cell));
  }
  for (Bit& bit : word.d) bit = replacements.contains(bit) ? replacements[bit] : bit;
  return word;
}

}  // namespace

void copy_counters(Netlist& netlist, const Clocks& clocks, std::vector<FlipFlopWord>& words) {
  const Rates rates(netlist, clocks, words);
  const std::vector<Feedback> feedback = find_feedback(netlist, words);
  const std::vector<std::size_t> drivers = driving_cells(netlist);
  const std::vector<std::vector<std::size_t>> readers = reading_cells(netlist);
  for (std::size_t i = 0; i < feedback.size(); ++i) {
    if (!feedback[i].counts() || rates.fastest(words[i].q) < kLeastRate) continue;
    std::vector<std::size_t> comparisons;
    std::ranges::copy_if(readers[words[i].q.front()], std::back_inserter(comparisons),
                         [&](std::size_t number) {
                           return netlist.cells[number].op->shape == Operator::Shape::kComparison;
                         });
    if (comparisons.size() < kFewestComparisons) continue;

    std::ranges::stable_sort(comparisons, {}, [&](std::size_t number) {
      return ones_in(word_of(netlist.cells[number].a, 0)) |
             ones_in(word_of(netlist.cells[number].b, 0));
    });
    const std::set<std::size_t> path = data_path(netlist, drivers, words[i].d);
    for (std::span<const std::size_t> rest = comparisons; !rest.empty();) {
      const std::size_t count = std::min(rest.size(), kMostComparisonsForCopy);
      words.push_back(copy_of_counter(netlist, words[i], path, rest.first(count)));
      rest = rest.subspan(count);
    }
  }
}

}  // namespace gamechip::hdl
