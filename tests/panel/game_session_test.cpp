#include <gtest/gtest.h>

#include "arena/records/record.hpp"
#include "machines/registry/registry.hpp"
#include "panel/workspace_fixture.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using test::refuses;

class PpmWorkspace : public AnyWorkspace {
 protected:
  PpmWorkspace() { workspace.open(find_machine("ppm"), {}); }

  std::string state() const { return session().board().read("STATE"); }
};

TEST_F(PpmWorkspace, TimeKeepsPaceButDoesNotRaceAfterAStall) {
  pass(1s);
  EXPECT_EQ(session().board().now(), 1s);
  session().advance(1h);
  EXPECT_EQ(session().board().now(), 1100ms);
}

TEST_F(PpmWorkspace, TapsTooQuickForAFingerAreStillSeen) {
  for (int tap = 0; tap < 4; ++tap) {
    session().operate("BTN3", true);
    session().operate("btn3", false);
  }
  pass(400ms);
  EXPECT_EQ(state(), "1");
}

TEST_F(PpmWorkspace, LettingGoReleasesButtonsAndLeavesSwitches) {
  session().operate("BTN0", true);
  session().operate("SW0", true);
  session().release_all();
  pass(100ms);
  EXPECT_EQ(session().board().read("BTN0"), "off");
  EXPECT_EQ(session().board().read("SW0"), "on");
  EXPECT_THAT([&] { session().operate("LD0", true); }, refuses("not a switch or a button"));
}

TEST_F(PpmWorkspace, StepsByClockAndByTick) {
  session().step_clock();
  pass(1s);
  EXPECT_EQ(session().board().clocks(), 1);

  session().step_tick();
  const std::uint64_t first_tick = session().board().clocks();
  EXPECT_TRUE(session().inspector().tick.high());
  session().step_tick();
  EXPECT_EQ(session().board().clocks() - first_tick, session().board().clock_hz() / 48);
}

TEST_F(PpmWorkspace, StepsByMove) {
  workspace.open(find_machine("ppm"), {{"version", "3"}});
  for (std::size_t moves = 1; moves <= 3; ++moves) {
    game().step_move();
    pass(5s);
    EXPECT_TRUE(session().paused());
    EXPECT_EQ(game().record().moves.size(), moves);
  }
}

TEST_F(PpmWorkspace, AStepByMoveLetsItsPressesFinish) {
  act("continue");
  session().set_paused(true);
  game().act("a0");
  game().step_move();
  pass(5s);
  EXPECT_TRUE(session().paused());
  EXPECT_FALSE(game().busy());
}

TEST_F(AnyWorkspace, AHintLastsExactlyAsLongAsItIsTrue) {
  const auto survives = [&](const char* machine, std::initializer_list<const char*> controls) {
    workspace.open(find_machine(machine), {});
    if (!game().guide().can_hint) act(game().guide().routine);
    game().ask_for_hint();
    for (const char* control : controls) {
      session().operate(control, true);
      pass(200ms);
    }
    return !game().hint().empty();
  };
  EXPECT_FALSE(survives("nim", {"TAKE1"}));
  EXPECT_FALSE(survives("nim", {"MISERE"}));
  EXPECT_FALSE(survives("tictactoe", {"KEY0"}));
  EXPECT_FALSE(survives("mastermind", {"SW14"}));
  EXPECT_TRUE(survives("tictactoe", {"KEY5"}));
  EXPECT_TRUE(survives("mastermind", {"SW0"}));
  EXPECT_TRUE(survives("checkers", {"BTN0", "ENTER"}));
}

TEST_F(PpmWorkspace, AHintDoesNotOutliveItsGame) {
  act("continue");
  game().ask_for_hint();
  act("points");
  EXPECT_NE(game().hint(), "");
  act("new");
  EXPECT_EQ(game().hint(), "");
}

