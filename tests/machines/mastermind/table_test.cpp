#include <gmock/gmock.h>

#include <set>

#include "arena/any_game.hpp"
#include "games/mastermind/game.hpp"
#include "machines/mastermind/machine.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::mastermind {
namespace {

using namespace std::chrono_literals;
using test::refuses;
using testing::HasSubstr;

Record record_of(const char* secret, std::vector<std::string> guesses) {
  return {.game = "mastermind", .setup = {{"secret", secret}}, .moves = std::move(guesses)};
}

class MastermindTable : public testing::Test {
 protected:
  void open() { table = machine().open(settings); }
  void act(std::string_view action) { sim::perform(table->board(), table->plan(action)); }
  std::string read(std::string_view device) const { return table->board().read(device); }
  void run(std::string_view script) {
    LineReader lines = LineReader::from_text(script, "script");
    sim::perform(table->board(), sim::read_script_body(lines, table->board()));
  }

  Settings settings{machine().settings()};
  std::unique_ptr<Table> table = machine().open(settings);
};

TEST_F(MastermindTable, ARightEighthGuessWinsAndTheResultStaysUp) {
  table->load(record_of("1357", std::vector<std::string>(7, "1234")));
  act("1357");
  run("press BTNC\nset DIGIT1 2\nwait 3s\n");
  EXPECT_EQ(read("WON"), "on");
  EXPECT_EQ(read("LOST"), "off");
  EXPECT_EQ(read("DISPLAY"), "8   2357");
  EXPECT_EQ(read("LCD"), "8: 1357  RR4 RW0 / Won on guess 8");

  act("new");
  EXPECT_EQ(read("WON"), "off");
  EXPECT_EQ(read("LCD"), "Mastermind / Guess 1 of 8");
}

TEST_F(MastermindTable, ALossRevealsTheSecretAndTheGuessThatThrewTheWinAway) {
  table->load(record_of("1243", std::vector<std::string>(8, "1234")));
  EXPECT_EQ(read("LOST"), "on");
  EXPECT_EQ(read("DISPLAY"), "12431234");
  EXPECT_EQ(read("LINE2"), "Lost! Code: 1243");
  EXPECT_THAT(table->guide().prompt, HasSubstr("the code was 1243. Guess 6 threw away the win"));
  EXPECT_THAT(table->guide().log.at(5), HasSubstr("would have kept"));
}

TEST_F(MastermindTable, ARefusalIsSignalledAndChangesNothing) {
  run("press BTNC\nexpect REFUSED on\n");
  EXPECT_THAT(table->guide().warning, HasSubstr("no code to guess"));

  act("1357");
  run("expect REFUSED off\nset DIGIT1 1 DIGIT2 2 DIGIT3 2 DIGIT4 4\npress BTNC\nexpect REFUSED "
      "on\n");
  EXPECT_EQ(read("LINE2"), "1-7, none twice");
  EXPECT_THAT(table->guide().warning, HasSubstr("refused 1224: no digit may be used twice"));

  run("set DIGIT3 3\nexpect REFUSED off\nset SW15 on\nexpect REFUSED on\npress BTNU\n");
  EXPECT_THAT(table->guide().warning, HasSubstr("its code cannot change"));
  EXPECT_EQ(read("LINE2"), "Guess 1 of 8");
  EXPECT_EQ(table->record().setup["secret"], "1357");
}

TEST_F(MastermindTable, PagingStopsAtBothEnds) {
  table->load(record_of("1357", {"1234", "7531", "2467"}));
  run("press BTNL 4 times\n");
  EXPECT_EQ(read("LINE1"), "1: 1234  RR1 RW1");
  run("press BTNR\nexpect RR 0\nexpect RW 4\npress BTNR 3 times\n");
  EXPECT_EQ(read("LINE1"), "3: 2467  RR1 RW0");
  run("press BTNL\n");
  act("1375");
  EXPECT_EQ(read("LINE1"), "4: 1375  RR2 RW2");
}

TEST_F(MastermindTable, TheChipDrawsItsOwnSecretsUnlessTheyAreGiven) {
  const auto draw_some = [&] {
    open();
    std::vector<std::string> secrets;
    for (int i = 0; i < 12; ++i) {
      act("new");
      secrets.push_back(table->record().setup["secret"]);
    }
    EXPECT_GE(std::set(secrets.begin(), secrets.end()).size(), 10);
    return secrets;
  };
  const auto own = draw_some();
  settings.seed = 5;
  EXPECT_NE(draw_some(), own);
  EXPECT_EQ(draw_some(), draw_some());
  settings.set("secret", "7531");
  EXPECT_EQ(draw_some().front(), "7531");
}

TEST_F(MastermindTable, EachKindOfBreakerPlaysInTheSocketAsItDoesOutside) {
  for (const char* player : {"chip:best", "chip:lowest", "knuth"}) {
    for (const std::vector<std::string>& start : {std::vector<std::string>{}, {"7654", "1326"}}) {
      settings.set("player", player);
      open();
      Record expected = record_of("6172", start);
      table->load(expected);
      act("machine");
      run("expect WON on within 10s\n");

      const auto analyst = machine().game().analyst(PlayerSpec(player));
      while (const auto move = analyst->analyze(expected, 0).move) expected.moves.push_back(*move);
      EXPECT_EQ(table->record().moves, expected.moves) << player;
    }
  }
}

TEST_F(MastermindTable, ALoadedGameKnowsWhichGuessesWereTheMachines) {
  table->load(record_of("1357", {"7654"}));
  act("machine");
  run("expect WON on within 10s\n");
  Record saved = table->record();
  EXPECT_EQ(saved.extra["machine_guesses"].front(), 2);
  EXPECT_EQ(saved.extra["machine_guesses"].back(), saved.moves.size());
  open();
  table->load(saved);
  EXPECT_THAT(table->guide().prompt, testing::StartsWith("The machine found 1357"));
  EXPECT_EQ(read("SW14"), "on");

  saved.extra = {{"round", "1.1"}, {"first", "knuth"}, {"termination", "rules"}};
  open();
  table->load(saved);
  EXPECT_THAT(table->guide().prompt, testing::StartsWith("The machine found 1357"));

  for (const Json& number : {Json(0), Json(9), Json(-1), Json("1")}) {
    saved.extra = {{"machine_guesses", Json::array({number})}};
    open();
    EXPECT_THAT([&] { table->load(saved); }, refuses<InputError>("not the number of a guess"));
  }
}

TEST_F(MastermindTable, ACodeThatIsStillOnTheSwitchesIsHiddenAndNotOffered) {
  run("set DIGIT1 2 DIGIT2 4 DIGIT3 6 DIGIT4 7\nset SW15 on\n");
  const Guide guide = table->guide();
  const Record saved = table->record();
  open();
  table->load(saved);
  EXPECT_EQ(table->guide().prompt, guide.prompt);
  EXPECT_THAT(guide.prompt, HasSubstr("The switches still show the code"));
  EXPECT_EQ(guide.groups.at(0).actions.at(0).label, "Hide the code");
  act(guide.routine);
  EXPECT_EQ(read("DISPLAY"), "0   0000");
  EXPECT_EQ(table->guide().groups.at(0).actions.at(0).label, "Guess 1234");

  // The guide must not give the code away by treating it unlike any other guess.
  run("set DIGIT1 2 DIGIT2 4 DIGIT3 6 DIGIT4 7\n");
  EXPECT_EQ(table->guide().groups.at(0).actions.at(0).label, "Guess 2467");
}

TEST_F(MastermindTable, AHintIsTheOptimalGuess) {
  table->load(record_of("1357", {}));
  ASSERT_TRUE(table->guide().can_hint);
  EXPECT_EQ(
      table->hint()({}).text,
      "Try 1234. 840 codes fit, and best play is sure to win, in 4.33 more guesses on average.");
  for (int i = 0; i < 7; ++i) act("1375");
  EXPECT_THAT(table->hint()({}).text,
              HasSubstr("6 codes fit, and best play finds 1 of them in time"));
}

TEST_F(MastermindTable, RefusesAGameOfAnotherSize) {
  const Record record{.game = "mastermind", .setup = {{"secret", "1122"}, {"colors", 6}}};
  EXPECT_THAT([&] { table->load(record); },
              refuses<InputError>("the chip plays 4 pegs, 7 colours"));
  EXPECT_THAT([&] { machine().game().analyst(PlayerSpec("chip:best"))->analyze(record, 0); },
              refuses<InputError>("not 4 pegs, 6 colours"));
}

TEST_F(MastermindTable, TheExampleScriptsPass) {
  for (const char* name : {"two-people", "machine-breaks"}) {
    LineReader lines = LineReader::open(
        test::source_path(fmt::format("examples/mastermind/{}.script", name)), std::cin);
    sim::read_script_head(lines);
    open();
    sim::perform(table->board(), sim::read_script_body(lines, table->board()));
    EXPECT_EQ(table->observe().result, Result::kFirst) << name;
  }
}

TEST(MastermindTableSlow, PlaysAtItsTrueClock) {
  Settings settings = machine().replay_settings();
  settings.true_clock = true;
  const Verdict verdict = replay_on_chip(machine(), record_of("1357", {"1357"}), settings);
  EXPECT_EQ(verdict.error, "");
  EXPECT_EQ(verdict.result, Result::kFirst);
}

TEST(MastermindTableSlow, DrawsAllCodesAboutEquallyOften) {
  constexpr int kDrawsEach = 20;
  const std::unique_ptr<Table> table = machine().open(machine().replay_settings());
  sim::Circuit& chip = table->board().chip();
  table->board().run_for(10ms);

  std::map<std::uint64_t, int> draws;
  for (int i = 0; i < 840 * kDrawsEach; ++i) {
    chip.run(3000, {});
    ++draws[chip.signal("random_code").read()];
  }
  double chi_square = 0;
  for (const auto& [code, count] : draws) chi_square += (count - kDrawsEach) * (count - kDrawsEach);
  EXPECT_EQ(draws.size(), 840);
  EXPECT_LT(chi_square / kDrawsEach, 1000);  // 839 is expected, give or take 41.
}

TEST(MastermindCircuits, BestFollowsItsTableAndLowestAlwaysWins) {
  const auto circuit = machine().game().analyst(PlayerSpec("chip:best"));
  const auto solver = machine().game().analyst(PlayerSpec("best"));
  const auto lowest = machine().game().analyst(PlayerSpec("chip:lowest"));
  for (const Code secret : Rules{}.codes()) {
    Record record = record_of(Rules{}.format(secret).c_str(), {});
    while (const auto move = circuit->analyze(record, 0).move) {
      ASSERT_EQ(move, solver->analyze(record, 0).move);
      record.moves.push_back(*move);
    }

    record.moves.clear();
    Game game(secret);
    while (const auto move = lowest->analyze(record, 0).move) {
      ASSERT_EQ(game.parse(*move), possible_secrets({}, game.view().clues).front());
      game.play(game.parse(*move));
      record.moves.push_back(*move);
    }
    ASSERT_EQ(game.result(), Result::kFirst);
  }
}

}  // namespace
}  // namespace gamechip::mastermind
