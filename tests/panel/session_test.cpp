#include <gtest/gtest.h>

#include "arena/records/record.hpp"
#include "machines/registry/registry.hpp"
#include "panel/desk_fixture.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using test::refuses;

class PpmDesk : public AnyDesk {
 protected:
  PpmDesk() { desk.open(find_machine("ppm"), {}); }

  std::string state() const { return session().board().read("STATE"); }
};

TEST_F(PpmDesk, TimeKeepsPaceButDoesNotRaceAfterAStall) {
  pass(1s);
  EXPECT_EQ(session().board().now(), 1s);
  session().advance(1h);
  EXPECT_EQ(session().board().now(), 1100ms);
}

TEST_F(PpmDesk, TapsTooQuickForAFingerAreStillSeen) {
  for (int tap = 0; tap < 4; ++tap) {
    session().operate("BTN3", true);
    session().operate("btn3", false);
  }
  pass(400ms);
  EXPECT_EQ(state(), "1");
}

TEST_F(PpmDesk, LettingGoReleasesButtonsAndLeavesSwitches) {
  session().operate("BTN0", true);
  session().operate("SW0", true);
  session().let_go();
  pass(100ms);
  EXPECT_EQ(session().board().read("BTN0"), "off");
  EXPECT_EQ(session().board().read("SW0"), "on");
  EXPECT_THAT([&] { session().operate("LD0", true); }, refuses("not a switch or a button"));
}

TEST_F(PpmDesk, StepsByClockAndByTick) {
  session().step(StepSize::kClock);
  pass(1s);
  EXPECT_EQ(session().board().clocks(), 1);

  session().step(StepSize::kTick);
  const std::uint64_t first_tick = session().board().clocks();
  EXPECT_TRUE(session().inspector().tick.high());
  session().step(StepSize::kTick);
  EXPECT_EQ(session().board().clocks() - first_tick, session().board().clock_hz() / 48);
}

TEST_F(PpmDesk, StepsByMove) {
  desk.open(find_machine("ppm"), {{"version", "3"}});
  for (std::size_t moves = 1; moves <= 3; ++moves) {
    session().step(StepSize::kMove);
    pass(5s);
    EXPECT_TRUE(session().paused());
    EXPECT_EQ(session().record().moves.size(), moves);
  }
}

TEST_F(PpmDesk, AStepByMoveLetsItsPressesFinish) {
  act("continue");
  session().set_paused(true);
  session().act("a0");
  session().step(StepSize::kMove);
  pass(5s);
  EXPECT_TRUE(session().paused());
  EXPECT_FALSE(session().busy());
}

TEST_F(AnyDesk, AHintLastsExactlyAsLongAsItIsTrue) {
  const auto survives = [&](const char* machine, std::initializer_list<const char*> controls) {
    desk.open(find_machine(machine), {});
    if (!session().guide().can_hint) act(session().guide().routine);
    session().ask_for_hint();
    for (const char* control : controls) {
      session().operate(control, true);
      pass(200ms);
    }
    return !session().hint().empty();
  };
  EXPECT_FALSE(survives("nim", {"TAKE1"}));
  EXPECT_FALSE(survives("nim", {"MISERE"}));
  EXPECT_FALSE(survives("tictactoe", {"KEY0"}));
  EXPECT_FALSE(survives("mastermind", {"SW14"}));
  EXPECT_TRUE(survives("tictactoe", {"KEY5"}));
  EXPECT_TRUE(survives("mastermind", {"SW0"}));
  EXPECT_TRUE(survives("checkers", {"BTN0", "ENTER"}));
}

TEST_F(PpmDesk, AHintDoesNotOutliveItsGame) {
  act("continue");
  session().ask_for_hint();
  act("points");
  EXPECT_NE(session().hint(), "");
  act("new");
  EXPECT_EQ(session().hint(), "");
}

TEST_F(PpmDesk, AutoContinueStopsAtASwitchThatIsLeftOn) {
  desk.open(find_machine("ppm"), {{"digits", "12345"}});
  session().set_auto_continue(true);
  pass(3s);
  session().operate("SW5", true);
  pass(5s);
  EXPECT_EQ(state(), "3");
  session().operate("SW5", false);
  pass(3s);
  EXPECT_GE(session().record().moves.size(), 2);
}

TEST_F(PpmDesk, AutoContinueStopsWhereAPersonMustDecide) {
  session().set_auto_continue(true);
  pass(3s);
  act("skip");
  pass(15s);
  EXPECT_EQ(state(), "1");
  EXPECT_GE(session().record().moves.size(), 2);
}

TEST_F(PpmDesk, AOneClickMoveThatIsSpoiledSaysSo) {
  act("continue");
  session().act("d0");
  session().board().operate("BTN1", true);
  pass(2s);
  EXPECT_FALSE(session().busy());
  EXPECT_THAT(session().notice(), testing::HasSubstr("expected STATE"));
}

TEST_F(PpmDesk, ASavedGameLoadsAsItWas) {
  for (const char* action : {"continue", "a1"}) act(action);
  const std::string saved = desk.save().text;
  const std::vector<std::string> log = session().guide().log;
  act("new");
  EXPECT_EQ(load(saved), "Loaded 1 move of the game in saved.");
  EXPECT_EQ(session().guide().log, log);
  EXPECT_EQ(desk.save().text, saved);
}

