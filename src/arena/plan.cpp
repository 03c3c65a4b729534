#include "arena/plan.hpp"

#include <algorithm>

namespace gamechip {

std::vector<Entrant> entrants_named(const AnyGame& game, std::span<const std::string> players) {
  std::vector<Entrant> entrants;
  for (const std::string& player : players) {
    const auto earlier = std::ranges::count(players.first(entrants.size()), player);
    entrants.push_back({earlier == 0 ? player : fmt::format("{} ({})", player, earlier + 1),
                        [&game, spec = PlayerSpec(player)] { return game.player(spec); }});
    // Making it now refuses a bad name before anything is played or written.
    Entrant& entrant = entrants.back();
    entrant.timed =
        entrant.make()->thinks_elsewhere() || PlayerSpec(player).text("time").has_value();
  }
  return entrants;
}

std::vector<Pairing> Plan::pairings() const {
  std::vector<Pairing> all;
  for (std::size_t a = 0; a < (gauntlet ? 1 : entrants.size()); ++a) {
    for (std::size_t b = a + 1; b < entrants.size(); ++b) all.push_back({a, b});
  }
  return all;
}

}  // namespace gamechip
