#include "machines/ppm/dealer.hpp"

#include <utility>

#include "games/ppm/game.hpp"

namespace gamechip::ppm {

Dealer::Dealer(sim::Board& board, std::optional<std::uint64_t> seed)
    : grd_(board.chip().signal("grd")),
      reset_(board.chip().signal("reset")),
      clear_(board.chip().signal("clear")),
      random_digit_(board.chip().signal("random_digit")),
      digit_is_given_(board.chip().signal("digit_is_given")),
      given_digit_(board.chip().signal("given_digit")),
      code_is_given_(board.chip().signal("code_is_given")),
      given_code_(board.chip().signal("given_code")),
      random_(seed) {
  board.watch(reset_);
}

void Dealer::give(std::optional<Code> code, std::vector<std::uint8_t> digits) {
  code_ = code;
  digits_ = std::move(digits);
  drawn_ = 0;
}

std::uint8_t Dealer::next_digit() {
  if (drawn_ == digits_.size()) {
    digits_.push_back(random_ ? random_->below<std::uint8_t>(10)
                              : static_cast<std::uint8_t>(random_digit_.read()));
  }
  return digits_[drawn_];
}

Duration Dealer::update(Duration /*now*/) {
  if (reset_.high()) {
    if (std::exchange(in_game_, false)) give({}, {});
    drawn_ = 0;
  } else if (!clear_.high()) {
    in_game_ = true;
  }
  if (random_ && !code_) code_ = Game::deal(*random_).code();

  const bool has_digit = random_ || drawn_ < digits_.size();
  digit_is_given_.set(has_digit);
  given_digit_.write(has_digit ? next_digit() : 0);
  code_is_given_.set(code_.has_value());
  given_code_.write(code_.value_or(Code{}).bits);
  return sim::kNever;
}

void Dealer::clock() {
  if (drawn_ < digits_.size()) ++drawn_;
}

}  // namespace gamechip::ppm
