#include "machines/ppm/game_tracker.hpp"

namespace gamechip::ppm {

GameTracker::GameTracker(const sim::Circuit& chip)
    : wires_(SocketWires::of_chip(chip, Seat::kFirst)),
      str_(chip.signal("str")),
      add_(chip.signal("add")),
      code_(chip.signal("play_check.code")),
      presses_(chip.signal("control.presses_q")),
      p1_due_(chip.signal("control.p1_due")),
      p2_due_(chip.signal("control.p2_due")) {}

Duration GameTracker::update(Duration now) {
  now_ = now;
  if (wires_.scored.high()) {
    in_hand_.play = wires_.read_scored_play(Seat::kFirst);
    const int position = in_hand_.play.position;
    in_hand_.move = add_.high() ? Move::add(position) : Move::direct(position);
  }

  const auto next = static_cast<State>(str_.read());
  if (next == state_) return sim::kNever;

  // A turn is a skip unless it is scored. Player 1's skip alone leads straight to another turn.
  if (next == State::kReset) {
    turns_.clear();
  } else if (is_examining(next) || (is_thinking(state_) && is_thinking(next))) {
    turns_.push_back(in_hand_);
  }
  if (is_thinking(next)) in_hand_ = {seat_in(next), wires_.rd.value(), Move::skip()};
  state_ = next;
  state_began_ = now;
  return sim::kNever;
}

std::array<int, 2> GameTracker::points() const {
  std::array<int, 2> sums{};
  for (const Turn& turn : turns_) sums[index_of(turn.seat)] += turn.play.reward();
  return sums;
}

std::optional<Seat> GameTracker::due() const {
  if (p1_due_.high()) return Seat::kFirst;
  if (p2_due_.high()) return Seat::kSecond;
  return std::nullopt;
}

}  // namespace gamechip::ppm
