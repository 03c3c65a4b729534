#include "games/ppm/lookahead.hpp"

#include <limits>

#include "games/ppm/node.hpp"

namespace gamechip::ppm {
namespace {

/// What it is worth to have the next move when the digits in view have run out.
constexpr int kTempo = 8;

/// More than any points, and more still for each move sooner.
constexpr int value_of_win(std::size_t digits_left) {
  return 512 * static_cast<int>(digits_left + 1);
}

/// Shifting by this divides by the number of candidates, to the nearest power of two.
constexpr int odds_shift(int candidates) {
  constexpr std::array kShifts{0, 0, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4};
  return kShifts[candidates];
}

/// The code reward that `move` may expect; it is certain if the digit is known.
int expected_code_reward(Move move, const Outcome& plain) {
  if (!tries_the_code(move, plain)) return 0;
  const Node& after = plain.next;
  const int partner = 1 - move.position;
  const bool whole_code = after.belief[partner] == Candidates::only(after.displays[partner]);
  const int reward = whole_code ? after.displays.bits & 0xFF : 8 * after.displays[move.position];
  return reward >> odds_shift(after.belief[move.position].count());
}

struct Line {
  Move first;
  int value = std::numeric_limits<int>::min();
};

Line best_line(const Node& node, KnownDigits digits) {
  Line best;
  for (const Move move : kMoves) {
    Outcome outcome = plain_outcome(node, digits.front(), move);
    const int bonus = expected_code_reward(move, outcome);
    const int gain = outcome.next.mine - node.mine + bonus;
    if (bonus > 0 && node.belief[move.position].known()) {
      outcome.next.mine = static_cast<std::int16_t>(node.mine + gain);
    }

    int value = value_of_win(digits.size());
    if (!outcome.wins()) {
      const int rest =
          digits.size() == 1 ? kTempo : best_line(outcome.turned(), digits.subspan(1)).value;
      value = outcome.moves_again ? gain + rest : gain - rest;
    }
    if (value > best.value) best = {move, value};
  }
  return best;
}

}  // namespace

Move lookahead(const View& view) { return best_line(Node::of(view), view.now.digits).first; }

}  // namespace gamechip::ppm
