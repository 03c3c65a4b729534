// Each Person here stands for a run of the program. tests/web/undo.test.js kills a real one.

#include <gmock/gmock.h>

#include <thread>

#include "panel/workspace_fixture.hpp"
#include "testing/files.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Autosaving : public testing::Test {
 protected:
  std::unique_ptr<Person> start() const {
    auto run = std::make_unique<Person>();
    run->workspace.start_autosave(folder.path());
    return run;
  }

  /// The run goes on until its result is destroyed, which saves nothing more, like a kill.
  std::unique_ptr<Person> play_nim(const std::string& move) const {
    auto run = start();
    run->open("nim", {{"mode", "two-players"}});
    run->act(move);
    run->workspace.finish_autosave();
    return run;
  }

  std::vector<std::string> first_moves_kept() const {
    const auto run = start();
    std::vector<std::string> moves;
    for (const EarlierGames::Entry& entry : run->workspace.earlier_games().entries()) {
      moves.push_back(entry.game.snapshot.record->moves.at(0));
    }
    return moves;
  }

  test::ScratchFolder folder;
};

TEST_F(Autosaving, AComputerThatOpensTheNextGameDoesNotEndTheOffer) {
  play_nim("1-1");
  {
    const auto run = start();
    run->open("checkers", {{"player", "random"}, {"side", "white"}});
    while (run->moves() == 0) {
      run->pass(50ms);
      std::this_thread::yield();
    }
    EXPECT_NE(run->workspace.offer(), nullptr);
    run->workspace.finish_autosave();
  }
  EXPECT_THAT(first_moves_kept(), ElementsAre("1-1"));
}

TEST_F(Autosaving, TheLastGameIsOfferedAndANewOneDoesNotLoseIt) {
  play_nim("1-1");
  ASSERT_NE(start()->workspace.offer(), nullptr);
  EXPECT_EQ(play_nim("2-2")->workspace.offer(), nullptr);
  EXPECT_THAT(first_moves_kept(), ElementsAre("1-1", "2-2"));

  const auto run = start();
  EXPECT_EQ(run->workspace.resume(run->workspace.offer()->id), "Back at Nim, after 1 move.");
  EXPECT_THAT(run->game().record().moves, ElementsAre("2-2"));
  EXPECT_EQ(run->game().settings().get("mode"), "two-players");
}

TEST_F(Autosaving, TwoProgramsAtOnceKeepEachOthersGames) {
  auto first = play_nim("1-1");
  auto second = play_nim("2-2");
  EXPECT_THAT(first_moves_kept(), ElementsAre());
  first.reset();
  second.reset();
  for (int run = 0; run < 2; ++run) EXPECT_THAT(first_moves_kept(), ElementsAre("1-1", "2-2"));
}

TEST_F(Autosaving, ADamagedLineCostsOnlyItsOwnGameAndIsKept) {
  play_nim("1-1");
  const std::string damaged =
      "{\"version\":2}\n" + test::read_file(folder / "games-1.jsonl") + "{\"ver";
  folder.write("games-1.jsonl", damaged);
  const std::string problem = play_nim("2-2")->workspace.autosave_problem();
  EXPECT_THAT(problem, HasSubstr("line 1: it has version 2"));
  const std::size_t copy = problem.find("unreadable-");
  EXPECT_EQ(test::read_file(folder / problem.substr(copy, problem.find(',', copy) - copy)),
            damaged);
  EXPECT_THAT(first_moves_kept(), ElementsAre("1-1", "2-2"));
  EXPECT_EQ(start()->workspace.autosave_problem(), "");
}

TEST_F(Autosaving, AFolderThatCannotBeWrittenStopsNothing) {
  Person run;
  run.workspace.start_autosave(std::filesystem::path(folder.write("a file", "")) / "gamechip");
  run.open("tictactoe");
  run.act("5");
  run.workspace.finish_autosave();
  EXPECT_THAT(run.workspace.autosave_problem(), HasSubstr("is not being saved"));
}

TEST_F(Autosaving, AWriteThatFailsIsToldUntilOneSucceeds) {
  const auto run = play_nim("1-1");
  std::filesystem::remove(folder / "games-1.jsonl");
  std::filesystem::create_directory(folder / "games-1.jsonl");
  run->workspace.finish_autosave();
  EXPECT_THAT(run->workspace.autosave_problem(), HasSubstr("games-1.jsonl: Is a directory"));

  std::filesystem::remove(folder / "games-1.jsonl");
  while (!run->workspace.autosave_problem().empty()) run->pass(100ms);
  EXPECT_THAT(test::read_file(folder / "games-1.jsonl"), HasSubstr("1-1"));
}

TEST_F(Autosaving, Version1StillOpens) {
  folder.write("games-1.jsonl",
               test::read_file(test::source_path("tests/fixtures/autosave-v1.jsonl")));
  const auto run = start();
  EXPECT_EQ(run->workspace.autosave_problem(), "");

  // The command line of this run has not named the circuit.
  EXPECT_EQ(run->workspace.resume(1),
            R"(Back at Nim, after 2 moves. Machine is now "chip:best", not "mine.v".)");
  run->pass(100ms);
  EXPECT_EQ(run->read("STACK3"), "5");
  EXPECT_EQ(run->read("MISERE"), "on");

  run->workspace.resume(2);
  EXPECT_EQ(run->game().snapshot().clocks, "01:41 01:59");
  EXPECT_THAT(run->workspace.save().text, HasSubstr("11-15 {Old Faithful.}"));
}

}  // namespace
}  // namespace gamechip::panel
