// The host's player, who may think while the link goes on being served.
#pragma once

#include <future>
#include <memory>
#include <optional>
#include <stop_token>

#include "games/checkers/game.hpp"
#include "games/player.hpp"
#include "support/duration.hpp"

namespace gamechip::checkers {

class BackgroundPlayer {
 public:
  /// In real time it thinks on a thread, keeps within its clock, and never answers so quickly that
  /// a person would miss the move. Otherwise it takes no time at all, and so always plays alike.
  BackgroundPlayer(std::unique_ptr<Player<Game>> player, std::uint64_t seed, bool real_time);
  ~BackgroundPlayer() { cancel(); }

  /// Each game gets a seed of its own.
  void new_game();
  /// Starts to think if it has not, and gives the move once that is ready. Until then or until
  /// cancel(), every call must be about the same game. A `book_move` is played without thought, but
  /// after the usual pause. Throws Forfeit.
  std::optional<Move> move(const Game& game, std::optional<Duration> time_left, Duration now,
                           std::optional<Move> book_move = {});
  void cancel();

 private:
  Move choose(const Game& game, std::optional<Duration> time_left, const std::stop_token& stop);

  std::unique_ptr<Player<Game>> player_;
  Random seeds_;
  bool real_time_;
  std::optional<std::uint64_t> unused_seed_;  // Of a game in which the player has yet to move.
  Duration not_before_{};
  std::stop_source stop_;
  std::future<Move> move_;  // Where there are no threads, the player thinks when its move is due.
};

}  // namespace gamechip::checkers
