#include "games/mastermind/breaker.hpp"

#include <gtest/gtest.h>

#include "games/mastermind/players.hpp"
#include "games/mastermind/review.hpp"
#include "testing/errors.hpp"

namespace gamechip::mastermind {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

TEST(MastermindClues, ThePossibleSecretsAreThoseThatGiveTheSameHints) {
  Random random(5);
  for (const Rules& rules : std::vector<Rules>{{}, {4, 6, true}, {3, 10, true}, {7, 3, true}}) {
    const auto any_code = [&] { return rules.code_at(random.below(rules.code_count())); };
    const Code secret = any_code();
    std::vector<Code> expected = rules.codes();
    std::vector<Clue> clues;
    for (int turn = 0; turn < 5; ++turn) {
      EXPECT_EQ(possible_secrets(rules, clues), expected);
      const Code guess = any_code();
      clues.push_back({guess, rules.score(guess, secret)});
      std::erase_if(expected,
                    [&](Code code) { return rules.score(guess, code) != clues.back().hint; });
    }
  }
}

TEST(MastermindClues, NamesTheHintsThatContradictEachOther) {
  const Rules rules{4, 6, true};
  std::vector<Clue> clues{{{0x1111}, {2, 0}}, {{0x6666}, {0, 0}}, {{0x2222}, {1, 0}}};
  EXPECT_THAT(find_contradiction(rules, clues).clues, IsEmpty());

  clues.push_back({{0x3333}, {2, 0}});
  EXPECT_THAT(find_contradiction(rules, clues).clues, ElementsAre(0, 2, 3));
  EXPECT_THAT(find_contradiction(rules, clues).suspects, ElementsAre(0, 2, 3));

  clues.push_back({{0x3344}, {0, 0}});
  EXPECT_THAT(find_contradiction(rules, clues).clues, ElementsAre(3, 4));
  EXPECT_THAT(find_contradiction(rules, clues).suspects, ElementsAre(3));

  clues.push_back({{0x1234}, {3, 1}});
  EXPECT_THAT(find_contradiction(rules, clues).clues, ElementsAre(5));
  EXPECT_THAT(find_contradiction(rules, clues).suspects, IsEmpty());
}

TEST(MastermindClues, ALongContradictionHasNoClueToSpare) {
  const std::vector<Clue> clues{{{0x1111}, {1, 0}}, {{0x2222}, {1, 0}}, {{0x6666}, {0, 0}},
                                {{0x3333}, {1, 0}}, {{0x4444}, {1, 0}}, {{0x5555}, {1, 0}}};
  EXPECT_THAT(find_contradiction({4, 7, true}, clues).clues, ElementsAre(0, 1, 3, 4, 5));
}

TEST(MastermindPlayers, EachStrategyPlaysItsTree) {
  const Rules rules;
  for (const Strategy& strategy : kStrategies) {
    const auto player = players().make(PlayerSpec(strategy.name));
    std::size_t total = 0;
    for (const Code secret : rules.codes()) {
      Game game(secret);
      while (game.result() == Result::kUnfinished) game.play(player->choose(game.view()));
      total += game.view().clues.size();
    }
    EXPECT_EQ(total, replay_tree(rules, solve(rules, strategy)).total()) << strategy.name;
  }
}

TEST(MastermindBreaker, GivesUpTheLeastTotalToFinishInTime) {
  // The optimal strategy of the board game sometimes needs a sixth guess, and Knuth's never does.
  const Rules rules{4, 6, true};
  Breaker breaker(rules, kOptimal);
  std::size_t total = 0;
  for (const Code secret : rules.codes()) {
    Game game(secret, rules, 5);
    while (game.result() == Result::kUnfinished) {
      game.play(breaker.suggest(game.view().clues, game.view().guesses_left()).guess);
    }
    ASSERT_EQ(game.result(), Result::kFirst) << rules.format(secret);
    total += game.view().clues.size();
  }
  EXPECT_GT(total, 5625);
}

TEST(MastermindReview, NamesTheGuessThatThrewAwayACertainWin) {
  // 1234 leaves six codes, which need three more guesses. So its fifth repeat is one too many.
  Game game(Code{0x1243});
  for (int i = 0; i < kUsualGuesses; ++i) game.play({0x1234});

  Breaker breaker({}, kOptimal);
  for (std::size_t i = 0; i < kUsualGuesses; ++i) {
    const GuessReview review = review_guess(breaker, game.view(), i);
    EXPECT_EQ(review.possible_after, 6);
    EXPECT_EQ(review.ruled_out_by, i == 0 ? std::nullopt : std::optional<std::size_t>(0));
    EXPECT_EQ(review.threw_away_win_of.has_value(), i == 5) << i;
  }
}

TEST(MastermindBreaker, AdvisesInGamesTooLargeToSolve) {
  EXPECT_EQ(advise({}, {}).method, "optimal");
  EXPECT_EQ(advise({5, 8, true}, {}).method, "entropy");

  const Rules rules{8, 10, true};
  Game game(Code{0x90210357}, rules, 12);
  for (const Code guess : {Code{0x01234567}, Code{0x00112233}, Code{0x99887766}}) game.play(guess);
  while (game.result() == Result::kUnfinished) {
    const Advice advice = advise(rules, game.view().clues);
    EXPECT_EQ(advice.method, "sample");
    game.play(advice.suggestion.guess);
  }
  EXPECT_EQ(game.result(), Result::kFirst);
}

}  // namespace
}  // namespace gamechip::mastermind
