#include "games/ppm/search.hpp"

#include <gtest/gtest.h>

#include <map>

#include "games/ppm/best.hpp"
#include "games/ppm/game.hpp"
#include "games/ppm/lookahead.hpp"
#include "games/ppm/network.hpp"

namespace gamechip::ppm {
namespace {

/// Calls `visit` before each move of some games between weak players.
template <class Visit>
void for_each_position(int games, Visit visit) {
  Random random(11);
  for (int i = 0; i < games; ++i) {
    Game game = Game::deal(random);
    while (game.result() == Result::kUnfinished) {
      visit(game);
      game.play(random.below(2) == 0 ? random_play(random) : course(game.view()));
    }
  }
}

bool explains(Code code, std::span<const ScoredPlay> plays) {
  return std::ranges::all_of(plays, [&](const ScoredPlay& play) {
    return code_reward(code, play.before.displays, play.position, play.effect.digit) ==
           play.code_reward;
  });
}

std::vector<Code> codes_that_explain(std::span<const ScoredPlay> plays) {
  std::vector<Code> codes;
  for (int bits = 0; bits < 256; ++bits) {
    const Code code{static_cast<std::uint8_t>(bits)};
    if (code[0] != 0 && code[1] != 0 && explains(code, plays)) codes.push_back(code);
  }
  return codes;
}

TEST(PpmBelief, AllowsExactlyTheCodesThatExplainTheRewards) {
  for_each_position(60, [](const Game& game) {
    const Belief belief = belief_after(game.plays());
    const std::vector<Code> codes = codes_that_explain(game.plays());
    ASSERT_EQ(codes.size(), belief[0].count() * belief[1].count());
    for (const Code code : codes)
      ASSERT_TRUE(belief[0].allows(code[0]) && belief[1].allows(code[1]));
  });
}

TEST(PpmBelief, LearnsOfAZeroThatWasSetByHand) {
  Game game(Code{0x50}, {5, 1, 1, 1});
  game.play(Move::direct(1));
  EXPECT_EQ(belief_after(game.plays()), (Belief{Candidates::only(0), Candidates::only(5)}));

  Candidates left;
  for (int digit = 1; digit <= 0xF; ++digit) left = left.without(digit);
  EXPECT_EQ(left, Candidates::only(0));
}

TEST(PpmOutcomes, HaveTheChancesOfTheCodesThatAreLeft) {
  for_each_position(10, [](const Game& game) {
    const Situation& now = game.situation();
    const std::vector<Code> codes = codes_that_explain(game.plays());
    for (const Move play : kPlays) {
      const Effect effect = now.effect(play);
      std::map<int, double> chances;
      for (const Code code : codes) {
        const int reward =
            effect.regular_reward() + code_reward(code, now.displays, play.position, effect.digit);
        chances[now.my_points() + reward] += 1.0 / static_cast<double>(codes.size());
      }
      for_each_outcome(Node::of(game.view()), now.rd(), play, [&](const Outcome& outcome) {
        chances[outcome.next.mine] -= outcome.chance;
        return true;
      });
      for (const auto& [points, excess] : chances) ASSERT_NEAR(excess, 0, 1e-6);
    }
  });
}

float unpruned_value(const Node& node, KnownDigits digits) {
  if (digits.empty()) return trained_network()(node);
  const auto value_of = [&](Move move) {
    float sum = 0;
    for_each_outcome(node, digits.front(), move, [&](const Outcome& outcome) {
      const float sign = outcome.moves_again ? 1 : -1;
      sum += outcome.chance *
             (outcome.wins() ? kWin : sign * unpruned_value(outcome.turned(), digits.subspan(1)));
      return true;
    });
    return sum;
  };
  float best = -kWin;
  for (const Move move : kMoves) best = std::max(best, value_of(move));
  if (node.hasty != Hasty::kMover) return best;
  return kHaste * value_of(greedy({node.displays, {digits.front()}})) + (1 - kHaste) * best;
}

TEST(PpmSearch, PruningChangesNoValue) {
  for_each_position(5, [](const Game& game) {
    for (const Hasty hasty : {Hasty::kNeither, Hasty::kMover, Hasty::kOther}) {
      Node node = Node::of(game.view());
      node.hasty = hasty;
      const auto& digits = game.situation().digits;
      ASSERT_NEAR(Search(trained_network()).value_of(node, digits), unpruned_value(node, digits),
                  1e-5);
    }
  });
}

TEST(PpmSearchers, TakeAWinAtOnce) {
  // Adding on PD3 wins. The direct play on PD0 keeps the turn, and could win a move later.
  const View view{{.displays = {0x9013}, .digits = {1, 9, 9}, .points = {246, 250}}, {}};
  EXPECT_EQ(lookahead(view), Move::add(3));
  EXPECT_EQ(best(view).move, Move::add(3));
  EXPECT_EQ(rate_moves(view).front().winning_chance, 1);
}

TEST(PpmSearchers, KeepTheTurnForAKnownCodeDigit) {
  const std::vector<ScoredPlay> plays{{{.mover = Seat::kSecond}, 1, {.digit = 9}, 72}};
  const View view{{.displays = {0xC215}, .digits = {2, 9, 0}, .points = {0, 81}}, plays};
  EXPECT_GT(view.now.effect(lookahead(view)).adjacency, 0);
  EXPECT_GT(view.now.effect(best(view).move).adjacency, 0);
}

TEST(PpmLookahead, DoesNotTryADigitThatIsRuledOut) {
  const Situation now{.displays = {0x0000}, .digits = {9, 0, 0}};
  const Move first_try = lookahead({now, {}});
  ASSERT_LT(first_try.position, kCodePositions);
  const std::vector<ScoredPlay> plays{{{}, first_try.position, {.digit = 9}, 0}};
  EXPECT_EQ(lookahead({now, plays}).position, 1 - first_try.position);
}

using Strategy = Move (*)(const View&);
constexpr Strategy kBest = [](const View& view) { return best(view).move; };
constexpr Strategy kGreedy = [](const View& view) { return greedy(view.now); };

/// Plays `games` with seats alternating, and gives the share that ended as `counts` likes.
template <class Counts>
double share_of_games(Strategy mine, Strategy theirs, int games, Counts counts) {
  int counted = 0;
  for (int i = 0; i < games; ++i) {
    Random random(2024, i / 2);
    Game game = Game::deal(random);
    const Seat seat = i % 2 == 0 ? Seat::kFirst : Seat::kSecond;
    while (game.result() == Result::kUnfinished)
      game.play((game.to_move() == seat ? mine : theirs)(game.view()));
    counted += counts(game, seat) ? 1 : 0;
  }
  return static_cast<double>(counted) / games;
}

bool won(const Game& game, Seat seat) { return game.result() == win_for(seat); }

TEST(PpmSearchers, BeatTheStrategiesOfTheReport) {
  EXPECT_GT(share_of_games(lookahead, course, 1000, won), 0.95);
  EXPECT_GT(share_of_games(kBest, kGreedy, 100, won), 0.93);
}

TEST(PpmBest, TellsAHastyOpponentFromACarefulOne) {
  const auto thinks_hasty = [](const Game& game, Seat seat) {
    return opponent_is_hasty({{.mover = seat}, game.plays()});
  };
  EXPECT_GT(share_of_games(lookahead, kGreedy, 100, thinks_hasty), 0.9);
  EXPECT_LT(share_of_games(lookahead, kBest, 20, thinks_hasty), 0.2);
}

TEST(PpmBest, RatesEveryMoveOnceAndInOrder) {
  double regret = 0;
  int positions = 0;
  for_each_position(1, [&](const Game& game) {
    const auto moves = rate_moves(game.view());
    EXPECT_TRUE(std::ranges::is_permutation(moves, kMoves, {}, &RatedMove::move));
    EXPECT_TRUE(std::ranges::is_sorted(moves, std::greater{}, &RatedMove::winning_chance));
    const RatedMove chosen = *std::ranges::find(moves, best(game.view()).move, &RatedMove::move);
    regret += moves.front().winning_chance - chosen.winning_chance;
    ++positions;
  });
  EXPECT_LT(regret / positions, 0.01);
}

TEST(PpmBestSlow, WinningChancesComeTrueInSelfPlay) {
  constexpr int kBins = 4;
  std::array<double, kBins> foretold{};
  std::array<double, kBins> happened{};
  std::array<double, kBins> cases{};
  Random random(5);
  for (int i = 0; i < 600; ++i) {
    Game game = Game::deal(random);
    std::vector<std::pair<Seat, double>> forecasts;
    while (game.result() == Result::kUnfinished) {
      const RatedMove choice = best(game.view());
      forecasts.emplace_back(game.to_move(), choice.winning_chance);
      game.play(choice.move);
    }
    for (const auto& [seat, chance] : forecasts) {
      const int bin = std::min(static_cast<int>(chance * kBins), kBins - 1);
      foretold[bin] += chance;
      happened[bin] += won(game, seat) ? 1 : 0;
      ++cases[bin];
    }
  }
  for (int bin = 0; bin < kBins; ++bin)
    EXPECT_NEAR(foretold[bin] / cases[bin], happened[bin] / cases[bin], 0.06);
}

}  // namespace
}  // namespace gamechip::ppm
