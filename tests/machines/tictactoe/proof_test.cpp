// The machine against every line of its opponent, in both seats, through the keypad and the matrix.

#include <gmock/gmock.h>

#include "circuits/tictactoe_plain_chip.hpp"
#include "devices/catalog.hpp"
#include "games/tictactoe/solver.hpp"
#include "machines/tictactoe/driver.hpp"
#include "machines/tictactoe/machine.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::tictactoe {
namespace {

using namespace std::chrono_literals;

class EveryLine {
 public:
  explicit EveryLine(sim::Board& board) : board_(board) {}

  /// `keys` lead from an empty board to `position`, in which the opponent is to move.
  void explore(const std::string& keys, Position position) {
    if (position.is_over()) return finish(position.is_lost());
    for (const Move move : moves_to(position.empty())) {
      const std::string line = fmt::format("{}{}#", keys, move.cell);
      SCOPED_TRACE(line);
      const Position faced = position.after(move);
      ASSERT_FALSE(faced.is_lost());
      const Position next = play(line);
      ASSERT_EQ(next.mine, faced.theirs);
      if (faced.is_over()) {
        finish(false);
        continue;
      }

      const Move reply{lowest(next.theirs & ~faced.mine)};
      ASSERT_THAT(best_moves(faced), testing::Contains(reply));
      ASSERT_EQ(next, faced.after(reply));
      for (const Move other : moves_to(faced.empty())) {
        ASSERT_TRUE(next.is_lost() || !faced.after(other).is_lost()) << "it passed up a win";
      }
      explore(line, next);
    }
  }

  /// Presses the keys from a new game, or only those that are new, and reads the matrix.
  Position play(const std::string& keys) {
    const std::string presses = keys.starts_with(typed_) ? keys.substr(typed_.size()) : "*" + keys;
    typed_ = keys;
    sim::Script script(35ms);
    for (const char cap : presses) script.press(driver::key_name(cap), 25ms);
    sim::perform(board_, script.wait(30ms));

    // A winning line may be in the dark half of a blink.
    const driver::Marks marks = driver::glance(board_);
    if (board_.read("WIN") == "off") return {marks.noughts, marks.crosses};
    Cells crosses = marks.crosses;
    for (int look = 0; look < 4 && !has_line(crosses); ++look) {
      board_.run_for(130ms);
      crosses |= driver::glance(board_).crosses;
    }
    return {marks.noughts, crosses};
  }

  int wins = 0;
  int draws = 0;

 private:
  void finish(bool won) {
    EXPECT_EQ(board_.read("WIN"), won ? "on" : "off");
    ++(won ? wins : draws);
  }

  sim::Board& board_;
  std::string typed_;
};

void expect_perfect_play(sim::Board& board) {
  EveryLine lines(board);
  lines.explore("", {});
  const Position opened = lines.play("0");
  ASSERT_EQ(opened, Position{}.after({5}));
  lines.explore("0", opened);
  EXPECT_GT(lines.wins, lines.draws);
  EXPECT_GT(lines.draws, 0);
}

TEST(TicTacToeProof, ThePlainChipNeverLosesNorPassesUpAWin) {
  sim::Board board(circuits::tictactoe_plain_chip(), 1000);
  devices::mount_all(board, machine().wiring());
  expect_perfect_play(board);
}

TEST(TicTacToeProof, TheWholeChipNeverLosesNorPassesUpAWin) {
  expect_perfect_play(machine().open(Settings(machine().settings()))->board());
}

}  // namespace
}  // namespace gamechip::tictactoe
