// `best`, behind CheckerBoard's interface.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "games/checkers/checkerboard/interface.hpp"
#include "games/checkers/game.hpp"
#include "games/player.hpp"

namespace gamechip::checkers::checkerboard {

/// A command may come from another thread during a search, and then counts from the next one.
class Service {
 public:
  struct Answer {
    std::optional<Move> move;  ///< None if there is no legal one.
    Claim claim = kLoss;
    std::string status;
  };

  /// The reply, if the command is known. Throws Error for a bad value.
  std::optional<std::string> command(std::string_view text);

  /// Stops early once `play_now` is nonzero.
  Answer think(const Position& position, Duration time, bool new_game, int& play_now);

 private:
  using Settings = std::map<std::string, std::string>;

  std::optional<std::string> set(const std::string& name, std::string_view value);
  void make_player(const Settings& settings);
  void follow(const Position& position, bool new_game, std::optional<Game> told);

  std::mutex mutex_;  // Guards what commands change, which is the next two.
  Settings settings_{
      {"hashsize", "16"}, {"searchthreads", "1"}, {"dbpath", ""}, {"enable_wld", "1"}};
  std::optional<Game> told_history_;

  std::unique_ptr<Player<Game>> player_;
  Settings player_settings_;
  std::string why_no_tables_;
  Game game_;
};

}  // namespace gamechip::checkers::checkerboard
