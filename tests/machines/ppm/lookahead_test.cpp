#include "games/ppm/lookahead.hpp"

#include <gmock/gmock.h>

#include "arena/records/record.hpp"
#include "circuits/ppm_lookahead.hpp"
#include "games/ppm/belief.hpp"
#include "games/ppm/best.hpp"
#include "games/ppm/strategies.hpp"
#include "machines/ppm/circuit_player.hpp"
#include "machines/ppm/guide_writer.hpp"
#include "machines/ppm/machine.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::ppm {
namespace {

/// A game whose code may hold zeros, as one that is set by hand may.
Game game_with_any_code(Random& random) {
  std::vector<std::uint8_t> digits(Game::kMoveLimit);
  for (std::uint8_t& digit : digits) digit = random.below<std::uint8_t>(10);
  const Code code{static_cast<std::uint8_t>(random())};
  return {random.below(4) == 0 ? code.with(random.below(2), 0) : code, digits};
}

void compare_with_the_model(int games) {
  auto circuit = circuits::ppm_lookahead();
  const sim::Signal code = circuit->signal("code");
  CircuitPlayer player(std::move(circuit));
  Random random(games);
  for (int i = 0; i < games; ++i) {
    Game game = game_with_any_code(random);
    player.new_game(0);
    while (game.result() == Result::kUnfinished) {
      const View view = game.view();
      const Move move = lookahead(view);
      ASSERT_EQ(Game::notation(player.choose(view)), Game::notation(move))
          << to_line(game.setup()) << " at move " << game.moves_made() + 1;
      const Belief belief = belief_after(view.plays);
      ASSERT_EQ(code.read(), 16 * belief[1].digit() + belief[0].digit());
      game.play(random.below(2) == 0 ? move : random_play(random));
    }
  }
}

TEST(LookaheadCircuit, AgreesWithItsModelMoveForMove) { compare_with_the_model(100); }
TEST(LookaheadCircuit, SlowAgreesWithItsModelInThousandsOfGames) { compare_with_the_model(3000); }

TEST(LookaheadCircuit, ConcludesThatADigitIsZeroOnceAllOthersAreRuledOut) {
  std::vector<ScoredPlay> plays;
  for (int digit = 1; digit <= 0xF; ++digit) plays.push_back({{}, 0, {.digit = digit}, 0});
  auto circuit = circuits::ppm_lookahead();
  const sim::Signal candidates = circuit->signal("candidates[15:0]");
  CircuitPlayer player(std::move(circuit));
  player.new_game(0);
  player.choose({{}, plays});
  EXPECT_EQ(candidates.read(), 1);
}

TEST(LookaheadCircuit, SearchesTheWholeTreeIn1819Clocks) {
  const auto circuit = circuits::ppm_lookahead();
  const auto clock_with = [&](std::string_view input, bool level) {
    circuit->signal(input).set(level);
    circuit->settle();
    circuit->clock();
  };
  clock_with("clear", true);
  clock_with("clear", false);
  int clocks = 0;
  while (!circuit->signal("played").high() && !circuit->signal("skip").high() && clocks < 9999) {
    clock_with("my_turn", true);
    ++clocks;
  }
  EXPECT_EQ(clocks, 1819);
}

/// The moves of a game on the chip between a person, who plays as `greedy`, and `opponent`.
std::vector<std::string> moves_on_chip(const std::string& opponent, Game game) {
  Settings settings(machine().settings());
  settings.set("player", opponent);
  auto table = machine().open(settings);
  table->load({.game = "ppm", .setup = game.setup()});
  for (int i = 0; game.result() == Result::kUnfinished; ++i) {
    if (i > 0) sim::perform(table->board(), table->plan("continue"));
    table->board().run_for(std::chrono::milliseconds(200));
    if (game.to_move() == Seat::kFirst)
      sim::perform(table->board(), table->plan(Game::notation(greedy(game.situation()))));
    game.play(Game::parse(table->record().moves.at(i)));
  }
  return table->record().moves;
}

TEST(SearchersOnTheChip, PlayAsTheyDoInAMatch) {
  using Strategy = Move (*)(const View&);
  for (const auto& [name, strategy] :
       {std::pair<std::string, Strategy>{"chip:lookahead", lookahead},
        {"best", [](const View& view) { return best(view).move; }}}) {
    Random random(8);
    Game again = game_with_any_code(random);
    for (const std::string& move : moves_on_chip(name, again)) {
      const Move due =
          again.to_move() == Seat::kFirst ? greedy(again.situation()) : strategy(again.view());
      ASSERT_EQ(move, Game::notation(due)) << name;
      again.play(due);
    }
    EXPECT_NE(again.result(), Result::kUnfinished);
  }
}

TEST(PpmHint, GivesEachMoveItsWinningChanceTheBestFirst) {
  Settings settings(machine().settings());
  const auto table = machine().open(settings);
  EXPECT_FALSE(table->guide().can_hint);

  Game game(Code{0xD5}, {5, 3, 7, 5, 9, 8});
  table->load({"ppm", game.setup(), {"d0", "skip"}});
  sim::perform(table->board(), table->plan("continue"));
  table->board().run_for(std::chrono::milliseconds(200));
  ASSERT_TRUE(table->guide().can_hint);
  game.play(Move::direct(0));
  game.play(Move::skip());

  const std::string hint = table->hint()({}).text;
  EXPECT_EQ(hint, hint_for(game.view()));
  EXPECT_THAT(
      hint, testing::HasSubstr(fmt::format("with a {:.1f}% chance to win",
                                           100 * rate_moves(game.view()).front().winning_chance)));
  EXPECT_THAT(hint, testing::HasSubstr("PD0 + 7 = C"));
  EXPECT_EQ(std::ranges::count(hint, '%'), 9);
}

}  // namespace
}  // namespace gamechip::ppm
