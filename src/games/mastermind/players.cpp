#include "games/mastermind/players.hpp"

#include "games/mastermind/breaker.hpp"
#include "support/formats/json.hpp"

namespace gamechip::mastermind {
namespace {

class StrategyPlayer final : public Player<Game> {
 public:
  explicit StrategyPlayer(const Strategy& strategy) : strategy_(strategy) {}

  Code choose(const View& view) override {
    if (!breaker_ || breaker_->rules() != view.rules) breaker_.emplace(view.rules, strategy_);
    last_ = breaker_->suggest(view.clues, view.guesses_left());
    return last_.guess;
  }

  void explain(Json& details) const override {
    details["possible"] = last_.possible;
    if (last_.total) details["total"] = *last_.total;
    if (last_.missed) details["missed"] = *last_.missed;
  }

 private:
  Strategy strategy_;
  std::optional<Breaker> breaker_;
  Suggestion last_;
};

Code any_code(const View& view, Random& random) {
  return view.rules.code_at(random.below(view.rules.code_count()));
}

Code any_possible_code(const View& view, Random& random) {
  Code chosen;
  std::uint32_t seen = 0;
  for_each_possible(view.rules, view.clues, [&](Code code) {
    if (random.below(++seen) == 0) chosen = code;
    return true;
  });
  return chosen;
}

}  // namespace

Roster<Game> players() {
  Roster<Game> roster;
  const auto add = [&](std::string_view name, std::string_view summary, const Strategy& strategy) {
    roster.add({std::string(name), std::string(summary)}, [strategy](const PlayerSpec& /*spec*/) {
      return std::make_unique<StrategyPlayer>(strategy);
    });
  };

  roster.add({"random", "Any code at all"}, any_code);
  roster.add({"consistent", "Any code that fits the hints so far"}, any_possible_code);
  add("best", "The optimal strategy", kOptimal);
  for (const Strategy& strategy : kStrategies) add(strategy.name, strategy.summary, strategy);
  return roster;
}

}  // namespace gamechip::mastermind
