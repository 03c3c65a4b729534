#include <gmock/gmock.h>

#include "games/checkers/engine/players.hpp"
#include "games/checkers/pdn/pdn.hpp"

namespace gamechip::checkers {
namespace {

PdnGame first_game_in(std::string_view text) {
  LineReader lines = LineReader::from_text(text, "games.pdn");
  return PdnReader(lines).next().value_or(PdnGame{});
}

TEST(CheckersMistakes, MarksTheMoveThatLosesAManAndNoOther) {
  for (const char* name : {"classic", "best,depth=8,tables=none"}) {
    PdnGame pdn = first_game_in("1. 9-14 21-17 {Oh.} 2. 14x21 24-19");
    Commentary& commentary = pdn.main_line.commentary;
    EXPECT_EQ(players().make(PlayerSpec(name))->review(game_of(pdn), commentary), 1) << name;
    EXPECT_THAT(write_pdn(pdn), testing::ContainsRegex(R"(21-17\?\?? \{Oh\. This scores -[01])"));
    EXPECT_EQ(commentary.by_move.at(1).variations.size(), 1);
  }
}

TEST(CheckersMistakes, ReplacesWhatAnEarlierReviewSaid) {
  const auto marked = [](const std::string& text, const char* player) {
    PdnGame pdn = first_game_in(text);
    players().make(PlayerSpec(player))->review(game_of(pdn), pdn.main_line.commentary);
    return write_pdn(pdn);
  };
  const std::string game = "1. 9-14 21-17? {This loses; oh.} (22-18) 2. 14x21 24-19";
  const std::string once = marked(game, "classic");
  EXPECT_THAT(once, testing::HasSubstr("{This loses; oh. This scores"));
  EXPECT_EQ(marked(once, "classic"), once);
  EXPECT_EQ(marked(marked(game, "best,depth=8,tables=none"), "classic"), once);
}

}  // namespace
}  // namespace gamechip::checkers