TEST_F(PpmDesk, ASavedGameLoadsUnderItsOwnSettingsUnlessTheyAreKept) {
  desk.open(find_machine("ppm"), {{"version", "3"}, {"player", "random"}});
  act("continue");
  const std::string saved = desk.save().text;
  EXPECT_EQ(parse_json(saved)["settings"], "version=3; first-player=chip:greedy; player=random");

  desk.open(find_machine("ppm"), {{"version", "2"}, {"player", "greedy"}});
  LineReader file = LineReader::from_text(saved, "saved");
  desk.load(read_game(file, 1), {{"player", "greedy"}});
  EXPECT_EQ(session().settings().get("version"), "3");
  EXPECT_EQ(session().settings().get("player"), "greedy");
  load(saved);
  EXPECT_EQ(session().settings().get("player"), "random");
}

TEST_F(AnyDesk, ASavedGameCannotChooseWhatThePanelDoesNotOffer) {
  EXPECT_EQ(load(R"({"game":"nim","moves":[],"settings":"player=mine.sv; colour=red; ;"})"),
            R"(Loaded the start of the game in saved. Machine is now "chip:best", not "mine.sv".)");
}

TEST_F(AnyDesk, AGameIsSavedWithTheModeThatWasChosenOnTheBoard) {
  for (const auto& [name, move] : {std::pair{"tictactoe", "5"}, std::pair{"nim", "1-2"}}) {
    desk.open(find_machine(name), {});
    act("mode");
    act(move);
    const std::string saved = desk.save().text;
    desk.open(find_machine(name), {{"mode", "one-player"}});
    EXPECT_EQ(load(saved), "Loaded 1 move of the game in saved.");
    pass(3s);
    EXPECT_EQ(session().settings().get("mode"), "two-players") << name;
    EXPECT_EQ(desk.save().text, saved);
  }
}

TEST_F(AnyDesk, NimsSettingsFollowItsGame) {
  desk.open(find_machine("nim"), {{"mode", "two-players"}, {"rule", "misere"}});
  EXPECT_EQ(parse_json(desk.save().text)["settings"],
            "mode=two-players; player=chip:best; rule=misere; stacks=7,7,7");
  load(R"({"game":"nim","setup":{"stacks":[1,2]},"moves":[]})");
  EXPECT_EQ(session().settings().get("rule"), "normal");
  EXPECT_EQ(session().settings().get("stacks"), "1,2");
}

TEST_F(PpmDesk, WhatFailsLeavesTheGameAlone) {
  act("continue");
  const std::string saved = desk.save().text;
  EXPECT_THAT([&] { load("a letter"); }, refuses("saved holds no game"));
  EXPECT_THAT([&] { load(R"({"game":"ppm","setup":{"code":"11","digits":"1"},"moves":["d9"]})"); },
              refuses("saved, line 1: move 1"));
  EXPECT_THAT([&] { desk.open(find_machine("ppm"), {{"player", "nobody"}}); }, refuses("nobody"));
  EXPECT_EQ(desk.save().text, saved);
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

TEST(CheckersDesk, TheSideSettingFollowsTheBoard) {
  Desk desk(1);
  desk.open(find_machine("checkers"), {{"player", "classic"}});
  Session& session = desk.require_session();
  session.act("sides");
  while (session.busy()) session.advance(10ms);
  EXPECT_EQ(session.settings().get("side"), "white");

  LineReader problem = LineReader::from_text("[FEN \"B:W32:B1\"] *", "problem.pdn");
  desk.load(read_game(problem, 1));
  EXPECT_EQ(desk.require_session().settings().get("side"), "black");
}

class AnnotatedGame : public AnyDesk {
 protected:
  AnnotatedGame() {
    desk.open(find_machine("checkers"), {{"player", "classic"}});
    load(R"([Event "Club night"] [Black "Ann"] [White "Ben"] [Result "1-0"]
            {A short one.} 1. 11-15 {Old Faithful.} 23-19 2. 8-11 {Usual.} 1-0)");
  }
};

TEST_F(AnnotatedGame, SavesWithItsTagsAndComments) {
  pass(2s);
  const std::string saved = desk.save().text;
  EXPECT_EQ(saved, R"([Event "Club night"]
[Black "Ann"]
[White "Ben"]
[Settings "player=classic; side=white; time=10min"]
[Result "1-0"]
[GameType "21"]

{A short one.} 1. 11-15 {Old Faithful.} 1... 23-19 2. 8-11 {Usual.} *

)");
  desk.open(find_machine("checkers"), {{"player", "random"}, {"time", "none"}});
  load(saved);
  EXPECT_EQ(desk.save().text, saved);
}

TEST_F(AnnotatedGame, KeepsOnlyWhatStillHoldsOncePlayGoesOn) {
  act("back");
  const Record record = session().record();
  EXPECT_EQ(to_line(record.extra), R"({"event":"Club night","first":"classic","second":"person"})");
  ASSERT_EQ(record.commentary.by_move.size(), 1);
  EXPECT_EQ(record.commentary.by_move.at(0).comment, "Old Faithful.");

  act("new");
  EXPECT_FALSE(session().record().extra.contains("event"));
  EXPECT_EQ(session().record().commentary.introduction, "");
}

TEST_F(AnnotatedGame, AProblemAfterItWaitsForThePersonOnEitherSide) {
  for (const auto& [fen, side] :
       {std::pair{"B:W18,32:B1,2", "black"}, {"W:W18,32:B1,2", "white"}}) {
    load(fmt::format(R"([FEN "{}"] *)", fen));
    EXPECT_EQ(session().settings().get("side"), side);
    EXPECT_TRUE(session().guide().can_hint);
  }
}

}  // namespace
}  // namespace gamechip::panel
