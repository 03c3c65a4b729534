#include "machines/nim/game_tracker.hpp"

namespace gamechip::nim {

GameTracker::GameTracker(const sim::Circuit& chip)
    : duel::GameTracker<Game>(chip.signal("my_turn")),
      wires_(SocketWires::layout().at_chip(chip)),
      untouched_(chip.signal("control.untouched_q")),
      second_(chip.signal("control.second_q")),
      two_players_(chip.signal("control.two_players_q")) {}

std::optional<Move> GameTracker::turn_so_far() const {
  const Stacks& before = game().view().stacks;
  const Stacks now = stacks();
  for (std::size_t stack = 0; stack < std::min(before.size(), now.size()); ++stack) {
    if (now[stack] < before[stack]) return Move{stack, before[stack] - now[stack]};
  }
  return std::nullopt;
}

void GameTracker::read_chip() {
  const Position& known = game().view();
  const bool stacks_differ = wires_.stacks.read() != pack(known.stacks);
  if (untouched_.high()) {
    sides_ = {two_players_.high(), second_.high()};
    if (stacks_differ || !turns().empty() || known.misere != wires_.misere.high() ||
        known.stacks.size() != stack_count_) {
      begin(Game({stacks(), wires_.misere.high()}));
    }
  } else if (stacks_differ && (!wires_.held.high() || !wires_.stacks.high())) {
    if (const std::optional<Move> move = turn_so_far()) add(*move);
  }
}

}  // namespace gamechip::nim
