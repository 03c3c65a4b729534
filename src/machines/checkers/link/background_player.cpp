#include "machines/checkers/link/background_player.hpp"

#include <algorithm>
#include <utility>

#include "games/checkers/engine/limits.hpp"
#include "support/background.hpp"

namespace gamechip::checkers {

BackgroundPlayer::BackgroundPlayer(std::unique_ptr<Player<Game>> player, std::uint64_t seed,
                                   bool real_time)
    : player_(std::move(player)), seeds_(seed), real_time_(real_time), unused_seed_(seed) {}

void BackgroundPlayer::new_game() {
  cancel();
  unused_seed_ = seeds_();
}

std::optional<Move> BackgroundPlayer::move(const Game& game, std::optional<Duration> time_left,
                                           Duration now, std::optional<Move> book_move) {
  if (!real_time_) return book_move ? *book_move : choose(game, std::nullopt, {});

  if (!move_.valid()) {
    constexpr Duration kTimeToNotice = std::chrono::milliseconds(400);
    not_before_ = now + std::min(kTimeToNotice, time_for_move(time_left.value_or(Duration::max())));
    stop_ = {};
    move_ = std::async(kInBackground, [this, game, time_left, book_move, stop = stop_.get_token()] {
      return book_move ? *book_move : choose(game, time_left, stop);
    });
  }
  const bool ready = move_.wait_for(Duration::zero()) != std::future_status::timeout;
  return ready && now >= not_before_ ? std::optional(move_.get()) : std::nullopt;
}

void BackgroundPlayer::cancel() {
  stop_.request_stop();
  move_ = {};
}

Move BackgroundPlayer::choose(const Game& game, std::optional<Duration> time_left,
                              const std::stop_token& stop) {
  if (const auto seed = std::exchange(unused_seed_, std::nullopt)) player_->new_game(*seed);
  player_->set_stop_token(stop);
  if (real_time_) player_->hurry(time_left ? std::optional(time_for_move(*time_left)) : time_left);
  return player_->choose(game);
}

}  // namespace gamechip::checkers
