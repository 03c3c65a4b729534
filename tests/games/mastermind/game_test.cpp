#include "games/mastermind/game.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::mastermind {
namespace {

using test::refuses;

static_assert(gamechip::Game<Game>);

TEST(MastermindRules, CountsEachPegOnce) {
  const Rules rules{4, 6, true};
  EXPECT_EQ(rules.score({0x1122}, {0x1234}), (Hint{1, 1}));
  EXPECT_EQ(rules.score({0x1234}, {0x1122}), (Hint{1, 1}));
  EXPECT_EQ(rules.score({0x1111}, {0x1234}), (Hint{1, 0}));
  EXPECT_EQ(rules.score({0x2211}, {0x1122}), (Hint{0, 4}));
  EXPECT_EQ(rules.score({0x1211}, {0x3113}), (Hint{1, 1}));
  EXPECT_EQ((Rules{8, 10, true}.score({0x00000009}, {0x90000000})), (Hint{6, 2}));
}

TEST(MastermindRules, ListsEveryCodeOnceAndInOrder) {
  EXPECT_EQ(Rules{}.code_count(), 840);
  EXPECT_EQ((Rules{8, 10, true}.code_count()), 100'000'000);
  for (const Rules& rules : {Rules{}, Rules{4, 10, false}, Rules{3, 10, true}, Rules{8, 2, true}}) {
    const std::vector<Code> codes = rules.codes();
    EXPECT_EQ(std::ranges::adjacent_find(codes, std::greater_equal{}), codes.end());
    for (std::uint32_t i = 0; i < codes.size(); ++i) {
      ASSERT_EQ(rules.index_of(codes[i]), i);
      ASSERT_EQ(rules.parse(rules.format(codes[i])), codes[i]);
    }
  }
  EXPECT_EQ((Rules{4, 10, false}.format(Rules{4, 10, false}.code_at(0))), "0123");
}

TEST(MastermindRules, SaysWhyACodeIsRefused) {
  const auto parsing = [](const char* text) { return [text] { Rules{}.parse(text); }; };
  EXPECT_EQ(Rules{}.parse(" 1 3 5 7 "), Code{0x1357});
  EXPECT_THAT(parsing("123"), refuses<IllegalMove>("4 digits, not 3"));
  EXPECT_THAT(parsing("000001234"), refuses<IllegalMove>("4 digits, not 9"));
  EXPECT_THAT(parsing("1238"), refuses<IllegalMove>("from 1 to 7, so 8"));
  EXPECT_THAT(parsing("0123"), refuses<IllegalMove>("from 1 to 7, so 0"));
  EXPECT_THAT(parsing("1231"), refuses<IllegalMove>("twice, and 1 is"));
  EXPECT_THAT(parsing("12a4"), refuses<IllegalMove>("4 digits from 1 to 7"));
}

Game after_seven_misses() {
  Game game(Code{0x1357});
  for (int i = 0; i < 7; ++i) game.play({0x1234});
  return game;
}

TEST(MastermindGame, ARightEighthGuessWins) {
  Game game = after_seven_misses();
  EXPECT_EQ(game.result(), Result::kUnfinished);
  game.play({0x1357});
  EXPECT_EQ(game.result(), Result::kFirst);
  EXPECT_THAT([&] { game.play({0x1357}); }, refuses<IllegalMove>("has been found"));
}

TEST(MastermindGame, AWrongEighthGuessLoses) {
  Game game = after_seven_misses();
  game.play({0x1375});
  EXPECT_EQ(game.result(), Result::kSecond);
  EXPECT_THAT([&] { game.play({0x1357}); }, refuses<IllegalMove>("limit on guesses is 8"));
}

TEST(MastermindGame, AnInvalidGuessCostsNoTurn) {
  Game game(Code{0x1357});
  EXPECT_THROW(game.play({0x1123}), IllegalMove);
  EXPECT_THROW(game.play({0x51234}), IllegalMove);
  EXPECT_EQ(to_line(game.state()), R"({"hints":[]})");
  game.play({0x1234});
  EXPECT_EQ(to_line(game.state()), R"({"hints":[[1,1]]})");
}

TEST(MastermindGame, ASetupNamesOnlyWhatDiffersFromTheMachine) {
  for (const char* text :
       {R"({"secret":"1357"})",
        R"({"secret":"00919","pegs":5,"colors":10,"repeats":true,"guesses":12})"}) {
    EXPECT_EQ(to_line(Game::from_setup(parse_json(text)).setup()), text);
  }
  EXPECT_TRUE(Game::from_setup({{"secret", "1122"}, {"colors", 6}}).view().rules.repeats);
}

TEST(MastermindGame, RefusesABadSetup) {
  const auto reading = [](const char* text) {
    return [text] { Game::from_setup(parse_json(text)); };
  };
  EXPECT_THAT(reading(R"({"secret":"1234","colours":6})"), test::refuses("did you mean colors?"));
  EXPECT_THAT(reading("null"), refuses<InputError>("\"secret\" is missing"));
  EXPECT_THAT(reading(R"({"secret":"1122"})"), refuses<InputError>("twice"));
  EXPECT_THAT(reading(R"({"secret":"1","pegs":4294967300})"), refuses<InputError>("from 2 to 8"));
  EXPECT_THAT(reading(R"({"secret":"1","colors":3,"repeats":false})"),
              refuses<InputError>("at least 4 colours"));
}

}  // namespace
}  // namespace gamechip::mastermind
