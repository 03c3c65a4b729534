#include "games/ppm/best.hpp"

#include <algorithm>
#include <vector>

#include "games/ppm/network.hpp"
#include "games/ppm/search.hpp"

namespace gamechip::ppm {
namespace {

/// How far a small step of `log_odds` moves a value: hardly at all in a game that is decided.
float margin_at(float value, float log_odds) { return log_odds * (1 - value * value) / 2; }

/// The value of `move`, as the mean over the digit that it will bring into view. That digit is
/// worth the tenfold cost: the next player will know it, and may be the opponent.
float deep_value(Move move, const Node& node, const Situation& now) {
  constexpr std::uint8_t kDigits = 10;
  const Search search(trained_network());
  float value = 0;
  for_each_outcome(node, now.rd(), move, [&](const Outcome& outcome) {
    float sum = 0;
    for (std::uint8_t digit = 0; digit < kDigits; ++digit) {
      sum += search.value_of(outcome, std::array{now.digits[1], now.digits[2], digit});
    }
    value += outcome.chance * (sum / kDigits);
    return true;
  });
  return value;
}

Node root_of(const View& view) {
  Node node = Node::of(view);
  if (opponent_is_hasty(view)) node.hasty = Hasty::kOther;
  return node;
}

RatedMove rated(Move move, float value) { return {move, std::clamp((value + 1.0) / 2, 0.0, 1.0)}; }

}  // namespace

bool opponent_is_hasty(const View& view) {
  constexpr std::size_t kRemembered = 24;
  constexpr float kClearMistake = 0.25F;
  // How often a careful player grabs the largest reward where we think that a clear mistake.
  constexpr float kCarefulGrabs = 0.1F;

  const Search search(trained_network());
  float odds = 0.5F;
  for (std::size_t i = view.plays.size() - std::min(view.plays.size(), kRemembered);
       i < view.plays.size(); ++i) {
    const ScoredPlay& play = view.plays[i];
    if (play.before.mover == view.now.mover) continue;
    const Node node = Node::of({play.before, view.plays.first(i)});
    const Move grab = greedy(play.before);
    const float value = search.value_of(grab, node, play.before.digits);
    const float bar = value + margin_at(value, kClearMistake);
    if (search.value_of(node, play.before.digits, bar, bar + 0x1p-16F) <= bar) continue;

    const bool grabbed = play.position == grab.position && play.effect == play.before.effect(grab);
    odds *= grabbed ? kHaste / kCarefulGrabs : (1 - kHaste) / (1 - kCarefulGrabs);
  }
  return odds > 1;
}

RatedMove best(const View& view) {
  constexpr float kClose = 0.25F;
  const Node node = root_of(view);
  const Search search(trained_network());
  const Choice shallow = search.choose(node, view.now.digits);
  const float bar = shallow.value - margin_at(shallow.value, kClose);

  std::vector<RatedMove> rivals;
  for (const Move move : kMoves) {
    if (repeats_direct(move, node)) continue;
    if (move == shallow.move || search.value_of(move, node, view.now.digits, bar) > bar) {
      rivals.push_back({move});
    }
  }
  if (rivals.size() == 1) return rated(shallow.move, shallow.value);
  for (RatedMove& rival : rivals) rival = rated(rival.move, deep_value(rival.move, node, view.now));
  return std::ranges::max(rivals, {}, &RatedMove::winning_chance);
}

std::array<RatedMove, kMoves.size()> rate_moves(const View& view) {
  const Node node = root_of(view);
  std::array<RatedMove, kMoves.size()> moves;
  std::ranges::transform(kMoves, moves.begin(),
                         [&](Move move) { return rated(move, deep_value(move, node, view.now)); });
  std::ranges::stable_sort(moves, std::greater{}, &RatedMove::winning_chance);
  return moves;
}

}  // namespace gamechip::ppm
