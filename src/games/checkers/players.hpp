// The C++ players of checkers.
#pragma once

#include <optional>

#include "games/checkers/game.hpp"
#include "games/checkers/search.hpp"
#include "games/roster.hpp"

namespace gamechip::checkers {

inline constexpr int kTopLevel = 10;

/// The limits of a level, from 1, which gives pieces away, to kTopLevel. None depends on time.
Limits limits_of_level(int level);

/// `best`, for callers that need more of it than a Player offers.
class BestPlayer final : public Player<Game> {
 public:
  /// Takes the options `level`, `time`, `depth`, `nodes` and `hash`. Throws InputError.
  explicit BestPlayer(const PlayerSpec& spec);

  void new_game(std::uint64_t seed) override;
  void heed(const std::stop_token& stop) override { limits_.stop = stop; }
  Move choose(const Game& game) override;
  void explain(Json& details) const override;
  int review(const Game& game, Commentary& commentary) override;

  /// May be changed between moves, say to keep within a game clock or to be able to stop.
  Limits& limits() { return limits_; }

 private:
  Limits limits_;
  Engine engine_;
  Thought last_;
};

Roster<Game> players();

}  // namespace gamechip::checkers
