// Tiny games and players for testing matches, with every trait and every way to misbehave.
#pragma once

#include <string>
#include <vector>

#include "arena/game_adapter.hpp"
#include "arena/matches/tournament.hpp"

namespace gamechip::test {

/// Players take up to three coins from a pile; whoever takes the last one wins. Alone, a player
/// must do it within ten moves.
template <bool Solo>
struct Coins {
  using Move = int;
  using View = Coins;
  static constexpr std::string_view kName = "coins";
  static constexpr bool kSolo = Solo;
  static constexpr int kMoveLimit = 40;

  int start = 0;
  int pile = start;
  int moves = 0;

  static Coins from_setup(const Json& setup) {
    return {static_cast<int>(unsigned_field(setup, "pile"))};
  }
  static Coins deal(Random& random) { return {12 + random.below(12)}; }
  static std::vector<std::vector<Move>> openings() { return {{1, 2}, {3}}; }

  Seat to_move() const { return Solo || moves % 2 == 0 ? Seat::kFirst : Seat::kSecond; }
  Result result() const {
    if (pile == 0) return Solo ? Result::kFirst : win_for(other(to_move()));
    return Solo && moves == 10 ? Result::kSecond : Result::kUnfinished;
  }
  const Coins& view() const { return *this; }
  void play(Move take) {
    if (take > std::min(3, pile))
      throw IllegalMove("take 0 to 3 coins, and no more than there are");
    pile -= take;
    ++moves;
  }
  static Move parse(std::string_view text) {
    if (text.size() != 1 || !parse_unsigned(text)) throw IllegalMove("a move is a digit");
    return text.front() - '0';
  }
  static std::string notation(Move take) { return std::to_string(take); }
  Json setup() const { return {{"pile", start}}; }
  Json state() const { return {{"pile", pile}}; }
};

template <bool Solo = false>
const AnyGame& coins() {
  using G = Coins<Solo>;
  static const GameAdapter<G> game([] {
    Roster<G> roster;
    roster.add({"random"}, [](const G& now, Random& random) {
      return 1 + random.below(std::min(3, now.pile));
    });
    roster.add({"best"}, [](const G& now, Random&) { return std::max(1, now.pile % 4); });
    roster.add({"most"}, [](const G& now, Random&) { return std::min(3, now.pile); });
    roster.add({"idle"}, [](const G&, Random&) { return 0; });
    roster.add({"cheat"}, [](const G&, Random&) { return 9; });
    roster.add({"stall"}, [](const G&, Random&) -> int { throw Forfeit("no decision <yet>"); });
    roster.add({"broken"}, [](const G&, Random&) -> int { throw MissingTool("no simulator"); });
    return roster;
  }());
  return game;
}

inline Plan plan_of(const std::vector<std::string>& players, std::uint64_t rounds,
                    const AnyGame& game = coins()) {
  return {.game = game, .entrants = entrants_named(game, players), .rounds = rounds};
}

/// Every game of a run, as lines of JSON.
inline std::vector<std::string> games_of(const Plan& plan, RunOptions options = {}) {
  std::vector<std::string> lines;
  options.save = [&](const Record& record) { lines.push_back(to_line(record_to_json(record))); };
  run_tournament(plan, options);
  return lines;
}

}  // namespace gamechip::test
