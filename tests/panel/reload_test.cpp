// A user's circuit at the desk. tests/web/circuit.test.js has the same in both panels, for Ppm.

#include <gtest/gtest.h>

#include <thread>

#include "arena/records/record.hpp"
#include "panel/desk.hpp"
#include "testing/environment.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class CircuitAtDesk : public testing::Test {
 protected:
  /// A tic-tac-toe player that always takes one cell, which it keeps in a file of its own.
  CircuitAtDesk() {
    save("5");
    const std::map<std::string, std::string> settings{{"player", file}};
    desk.open(*desk.circuits().stock(nullptr, settings), settings);
  }

  void save(const std::string& cell) const { folder.write("cell.vh", "`define CELL " + cell); }
  Session& session() const { return desk.require_session(); }
  const CircuitShelf::Item& item() const { return desk.circuits().items().at(file); }

  template <class Condition>
  void run_until(Condition holds) {
    for (int step = 0; step < 12'000 && !holds(); ++step) {
      desk.advance(10ms);
      std::this_thread::sleep_for(session().busy() ? 0ms : 10ms);
    }
    ASSERT_TRUE(holds());
  }

  void play(std::string_view move, std::size_t moves_after) {
    session().act(move);
    run_until([&] { return !session().busy() && session().record().moves.size() == moves_after; });
  }

  test::ScratchFolder folder;
  test::ScopedVariable cache{"XDG_CACHE_HOME", folder / "cache"};
  std::string file = folder.write("one cell.v", R"(`include "cell.vh"
module one_cell (output [3:0] choice, output played);
  assign choice = `CELL;
  assign played = 1;
endmodule
)");
  Desk desk{1};
};

TEST_F(CircuitAtDesk, ASaveMendsAGameThatIsStuckAndALostFileCostsNothing) {
  play("5", 1);
  run_until([&] { return !session().guide().warning.empty(); });
  EXPECT_THAT(session().guide().warning, HasSubstr("which is taken"));

  save("9");
  run_until([&] { return session().record().moves.size() == 2; });
  EXPECT_THAT(session().record().moves, ElementsAre("5", "9"));
  EXPECT_EQ(item().version, 2);

  std::filesystem::rename(file, folder / "away");
  run_until([&] { return item().status.state == CircuitStatus::State::kBroken; });
  desk.open(session().machine(), {});
  play("1", 2);
  EXPECT_THAT(session().record().moves, ElementsAre("1", "9"));

  // The same circuit again is no reason to disturb the board.
  const int generation = desk.generation();
  std::filesystem::rename(folder / "away", file);
  run_until([&] { return item().status.state == CircuitStatus::State::kReady; });
  EXPECT_EQ(desk.generation(), generation);
}

TEST_F(CircuitAtDesk, KeepsItsSeatInAGameThatWasSavedAgainstAnother) {
  LineReader saved = LineReader::from_text(
      R"({"game":"tictactoe","moves":["1","2"],"settings":"player=random"})", "saved");
  EXPECT_THAT(desk.load(read_game(saved, 1)), HasSubstr(R"(not "random")"));
  EXPECT_EQ(session().settings().get("player"), file);
}

}  // namespace
}  // namespace gamechip::panel
