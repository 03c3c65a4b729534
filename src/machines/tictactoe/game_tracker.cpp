#include "machines/tictactoe/game_tracker.hpp"

namespace gamechip::tictactoe {

GameTracker::GameTracker(const sim::Circuit& chip)
    : duel::GameTracker<Game>(chip.signal("my_turn")),
      wires_(SocketWires::layout().at_chip(chip)),
      user_(chip.signal("user")),
      two_players_(chip.signal("two_players")),
      picked_(chip.signal("picked")),
      target_(chip.signal("target")) {}

duel::Sides GameTracker::sides() const { return {two_players_.high(), crosses_started_}; }

std::optional<int> GameTracker::picked() const {
  if (!picked_.high()) return std::nullopt;
  return lowest(static_cast<Cells>(target_.read()));
}

void GameTracker::read_chip() {
  const Cells marked = game().view().empty() & ~wires_.read_position().empty();
  if (turns().empty()) crosses_started_ = user_.high();
  if (wires_.clear.high()) {
    begin({});
  } else if (marked != 0) {
    add({lowest(marked)});
  }
}

}  // namespace gamechip::tictactoe
