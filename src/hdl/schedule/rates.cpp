#include "hdl/schedule/rates.hpp"

#include <algorithm>
#include <cmath>

namespace gamechip::hdl {
namespace {

/// Each round carries the rates through one more register.
constexpr int kRounds = 16;
/// The rate of a register that only a person changes. An input pin has none at all.
constexpr double kIdle = 1;
/// A count this wide is of clocks or pixels rather than of a person's presses.
constexpr std::size_t kFewestBitsInTimer = 9;

}  // namespace

Rates::Rates(const Netlist& netlist, const Clocks& clocks, std::span<const FlipFlopWord> words)
    : rates_(netlist.bit_count) {
  const double units_per_second =
      static_cast<double>(clocks.main_hz) *
      static_cast<double>(clocks.steps_per_clock * clocks.units_per_step);
  for (const Clocks::Source& source : clocks.sources)
    rates_[source.bit] = 2 * units_per_second / static_cast<double>(source.period);

  const std::vector<Feedback> feedback = find_feedback(netlist, words);
  std::vector<double> before;
  for (int round = 0; round < kRounds && std::exchange(before, rates_) != rates_; ++round) {
    for (std::size_t i = 0; i < words.size(); ++i) estimate(words[i], feedback[i]);
    for (const Netlist::Cell& cell : netlist.cells) estimate(cell);
  }
}

double Rates::fastest(std::span<const Bit> bits) const {
  double rate = 0;
  for (const Bit bit : bits) rate = std::max(rate, of(bit));
  return rate;
}

/// A test of a count changes about as often as the count's highest bit.
double Rates::of_comparison(std::span<const Bit> operand) const {
  while (operand.size() > 1 && of(operand[1]) > kIdle && of(operand[1]) <= 0.75 * of(operand[0]))
    operand = operand.subspan(1);
  return fastest(operand);
}

void Rates::estimate(const Netlist::Cell& cell) {
  const Operator::Shape shape = cell.op->shape;
  if (shape == Operator::Shape::kComparison || shape == Operator::Shape::kReduction) {
    rates_[cell.y.front()] = std::max(of_comparison(cell.a), of_comparison(cell.b));
  } else if (cell.op->works_bit_by_bit() || cell.op->type == "$add" || cell.op->type == "$sub") {
    const double select = fastest(cell.select);
    double carry = 0;
    for (std::size_t i = 0; i < cell.y.size(); ++i) {
      double rate = of(cell.a[i]);
      for (std::size_t j = i; j < cell.b.size(); j += cell.y.size())
        rate = std::max(rate, of(cell.b[j]));
      rates_[cell.y[i]] = std::max({rate, select, carry});
      // Above the bits that move there is only a sign.
      carry = shape == Operator::Shape::kArithmetic && rate > kIdle ? of(cell.y[i]) / 2 : 0;
    }
  } else {
    const double rate = fastest(cell.inputs());
    for (const Bit bit : cell.y) rates_[bit] = rate;
  }
}

void Rates::estimate(const FlipFlopWord& word, const Feedback& feedback) {
  // A condition that changes is taken for a pulse, and one that does not for a switch that is on.
  const bool is_timer =
      feedback.counts() && feedback.step == 1 && feedback.moving_bits >= kFewestBitsInTimer;
  double steps = of(word.clock.bit) / 2;
  for (const Bit condition : feedback.conditions)
    steps = of(condition) > (is_timer ? kIdle : 0) ? std::min(steps, of(condition)) : 0.99 * steps;

  if (feedback.motion == Feedback::Motion::kNone) {
    for (std::size_t i = 0; i < word.q.size(); ++i) {
      const double loaded = std::min(of(word.load), of(word.loaded[i]));
      rates_[word.q[i]] = std::max({kIdle, std::min(steps, of(word.d[i])), loaded});
    }
    return;
  }
  for (std::size_t i = 0; i < word.q.size(); ++i) {
    const double share = feedback.counts()
                             ? std::ldexp(static_cast<double>(feedback.step), -static_cast<int>(i))
                             : 1;
    const bool moves =
        !feedback.runs_once && i < feedback.moving_bits && (share < 2 || feedback.step % 2 == 1);
    rates_[word.q[i]] = std::max(kIdle, moves ? steps * std::min(1.0, share) : 0);
  }
}

}  // namespace gamechip::hdl
