#include "games/ppm/players.hpp"

#include <cmath>

#include "games/ppm/best.hpp"
#include "games/ppm/lookahead.hpp"
#include "games/ppm/strategies.hpp"
#include "support/formats/json.hpp"

namespace gamechip::ppm {
namespace {

class BestPlayer final : public Player<Game> {
 public:
  Move choose(const View& view) override {
    last_ = best(view);
    return last_.move;
  }
  void explain(Json& details) const override {
    details["winning_chance"] = std::round(last_.winning_chance * 1e4) / 1e4;
  }

 private:
  RatedMove last_;
};

}  // namespace

Roster<Game> players() {
  Roster<Game> roster;
  roster.add({"random", "Any of the eight plays"},
             [](const View& /*view*/, Random& random) { return random_play(random); });
  roster.add({"round-robin", "Each display in turn"},
             [](const View& view, Random& /*random*/) { return round_robin(view); });
  roster.add({"first-adjacent", "The first adjacency from the left"},
             [](const View& view, Random& /*random*/) { return first_adjacent(view.now); });
  roster.add({"greedy", "The largest regular reward"},
             [](const View& view, Random& /*random*/) { return greedy(view.now); });
  roster.add({"course", "The course's machine player"},
             [](const View& view, Random& /*random*/) { return course(view); });
  roster.add({"lookahead", "Searches the three digits in view"},
             [](const View& view, Random& /*random*/) { return lookahead(view); });
  roster.add({"best", "A deeper search, with an evaluation learned by self-play"},
             [](const PlayerSpec& /*spec*/) { return std::make_unique<BestPlayer>(); });
  return roster;
}

}  // namespace gamechip::ppm
