#include "games/ppm/strategies.hpp"

#include <algorithm>

namespace gamechip::ppm {
namespace {

/// The first of `choices` with the highest `value`.
template <class Choice, std::size_t N, class Value>
Choice first_best(const std::array<Choice, N>& choices, Value value) {
  Choice best = choices.front();
  int highest = -1;
  for (const Choice choice : choices) {
    if (const int candidate = value(choice); candidate > highest) {
      highest = candidate;
      best = choice;
    }
  }
  return best;
}

constexpr std::array kRightToLeft{0, 1, 2, 3};

int own_plays(const View& view) {
  return static_cast<int>(std::ranges::count(
      view.plays, view.now.mover, [](const ScoredPlay& play) { return play.before.mover; }));
}

std::optional<Move> code_digit_play(const Situation& now, const DiscoveredCode& code) {
  for (const Move play : {Move::add(1), Move::direct(1), Move::add(0), Move::direct(0)}) {
    if (code[play.position] == now.effect(play).digit) return play;
  }
  return std::nullopt;
}

}  // namespace

Move random_play(Random& random) { return kPlays[random.below(kPlays.size())]; }

Move round_robin(const View& view) {
  const int step = own_plays(view) % (2 * kPositions);
  return step < kPositions ? Move::direct(step) : Move::add(step - kPositions);
}

Move first_adjacent(const Situation& now) {
  for (int position = kPositions - 1; position >= 0; --position) {
    for (const Move play : {Move::direct(position), Move::add(position)}) {
      if (now.effect(play).adjacency > 0) return play;
    }
  }
  return Move::direct(0);
}

Move greedy(const Situation& now) {
  return first_best(kPlays, [&](Move play) { return now.effect(play).regular_reward(); });
}

Move course(const View& view) {
  const Situation& now = view.now;
  const Move richest = greedy(now);
  const int largest_reward = now.effect(richest).regular_reward();
  if (now.my_points() + largest_reward > kPointsLimit) return richest;

  const DiscoveredCode code = discovered_code(view.plays);
  if (const auto play = code_digit_play(now, code)) return *play;

  const Move most_adjacent =
      first_best(kPlays, [&](Move play) { return now.effect(play).adjacency; });
  const bool any_adjacency = now.effect(most_adjacent).adjacency > 0;
  const int r1d = now.digits[1];
  if (any_adjacency && (code[0] == r1d || code[1] == r1d)) return most_adjacent;

  const int smallest = first_best(kRightToLeft, [&](int at) { return 0xF - now.displays[at]; });
  if (!any_adjacency && now.rd() != 0 && now.displays[smallest] == 0 && own_plays(view) < 3) {
    return Move::direct(smallest);
  }

  if (now.my_points() <= now.their_points()) return richest;
  if (any_adjacency) return most_adjacent;
  if (now.rd() != 0 && largest_reward < 8) {
    return Move::direct(first_best(kRightToLeft, [&](int at) { return now.displays[at]; }));
  }
  return Move::skip();
}

DiscoveredCode discovered_code(std::span<const ScoredPlay> plays) {
  DiscoveredCode code;
  for (const ScoredPlay& play : plays) {
    if (play.code_reward != 0) code[play.position] = play.effect.digit;
  }
  return code;
}

}  // namespace gamechip::ppm