TEST_F(PpmWorkspace, AutoContinueStopsAtASwitchThatIsLeftOn) {
  workspace.open(find_machine("ppm"), {{"digits", "12345"}});
  game().set_auto_continue(true);
  pass(3s);
  session().operate("SW5", true);
  pass(5s);
  EXPECT_EQ(state(), "3");
  session().operate("SW5", false);
  pass(3s);
  EXPECT_GE(game().record().moves.size(), 2);
}

TEST_F(PpmWorkspace, AutoContinueStopsWhereAPersonMustDecide) {
  game().set_auto_continue(true);
  pass(3s);
  act("skip");
  pass(15s);
  EXPECT_EQ(state(), "1");
  EXPECT_GE(game().record().moves.size(), 2);
}

TEST_F(PpmWorkspace, AOneClickMoveThatIsSpoiledSaysSo) {
  act("continue");
  game().act("d0");
  session().board().operate("BTN1", true);
  pass(2s);
  EXPECT_FALSE(game().busy());
  EXPECT_THAT(session().notice(), testing::HasSubstr("expected STATE"));
}

TEST_F(PpmWorkspace, ASavedGameLoadsAsItWas) {
  for (const char* action : {"continue", "a1"}) act(action);
  const std::string saved = workspace.save().text;
  const std::vector<std::string> log = game().guide().log;
  act("new");
  EXPECT_EQ(load(saved), "Loaded 1 move of the game in saved.");
  EXPECT_EQ(game().guide().log, log);
  EXPECT_EQ(workspace.save().text, saved);
}

TEST_F(PpmWorkspace, ASavedGameLoadsUnderItsOwnSettingsUnlessTheyAreKept) {
  workspace.open(find_machine("ppm"), {{"version", "3"}, {"player", "random"}});
  act("continue");
  const std::string saved = workspace.save().text;
  EXPECT_EQ(parse_json(saved)["settings"], "version=3; first-player=chip:greedy; player=random");

  workspace.open(find_machine("ppm"), {{"version", "2"}, {"player", "greedy"}});
  LineReader file = LineReader::from_text(saved, "saved");
  workspace.load(read_game(file, 1), {{"player", "greedy"}});
  EXPECT_EQ(game().settings().get("version"), "3");
  EXPECT_EQ(game().settings().get("player"), "greedy");
  load(saved);
  EXPECT_EQ(game().settings().get("player"), "random");
}

TEST_F(AnyWorkspace, ASavedGameCannotChooseWhatThePanelDoesNotOffer) {
  EXPECT_EQ(load(R"({"game":"nim","moves":[],"settings":"player=mine.sv; colour=red; ;"})"),
            R"(Loaded the start of the game in saved. Machine is now "chip:best", not "mine.sv".)");
}

TEST_F(AnyWorkspace, AGameIsSavedWithTheModeThatWasChosenOnTheBoard) {
  for (const auto& [name, move] : {std::pair{"tictactoe", "5"}, std::pair{"nim", "1-2"}}) {
    workspace.open(find_machine(name), {});
    act("mode");
    act(move);
    const std::string saved = workspace.save().text;
    workspace.open(find_machine(name), {{"mode", "one-player"}});
    EXPECT_EQ(load(saved), "Loaded 1 move of the game in saved.");
    pass(3s);
    EXPECT_EQ(game().settings().get("mode"), "two-players") << name;
    EXPECT_EQ(workspace.save().text, saved);
  }
}

TEST_F(AnyWorkspace, NimsSettingsFollowItsGame) {
  workspace.open(find_machine("nim"), {{"mode", "two-players"}, {"rule", "misere"}});
  EXPECT_EQ(parse_json(workspace.save().text)["settings"],
            "mode=two-players; player=chip:best; rule=misere; stacks=7,7,7");
  load(R"({"game":"nim","setup":{"stacks":[1,2]},"moves":[]})");
  EXPECT_EQ(game().settings().get("rule"), "normal");
  EXPECT_EQ(game().settings().get("stacks"), "1,2");
}

