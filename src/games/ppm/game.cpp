#include "games/ppm/game.hpp"

#include <cassert>
#include <utility>

namespace gamechip::ppm {

Game::Game(Code code, std::vector<std::uint8_t> digits) : code_(code), digits_(std::move(digits)) {
  bring_digits_into_view();
}

Game Game::deal(Random& random) {
  const int left = 1 + random.below(15);
  const int right = 1 + random.below(15);
  Game game(Code{}.with(1, left).with(0, right), {});
  constexpr std::size_t kLongGame = 64;
  game.digits_.reserve(kLongGame);
  game.plays_.reserve(kLongGame);
  game.deal_on(random);
  return game;
}

void Game::deal_on(Random& random) {
  dealer_ = Random(random());
  bring_digits_into_view();
}

Result Game::result() const {
  if (now_.points[0] > kPointsLimit) return Result::kFirst;
  if (now_.points[1] > kPointsLimit) return Result::kSecond;
  return Result::kUnfinished;
}

View Game::view() const {
  if (digits_.size() < moves_made_ + now_.digits.size()) {
    throw InputError("a player sees three digits, but \"digits\" has only {} after the last move",
                     digits_.size() - moves_made_);
  }
  return {now_, plays_};
}

void Game::play(Move move) {
  assert(move.position < kPositions);
  if (result() != Result::kUnfinished) {
    throw IllegalMove("the game is over: a player has passed {} points", kPointsLimit);
  }
  if (moves_made_ == digits_.size()) {
    throw IllegalMove("every move uses a digit, and \"digits\" has only {}", digits_.size());
  }

  bool moves_again = false;
  if (!move.is_skip()) {
    const Effect effect = now_.effect(move);
    const int bonus = code_reward(code_, now_.displays, move.position, effect.digit);
    plays_.push_back({now_, move.position, effect, bonus});
    now_.points[index_of(now_.mover)] += plays_.back().reward();
    now_.displays = now_.displays.with(move.position, effect.digit);
    moves_again = effect.adjacency > 0;
  }
  if (!moves_again) now_.mover = other(now_.mover);
  ++moves_made_;
  bring_digits_into_view();
}

void Game::bring_digits_into_view() {
  for (std::size_t i = 0; i < now_.digits.size(); ++i) {
    const std::size_t turn = moves_made_ + i;
    if (dealer_ && turn == digits_.size()) digits_.push_back(dealer_->below<std::uint8_t>(10));
    now_.digits[i] = turn < digits_.size() ? digits_[turn] : 0;
  }
}

}  // namespace gamechip::ppm
