// Undo and the list of earlier games. tests/web/undo.test.js has the same in both panels.

#include <gmock/gmock.h>

#include <thread>

#include "panel/workspace_fixture.hpp"
#include "testing/errors.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using test::refuses;
using testing::ElementsAre;

std::vector<std::string> listed_titles(const Workspace& workspace) {
  std::vector<std::string> titles;
  for (const EarlierGames::Entry& entry : workspace.earlier_games().entries()) {
    if (entry.is_listed) titles.push_back(entry.title);
  }
  return titles;
}

/// A game that waits for a person in the middle of a turn.
struct HalfPlayed {
  std::string machine;
  std::map<std::string, std::string> settings;
  std::vector<std::string> actions;
  std::size_t moves = 0;
  std::vector<std::string> buttons;
  std::string a_switch;
  std::string reset_button;
  std::string reset_action;
};

std::ostream& operator<<(std::ostream& out, const HalfPlayed& game) { return out << game.machine; }

const std::vector<HalfPlayed> kHalfPlayed{
    {"ppm", {{"version", "2"}}, {"continue", "a1"}, 1, {"BTN2"}, "SW0", "BTN1", "new"},
    {"tictactoe", {{"player", "random"}}, {"pass"}, 1, {"KEY1"}, "", "STAR", "new"},
    {"nim", {{"rule", "misere"}}, {"2-3"}, 2, {"TAKE1"}, "TWO", "RESET", "rule"},
    {"mastermind", {}, {"2461", "1234"}, 1, {}, "SW11", "RESET", "reset"},
    {"checkers",
     {{"player", "random"}, {"time", "none"}},
     {"11-15"},
     2,
     {"BTN2"},
     "BLITZ",
     "RESET",
     "sides"},
};

class Undo : public testing::TestWithParam<HalfPlayed>, public Person {
 protected:
  Undo() {
    open(GetParam().machine, GetParam().settings);
    for (const std::string& action : GetParam().actions) act(action);
    while (moves() < GetParam().moves) {
      pass(50ms);
      std::this_thread::yield();
    }
    pass(1s);
    for (const std::string& button : GetParam().buttons) press(button);
    if (!GetParam().a_switch.empty()) session().operate(GetParam().a_switch, true);
    pass(500ms);
    before_ = describe();
  }

  void expect_that_undo_restores_it() {
    ASSERT_NE(describe(), before_);
    workspace.undo();
    pass(500ms);
    EXPECT_EQ(describe(), before_);
  }

 private:
  /// The game as a person sees it: the guide, the settings, the switches and what Save gives.
  std::string describe() const {
    const Guide guide = game().guide();
    std::string text = fmt::format("{}\n{}\n{}\n{}\n", guide.prompt, guide.warning,
                                   to_line(guide.log), game().snapshot().partial_turn);
    for (const auto& [part, device] : session().board().parts()) {
      if (part.kind == "switches" || part.kind == "bar") text += read(part.name) + ' ';
    }
    return game().snapshot().record ? text + workspace.save().text : text;
  }

  std::string before_;
};

TEST_P(Undo, TheResetButton) {
  tap(GetParam().reset_button);
  // A snapshot may fall on any moment of the reset.
  for (int step = 0; step < 2000; ++step) {
    workspace.advance(100us);
    game().update_snapshot();
  }
  expect_that_undo_restores_it();
}

TEST_P(Undo, TheGuidesNewGame) {
  act(GetParam().reset_action);
  expect_that_undo_restores_it();
  EXPECT_THAT([&] { workspace.undo(); }, refuses("nothing to undo"));
}

TEST_P(Undo, SeveralStepsOfEachKind) {
  open(GetParam().machine, {{"player", "best"}});
  load(R"({"game":"nim","setup":{"stacks":[1,2,3]},"moves":["3-1"]})");
  open("mastermind");
  EXPECT_EQ(workspace.undo(), "Back at Nim, after 1 move.");
  workspace.undo();
  EXPECT_EQ(game().settings().get("player"), "best");
  expect_that_undo_restores_it();
}

TEST_P(Undo, SaveAndLoadKeepTheHalfMadeTurnToo) {
  const Snapshot before = game().snapshot();
  const std::string prompt = game().guide().prompt;
  load(workspace.save().text);
  pass(500ms);
  EXPECT_EQ(game().snapshot().partial_turn, before.partial_turn);
  EXPECT_EQ(game().guide().prompt, prompt);
}

INSTANTIATE_TEST_SUITE_P(Machines, Undo, testing::ValuesIn(kHalfPlayed),
                         [](const auto& each) { return each.param.machine; });