TEST_F(PpmWorkspace, WhatFailsLeavesTheGameAlone) {
  act("continue");
  const std::string saved = workspace.save().text;
  EXPECT_THAT([&] { load("a letter"); }, refuses("saved holds no game"));
  EXPECT_THAT([&] { load(R"({"game":"ppm","setup":{"code":"11","digits":"1"},"moves":["d9"]})"); },
              refuses("saved, line 1: move 1"));
  EXPECT_THAT([&] { workspace.open(find_machine("ppm"), {{"player", "nobody"}}); },
              refuses("nobody"));
  EXPECT_EQ(workspace.save().text, saved);
}

TEST(HintWorker, GivesTheHintOrStopsTheWork) {
  HintWorker worker;
  worker.start([](const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::sleep_for(1ms);
    return Table::Hint{"too late"};
  });
  EXPECT_EQ(worker.hint().text, "Thinking...");
  worker.cancel();
  EXPECT_EQ(worker.hint().text, "");

  worker.start([](const std::stop_token& /*stop*/) { return Table::Hint{"play d0"}; });
  while (worker.hint().text == "Thinking...") std::this_thread::sleep_for(1ms);
  EXPECT_EQ(worker.hint().text, "play d0");
}

TEST(CheckersWorkspace, TheSideSettingFollowsTheBoard) {
  Workspace workspace(1);
  workspace.open(find_machine("checkers"), {{"player", "classic"}});
  GameSession& game = workspace.require_game();
  game.act("sides");
  while (game.busy()) game.session().advance(10ms);
  EXPECT_EQ(game.settings().get("side"), "white");

  LineReader problem = LineReader::from_text("[FEN \"B:W32:B1\"] *", "problem.pdn");
  workspace.load(read_game(problem, 1));
  EXPECT_EQ(workspace.require_game().settings().get("side"), "black");
}

class AnnotatedGame : public AnyWorkspace {
 protected:
  AnnotatedGame() {
    workspace.open(find_machine("checkers"), {{"player", "classic"}});
    load(R"([Event "Club night"] [Black "Ann"] [White "Ben"] [Result "1-0"]
            {A short one.} 1. 11-15 {Old Faithful.} 23-19 2. 8-11 {Usual.} 1-0)");
  }
};

TEST_F(AnnotatedGame, SavesWithItsTagsAndComments) {
  pass(2s);
  const std::string saved = workspace.save().text;
  EXPECT_EQ(saved, R"([Event "Club night"]
[Black "Ann"]
[White "Ben"]
[Settings "player=classic; side=white; time=10min"]
[Result "1-0"]
[GameType "21"]

{A short one.} 1. 11-15 {Old Faithful.} 1... 23-19 2. 8-11 {Usual.} *

)");
  workspace.open(find_machine("checkers"), {{"player", "random"}, {"time", "none"}});
  load(saved);
  EXPECT_EQ(workspace.save().text, saved);
}

TEST_F(AnnotatedGame, KeepsOnlyWhatStillHoldsOncePlayGoesOn) {
  act("back");
  const Record record = game().record();
  EXPECT_EQ(to_line(record.extra), R"({"event":"Club night","first":"classic","second":"person"})");
  ASSERT_EQ(record.commentary.by_move.size(), 1);
  EXPECT_EQ(record.commentary.by_move.at(0).comment, "Old Faithful.");

  act("new");
  EXPECT_FALSE(game().record().extra.contains("event"));
  EXPECT_EQ(game().record().commentary.introduction, "");
}

TEST_F(AnnotatedGame, AProblemAfterItWaitsForThePersonOnEitherSide) {
  for (const auto& [fen, side] :
       {std::pair{"B:W18,32:B1,2", "black"}, {"W:W18,32:B1,2", "white"}}) {
    load(fmt::format(R"([FEN "{}"] *)", fen));
    EXPECT_EQ(game().settings().get("side"), side);
    EXPECT_TRUE(game().guide().can_hint);
  }
}

}  // namespace
}  // namespace gamechip::panel
