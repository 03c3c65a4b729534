#include "hdl/schedule/feedback.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl {
namespace {

using Motion = Feedback::Motion;

/// Deeper logic is not searched, which also bounds the recursion.
constexpr int kMostMultiplexers = 40;
constexpr int kMostGates = 8;

/// Walks back from a register's input through the multiplexers before it.
class FeedbackTracer {
 public:
  FeedbackTracer(const Netlist& netlist, const std::vector<std::size_t>& drivers,
                 const FlipFlopWord& word)
      : netlist_(netlist), drivers_(drivers), word_(word), own_(word.q.begin(), word.q.end()) {}

  Feedback trace() && {
    for (std::size_t i = 0; i < word_.q.size() && !feedback_.counts(); ++i)
      walk(word_.d[i], word_.q[i], kMostMultiplexers);
    if (feedback_.motion == Motion::kNone) {
      takes_any_value_ = true;
      outcomes_.clear();
      for (std::size_t i = 0; i < word_.q.size(); ++i)
        walk(word_.d[i], word_.q[i], kMostMultiplexers);
    }
    feedback_.runs_once = feedback_.counts() && stops_itself_ && !can_jump_ && word_.load == kZero;
    add_select(word_.enable, true, kMostGates);
    feedback_.moving_bits = word_.q.size();
    if (feedback_.motion == Motion::kUp && bound_ != 0)
      feedback_.moving_bits = std::min<std::size_t>(word_.q.size(), std::bit_width(bound_));
    return std::move(feedback_);
  }

 private:
  /// What the register's bit can become by way of some signal.
  struct Outcomes {
    bool holds = false;
    bool moves = false;
  };

  const Netlist::Cell* driver_of(Bit bit) const {
    return drivers_[bit] == kNoCell ? nullptr : &netlist_.cells[drivers_[bit]];
  }

  Outcomes walk(Bit bit, Bit q, int depth) {
    if (bit == q) return {.holds = true};
    const Netlist::Cell* cell = driver_of(bit);
    can_jump_ = can_jump_ || cell == nullptr;
    if (cell == nullptr || depth == 0) return {.moves = takes_any_value_};
    if (const auto found = outcomes_.find(bit); found != outcomes_.end()) return found->second;
    if (cell->op->shape != Operator::Shape::kChoice)
      return outcomes_[bit] = {.moves = takes_any_value_ || note_motion(*cell)};

    const Netlist::Cell choice = cell->slice(std::ranges::find(cell->y, bit) - cell->y.begin());
    Bits branches = choice.b;
    branches.push_back(choice.a.front());
    Outcomes all;
    bool can_stop = false;
    for (const Bit branch : branches) {
      const Outcomes one = walk(branch, q, depth - 1);
      all = {all.holds || one.holds, all.moves || one.moves};
      can_stop = can_stop || (one.holds && !one.moves);
    }
    if (all.moves) {
      for (const Bit select : choice.select) add_select(select, can_stop, kMostGates);
    }
    return outcomes_[bit] = all;
  }

  bool is_own(const Bits& bits) const {
    return std::ranges::any_of(bits, [&](Bit bit) { return own_.contains(bit); });
  }

  bool is_parity_of_own(const Netlist::Cell& cell, int depth) {
    const std::string_view type = cell.op->type;
    if (!type.ends_with("xor") && !type.ends_with("xnor") && !type.ends_with("not")) return false;
    const auto [known, is_new] = parities_.try_emplace(&cell);
    if (!is_new) return known->second;
    const Bits inputs = cell.inputs();
    return known->second =
               is_own(inputs) ||
               (depth > 0 && std::ranges::any_of(inputs, [&](Bit bit) {
                  return driver_of(bit) != nullptr && is_parity_of_own(*driver_of(bit), depth - 1);
                }));
  }

  bool note_motion(const Netlist::Cell& cell) {
    const bool adds = cell.op->type == "$add";
    if ((adds && is_own(cell.inputs())) || (cell.op->type == "$sub" && is_own(cell.a))) {
      const std::uint64_t step = ones_in(std::span(is_own(cell.a) ? cell.b : cell.a)
                                             .first(std::min(cell.y.size(), word_.q.size())));
      const bool is_minus_one =
          word_.q.size() > 1 && std::cmp_equal(std::popcount(step), word_.q.size());
      feedback_.motion = adds && !is_minus_one ? Motion::kUp : Motion::kDown;
      feedback_.step = step == 0 || is_minus_one ? 1 : step;
      return true;
    }
    if (!is_parity_of_own(cell, kMostGates)) return false;
    if (!feedback_.counts())
      feedback_.motion = word_.q.size() == 1 ? Motion::kToggle : Motion::kScramble;
    return true;
  }

  void add_select(Bit bit, bool is_condition, int depth) {
    const Netlist::Cell* cell = driver_of(bit);
    if (is_constant(bit) || own_.contains(bit) || std::ranges::count(word_.overrides, bit) > 0)
      return;
    if (cell != nullptr && is_own(cell->inputs())) {
      stops_itself_ = stops_itself_ || is_condition;
      if (cell->op->shape == Operator::Shape::kComparison)
        bound_ = std::max(bound_, ones_in(word_of(is_own(cell->a) ? cell->b : cell->a, 0)));
    } else if (cell != nullptr && depth > 0 && is_simple_gate(*cell)) {
      for (const Bit input : cell->inputs()) add_select(input, is_condition, depth - 1);
    } else if (is_condition) {
      feedback_.conditions.insert(bit);
    }
  }

  /// A gate that has one signal for each operand.
  static bool is_simple_gate(const Netlist::Cell& cell) {
    const auto signals = [](const Bits& bits) {
      return bits.size() - std::ranges::count_if(bits, is_constant);
    };
    return cell.op->shape != Operator::Shape::kRead && cell.select.empty() &&
           signals(cell.a) <= 1 && signals(cell.b) <= 1;
  }

  const Netlist& netlist_;
  const std::vector<std::size_t>& drivers_;
  const FlipFlopWord& word_;
  std::set<Bit> own_;
  bool takes_any_value_ = false;  ///< Any new value counts as a move, and not only one made of `q`.
  bool can_jump_ = false;
  bool stops_itself_ = false;
  std::map<Bit, Outcomes> outcomes_;
  std::map<const Netlist::Cell*, bool> parities_;
  std::uint64_t bound_ = 0;  ///< The largest constant with which the register's logic compares it.
  Feedback feedback_;
};

}  // namespace

std::vector<Feedback> find_feedback(const Netlist& netlist, std::span<const FlipFlopWord> words) {
  const std::vector<std::size_t> drivers = driving_cells(netlist);
  std::vector<Feedback> feedback;
  for (const FlipFlopWord& word : words)
    feedback.push_back(FeedbackTracer(netlist, drivers, word).trace());
  return feedback;
}

}  // namespace gamechip::hdl