/// Whatever a person does to the controls, the game that results can be put back on the board.
TEST_P(Undo, AnyGameThatRandomPressesReach) {
  std::vector<std::string> controls;
  for (const auto& [part, device] : session().board().parts()) {
    if (device->control() == sim::Device::Control::kNone) continue;
    for (const sim::Element& element : part.elements) controls.push_back(element.name);
  }
  Random random(7);
  for (int round = 0; round < 12; ++round) {
    for (int gesture = 0; gesture < 25; ++gesture) {
      const std::string& control = controls[random.below(controls.size())];
      if (session().board().locate(control).mounted->part.kind == "switches") {
        session().operate(control, !session().will_be_on(control));
      } else if (control != GetParam().reset_button || random.below(5) == 0) {
        tap(control);
      }
      pass(random.below(200) * 1ms);
    }
    game().update_snapshot();
    const Snapshot before = game().snapshot();
    open("nim");
    workspace.undo();
    const Snapshot& after = game().snapshot();
    ASSERT_EQ(after.record.has_value(), before.record.has_value()) << round;
    if (before.record) {
      EXPECT_EQ(to_line(record_to_json(*after.record)), to_line(record_to_json(*before.record)));
    }
    EXPECT_EQ(after.partial_turn, before.partial_turn) << round;
  }
}

using Earlier = AnyWorkspace;

TEST_F(Earlier, TheGameThatUndoReplacesIsKeptToo) {
  open("nim", {{"mode", "two-players"}});
  act("1-1");
  act("new");
  act("2-2");
  act("3-3");
  workspace.undo();
  ASSERT_THAT(listed_titles(workspace), ElementsAre("Nim, after 2 moves"));
  workspace.resume(workspace.earlier_games().entries().back().id);
  EXPECT_THAT(game().record().moves, ElementsAre("2-2", "3-3"));
  workspace.undo();
  EXPECT_THAT(game().record().moves, ElementsAre("1-1"));
  EXPECT_THAT([&] { workspace.resume(999); }, refuses("no longer"));
}

TEST_F(Earlier, AGameOutlastsTheStepsOfUndo) {
  open("tictactoe", {{"mode", "two-players"}});
  act("5");
  for (int change = 0; change < 30; ++change) open("nim");
  EXPECT_EQ(workspace.earlier_games().entries().size(), EarlierGames::kMostUndoSteps + 1);
  EXPECT_THAT(listed_titles(workspace), ElementsAre(testing::EndsWith("after 1 move")));
}

TEST_F(Earlier, AResetBeforeTheFirstMoveIsUndone) {
  open("mastermind");
  act("2461");
  press("RESET");
  EXPECT_EQ(workspace.undo(), "Back at Mastermind, before the first move.");
  EXPECT_EQ(game().record().setup["secret"], "2461");
  EXPECT_EQ(game().snapshot().switches.size(), 0);

  open("nim");
  press("TAKE2");
  press("RESET");
  workspace.undo();
  pass(100ms);
  EXPECT_EQ(read("STACK2"), "6");
}

TEST_F(Earlier, CheckersGoesOnWithTheTimeThatItHad) {
  open("checkers", {{"time", "2min"}});
  pass(12500ms);
  const std::string display = read("DISPLAY");
  ASSERT_EQ(game().snapshot().clocks, "01:48 02:00");
  open("nim");
  workspace.undo();
  pass(300ms);
  EXPECT_EQ(read("DISPLAY"), display);
}

TEST_F(Earlier, ClocksThatUntimedHasStoppedComeBackStoppedAndCanRunAgain) {
  open("checkers", {{"time", "2min"}});
  pass(2500ms);
  session().operate("UNTIMED", true);
  pass(500ms);
  const std::string saved = workspace.save().text;
  const auto expect_stopped_then_running = [&](const char* stopped, const char* running) {
    pass(2s);
    EXPECT_EQ(read("DISPLAY"), stopped);
    session().operate("UNTIMED", false);
    pass(1300ms);
    EXPECT_EQ(read("DISPLAY"), running);
    EXPECT_EQ(game().settings().get("time"), "2min");
    EXPECT_FALSE(game().record().extra.contains("stopped_clocks"));
  };

  open("nim");
  workspace.undo();
  expect_stopped_then_running("R 01:58  G 02:00", "R 01:57  G 02:00");
  load(saved);
  expect_stopped_then_running("R 02:00  G 02:00", "R 01:59  G 02:00");
}

TEST_F(Earlier, APlayerThatOnlyTheCommandLineCanNameComesBack) {
  open("checkers", {{"player", "best,depth=2"}, {"fen", "B:W32:B1"}});
  open("checkers", {{"player", "random"}});
  workspace.undo();
  EXPECT_EQ(game().settings().get("player"), "best,depth=2");
  EXPECT_EQ(game().record().setup["fen"], "B:W32:B1");
}

}  // namespace
}  // namespace gamechip::panel
