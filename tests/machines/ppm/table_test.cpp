#include "machines/ppm/table.hpp"

#include <gtest/gtest.h>

#include "arena/records/replay.hpp"
#include "machines/ppm/machine.hpp"
#include "sim/script_runner.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::ppm {
namespace {

using namespace std::chrono_literals;

Record figure4() {
  return record_from_json(
      parse_json(test::read_file(test::source_path("examples/ppm/figure4.jsonl"))));
}

std::unique_ptr<gamechip::Table> open_ppm(const std::map<std::string, std::string>& changes = {},
                                          std::optional<std::uint64_t> seed = {}) {
  Settings settings(machine().settings());
  settings.seed = seed;
  for (const auto& [name, value] : changes) settings.set(name, value);
  return machine().open(settings);
}

void act(gamechip::Table& table, std::string_view action) {
  sim::perform(table.board(), table.plan(action).wait(400ms));
}

TEST(PpmTable, TheLogExplainsEachReward) {
  const auto table = open_ppm();
  table->load(figure4());
  const Guide guide = table->guide();
  ASSERT_EQ(guide.log.size(), 9);
  EXPECT_EQ(guide.log[0], "You put 5 on PD1: 5 points, for a total of 5.");
  EXPECT_EQ(guide.log[1],
            "The machine put 5 on PD0: 5 x 2 for 1 equal neighbour + 40 for a code digit (8 x 5) = "
            "50 points, for a total of 50. The adjacency gives another turn.");
  EXPECT_EQ(guide.log[5],
            "You added 8 to the 5 on PD1, making D: 13 + 213 for the whole code (hex D5) = 226 "
            "points, for a total of 231.");
  EXPECT_EQ(guide.log[8],
            "You added 4 to the D on PD0, making 1 by overflow: 1 point, for a total of 232.");
  EXPECT_EQ(guide.facts[0].value, "232");
  EXPECT_EQ(guide.facts[1].value, "192");
  EXPECT_THAT(guide.controls, testing::ElementsAre("BTN2"));
}

TEST(PpmTable, ACircuitJoinsALoadedGameKnowingWhatItMissed) {
  const auto table = open_ppm();
  table->load(figure4());
  EXPECT_EQ(table->board().chip().signal("p2code").read(), 0xD5);
  act(*table, "continue");
  EXPECT_EQ(table->record().moves.back(), "a1");
}

TEST(PpmTable, ADigitThatASavedGameShowsIsTheOneThatComes) {
  const auto table = open_ppm({{"version", "2"}});
  for (const char* action : {"continue", "d3"}) act(*table, action);
  const Json saved = table->record().setup;
  act(*table, "continue");
  EXPECT_EQ(table->record().setup, saved);
}

TEST(PpmTable, TheRecordHasTheDigitThatTheSwitchesDealt) {
  const auto table = open_ppm({{"code", "FF"}, {"digits", "12345"}});
  for (const char* action : {"continue", "d3"}) act(*table, action);
  sim::perform(table->board(), sim::Script().set("SW7", true).set("SW3", true));
  EXPECT_THAT(table->guide().prompt, testing::HasSubstr("would deal the machine the 8"));
  act(*table, "continue");
  EXPECT_EQ(table->record().setup["digits"], "18345");
}

TEST(PpmTable, TheGuideStopsAtASwitchThatWouldChooseTheMachinesDigit) {
  const auto table = open_ppm({{"code", "FF"}, {"digits", "12345"}});
  act(*table, "continue");
  sim::perform(table->board(), sim::Script().set("SW5", true));
  const Guide guide = table->guide();
  EXPECT_EQ(guide.prompt,
            "SW5 is still on, so BTN2 would deal the machine the 0 on SW3-SW0 in place of its own "
            "digit. Turn SW5 off.");
  EXPECT_THAT(guide.controls, testing::ElementsAre("SW5"));
  EXPECT_EQ(guide.routine, "");

  act(*table, guide.groups.at(0).actions.at(0).id);
  EXPECT_THAT(table->guide().controls, testing::ElementsAre("BTN2"));
  act(*table, table->guide().routine);
  EXPECT_EQ(table->record().setup["digits"], "12345");
}

TEST(PpmTable, ASwitchThatIsLeftOnSpoilsNeitherAOneClickSkipNorAGameForTwo) {
  const auto table = open_ppm({{"digits", "12345"}});
  sim::perform(table->board(), sim::Script().set("SW6", true));
  for (const char* action : {"continue", "skip"}) act(*table, action);
  EXPECT_EQ(table->record().setup["digits"], "12345");

  const auto two = open_ppm({{"version", "2"}, {"digits", "12345"}});
  act(*two, "continue");
  sim::perform(two->board(), sim::Script().set("SW5", true).wait(1s));
  EXPECT_EQ(two->guide().routine, "continue");
  EXPECT_EQ(two->guide().warning, "SW5 is still on. A switch plays only as it turns on.");
}

TEST(PpmTable, AGameThatWasSavedInATurnLoadsInThatTurn) {
  const auto table = open_ppm({{"version", "2"}, {"digits", "12345"}});
  for (const char* action : {"continue", "d3", "continue"}) act(*table, action);
  const auto loaded = open_ppm({{"version", "2"}});
  loaded->load(table->record());
  EXPECT_EQ(loaded->board().read("STATE"), "4");
  EXPECT_THAT(loaded->guide().prompt, testing::StartsWith("Player 2's digit is 2."));
}

TEST(PpmTable, OneClickMovesWorkWhereverTheSwitchesWereLeft) {
  const auto table = open_ppm();
  sim::perform(table->board(), sim::Script().set("SW6", true).set("SW0", true));
  for (const char* action : {"continue", "d2"}) act(*table, action);
  EXPECT_THAT(table->record().moves, testing::ElementsAre("d2"));
}

TEST(PpmTable, ASeedDealsTheSameGamesAndANewGameIsNew) {
  const auto two_deals = [](std::uint64_t seed) {
    const auto table = open_ppm({}, seed);
    act(*table, "continue");
    const Json first = table->record().setup;
    act(*table, "new");
    return std::pair{first, table->record().setup};
  };
  EXPECT_EQ(two_deals(1), two_deals(1));
  EXPECT_NE(two_deals(1).first, two_deals(2).first);
  EXPECT_NE(two_deals(1).first, two_deals(1).second);
}

TEST(PpmTable, SaysWhyItCannot) {
  const auto table = open_ppm();
  EXPECT_THAT([&] { table->record(); }, test::refuses("no game has begun"));
  EXPECT_THAT([&] { table->plan("d0"); }, test::refuses("not a person's turn"));
  EXPECT_THAT([] { open_ppm({{"code", "123"}}); }, test::refuses("two hex digits"));
  EXPECT_THAT([] { open_ppm({{"version", "4"}}); }, test::refuses("choose 1, 2 or 3"));
}

TEST(PpmTable, KeepsItsTimesAtTheTrueClock) {
  Settings settings(machine().settings());
  settings.true_clock = true;
  const auto table = machine().open(settings);
  sim::Board& board = table->board();
  board.run_for(30ms);

  const sim::Signal tick = table->inspector().tick;
  sim::Watch watch;
  watch.add(tick);
  const auto clocks_to_next_edge = [&] {
    watch.reset();
    return board.chip().run(kTrueClockHz, watch);
  };
  clocks_to_next_edge();
  EXPECT_EQ(clocks_to_next_edge(), 1);
  EXPECT_NEAR(static_cast<double>(clocks_to_next_edge()), kTrueClockHz / 48.0, 4);
}

}  // namespace
}  // namespace gamechip::ppm
