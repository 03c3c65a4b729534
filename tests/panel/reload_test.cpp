// A user's circuit in the workspace. tests/web/circuit.test.js has the same in both panels, for
// Ppm.

#include <gtest/gtest.h>

#include <thread>

#include "arena/records/record.hpp"
#include "panel/reload/circuit_builder.hpp"
#include "panel/workspace.hpp"
#include "testing/environment.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class CircuitInWorkspace : public testing::Test {
 protected:
  /// A tic-tac-toe player that always takes one cell, which it keeps in a file of its own.
  CircuitInWorkspace() {
    save("5");
    const std::map<std::string, std::string> settings{{"player", file}};
    workspace.open(*watch_circuits(workspace.circuits(), nullptr, settings), settings);
  }

  void save(const std::string& cell) const { folder.write("cell.vh", "`define CELL " + cell); }
  session::Session& session() const { return workspace.require_session(); }
  GameSession& game() const { return workspace.require_game(); }
  const PlayerCircuits::Item& item() const { return workspace.circuits().items().at(file); }

  template <class Condition>
  void run_until(Condition holds) {
    for (int step = 0; step < 12'000 && !holds(); ++step) {
      workspace.advance(10ms);
      std::this_thread::sleep_for(game().busy() ? 0ms : 10ms);
    }
    ASSERT_TRUE(holds());
  }

  void play(std::string_view move, std::size_t moves_after) {
    game().act(move);
    run_until([&] { return !game().busy() && game().record().moves.size() == moves_after; });
  }

  test::ScratchFolder folder;
  test::ScopedVariable cache{"XDG_CACHE_HOME", folder / "cache"};
  std::string file = folder.write("one cell.v", R"(`include "cell.vh"
module one_cell (output [3:0] choice, output played);
  assign choice = `CELL;
  assign played = 1;
endmodule
)");
  Workspace workspace{1};
};

TEST_F(CircuitInWorkspace, ASaveMendsAGameThatIsStuckAndALostFileCostsNothing) {
  play("5", 1);
  run_until([&] { return !game().guide().warning.empty(); });
  EXPECT_THAT(game().guide().warning, HasSubstr("which is taken"));

  save("9");
  run_until([&] { return game().record().moves.size() == 2; });
  EXPECT_THAT(game().record().moves, ElementsAre("5", "9"));
  EXPECT_EQ(item().version, 2);

  std::filesystem::rename(file, folder / "away");
  run_until([&] { return item().status.state == BuildStatus::State::kBroken; });
  workspace.open(game().machine(), {});
  play("1", 2);
  EXPECT_THAT(game().record().moves, ElementsAre("1", "9"));

  // The same circuit again is no reason to disturb the board.
  const int generation = workspace.generation();
  std::filesystem::rename(folder / "away", file);
  run_until([&] { return item().status.state == BuildStatus::State::kReady; });
  EXPECT_EQ(workspace.generation(), generation);
}

TEST_F(CircuitInWorkspace, KeepsItsSeatInAGameThatWasSavedAgainstAnother) {
  LineReader saved = LineReader::from_text(
      R"({"game":"tictactoe","moves":["1","2"],"settings":"player=random"})", "saved");
  EXPECT_THAT(workspace.load(read_game(saved, 1)), HasSubstr(R"(not "random")"));
  EXPECT_EQ(game().settings().get("player"), file);
}

}  // namespace
}  // namespace gamechip::panel
