#include "machines/mastermind/circuit_player.hpp"

#include <utility>

namespace gamechip::mastermind {

void require_machine_game(const View& view) {
  if (view.rules == Rules{} && view.guesses == kUsualGuesses) return;
  throw InputError("the chip plays {} and {} guesses, not {} and {}", Rules{}.describe(),
                   kUsualGuesses, view.rules.describe(), view.guesses);
}

CircuitPlayer::CircuitPlayer(std::unique_ptr<sim::Circuit> circuit)
    : circuit_(std::move(circuit)), wires_(SocketWires::layout().at_player(*circuit_)) {}

void CircuitPlayer::new_game(std::uint64_t /*seed*/) {
  wires_.my_turn.set(false);
  wires_.count.write(0);
  wires_.clear.set(true);
  clock({});
  wires_.clear.set(false);
}

Code CircuitPlayer::choose(const View& view) {
  require_machine_game(view);
  wires_.my_turn.set(false);
  wires_.count.write(view.clues.size());
  clock(view.clues);

  wires_.my_turn.set(true);
  circuit_->settle();
  for (int waited = 0; !wires_.played.high(); ++waited) {
    if (waited == kDecisionClocks) throw Forfeit("it did not raise `played` in {} clocks", waited);
    clock(view.clues);
  }
  const Code guess = from_octal(wires_.guess.read());
  clock(view.clues);

  try {
    view.rules.check(guess);
  } catch (const IllegalMove& error) {
    throw Forfeit("it guessed {}, but {}", view.rules.format(guess), error.what());
  }
  return guess;
}

void CircuitPlayer::clock(Clues ram) {
  circuit_->settle();
  const std::uint64_t row = wires_.row.read();
  circuit_->clock();
  wires_.write_row(row < ram.size() ? ram[row] : Clue{});
  circuit_->settle();
}

}  // namespace gamechip::mastermind
