#include "machines/mastermind/game_tracker.hpp"

#include "machines/mastermind/socket.hpp"

namespace gamechip::mastermind {

GameTracker::GameTracker(sim::Board& board)
    : e_ram_(board.chip().signal("e_ram")),
      count_(board.chip().signal("count")),
      code_(board.chip().signal("code")),
      guess_(board.chip().signal("guess")),
      rr_(board.chip().signal("game.rr")),
      rw_(board.chip().signal("game.rw")),
      won_(board.chip().signal("won")),
      lost_(board.chip().signal("lost")),
      machine_breaks_(board.chip().signal("machine_breaks")),
      refused_(board.chip().signal("refused_q")),
      invalid_(board.chip().signal("invalid_q")),
      er_(board.chip().signal("er")),
      draw_(board.chip().signal("draw")),
      switches_(board.chip().signal("switches")) {
  board.watch(er_);
  board.watch(e_ram_);
}

Duration GameTracker::update(Duration /*now*/) {
  if (er_.high()) {
    secret_on_switches_ = !draw_.high();
  } else if (switches_.read() != code_.read()) {
    secret_on_switches_ = false;
  }
  if (!count_.high()) {
    view_.clues.clear();
    by_machine_.clear();
    reviews_.clear();
  }
  return sim::kNever;
}

void GameTracker::clock() {
  view_.clues.push_back({from_octal(guess_.read()), {rr_.value(), rw_.value()}});
  by_machine_.push_back(machine_breaks());
}

Result GameTracker::result() const {
  if (won_.high()) return Result::kFirst;
  return lost_.high() ? Result::kSecond : Result::kUnfinished;
}

Code GameTracker::secret() const { return from_octal(code_.read()); }

const GuessReview& GameTracker::review(std::size_t guess) const {
  while (reviews_.size() <= guess)
    reviews_.push_back(review_guess(reviewer_, view_, reviews_.size()));
  return reviews_[guess];
}

}  // namespace gamechip::mastermind
