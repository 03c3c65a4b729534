#include "machines/mastermind/seated_player.hpp"

#include <utility>

namespace gamechip::mastermind {

SeatedPlayer::SeatedPlayer(const sim::Circuit& chip, PlayerAdapter<Game> player)
    : wires_(SocketWires::layout().at_chip(chip)), player_(std::move(player)) {}

Duration SeatedPlayer::update(Duration /*now*/) {
  player_.follow(wires_);

  const bool has_row = std::exchange(row_is_fetched_, false);
  if (!wires_.my_turn.high()) {
    view_.clues.clear();
    guess_.reset();
  } else if (!guess_) {
    if (has_row) view_.clues.push_back(wires_.read_row());
    if (view_.clues.size() == wires_.count.read()) guess_ = player_.choose(view_);
  }

  wires_.row.write(view_.clues.size());
  wires_.guess.write(to_octal(guess_.value_or(Code{})));
  wires_.played.set(guess_.has_value());
  return sim::kNever;
}

}  // namespace gamechip::mastermind
