// Whole games through the pins, by a clumsy hand, with the C++ rules keeping score beside them.

#include <gtest/gtest.h>

#include "arena/records/record.hpp"
#include "games/ppm/players.hpp"
#include "machines/ppm/driver.hpp"
#include "machines/ppm/machine.hpp"
#include "sim/board.hpp"

namespace gamechip::ppm {
namespace {

using namespace std::chrono_literals;

class ClumsyGame {
 public:
  ClumsyGame(int version, std::uint64_t seed, bool true_clock = false)
      : random_(seed), game_(deal_fully()) {
    Settings settings(machine().settings());
    settings.seed = seed;
    settings.true_clock = true_clock;
    settings.set("version", std::to_string(version));
    settings.set("code", game_.setup()["code"].get<std::string>());
    settings.set("digits", game_.setup()["digits"].get<std::string>());
    // Odd seeds put the C++ players in the sockets, and even ones the circuits.
    const std::string prefix = seed % 2 == 0 ? "chip:" : "";
    settings.set("first-player", prefix + "greedy");
    settings.set("player", prefix + "course");
    table_ = machine().open(settings);
    board().bounce().length = random_.below(9) * 1ms;

    if (version == 3) machines_[0] = players().make(PlayerSpec("greedy"));
    if (version != 2) machines_[1] = players().make(PlayerSpec("course"));
  }

  void play_to_the_end(bool with_stray_presses) {
    for (int i = 0; i < 4; ++i) tap("BTN3");
    for (;;) {
      const Seat seat = game_.to_move();
      const bool by_machine = machines_[index_of(seat)] != nullptr;
      if (with_stray_presses && !by_machine) stray_while_thinking();
      const Move move =
          by_machine ? machines_[index_of(seat)]->choose(game_.view()) : press_a_move();
      game_.play(move);
      moves_.push_back(Game::notation(move));
      if (move.is_skip() && seat == Seat::kFirst) continue;

      if (by_machine) board().run_for(100ms);
      ASSERT_EQ(board().read("STATE"), seat == Seat::kFirst ? "3" : "6") << moves_.size();
      if (with_stray_presses) stray_while_examining();
      if (game_.result() != Result::kUnfinished) break;
      tap(driver::turn_button(game_.to_move()));
      ASSERT_EQ(board().read("RD"), std::to_string(game_.situation().rd())) << moves_.size();
    }

    const driver::Observation seen = driver::observe(board());
    EXPECT_EQ(seen.result, game_.result());
    EXPECT_EQ(seen.displays, game_.situation().displays);
    EXPECT_EQ(seen.points[0], game_.situation().points[0] % 256);
    EXPECT_EQ(seen.points[1], game_.situation().points[1] % 256);
    EXPECT_EQ(table_->record().moves, moves_);
  }

 private:
  Game deal_fully() {
    std::vector<std::uint8_t> digits(400);
    for (std::uint8_t& digit : digits) digit = random_.below<std::uint8_t>(10);
    return {{random_.below<int>(8) == 0 ? std::uint8_t{0x30} : Game::deal(random_).code().bits},
            digits};
  }

  sim::Board& board() { return table_->board(); }

  /// As brief, and as soon before the next, as the chip promises to take.
  void tap(const std::string& control) {
    const Duration length = 20ms + Duration(random_.below(10'000'000));
    board().operate(control, true);
    board().run_for(length);
    board().operate(control, false);
    board().run_for(350ms - length + Duration(random_.below(20'000'000)));
  }

  Move press_a_move() {
    if (random_.below(8) == 0) {
      tap("BTN2");
      return Move::skip();
    }
    const Move play = kPlays[random_.below(kPlays.size())];
    if ((board().read("SW0") == "on") != play.is_add()) {
      board().operate("SW0", play.is_add());
      board().run_for(350ms);
    }
    tap(driver::position_switch(play.position));
    return play;
  }

  void stray_while_thinking() {
    const std::array controls{"BTN3", "BTN0", "SW1", "SW2", "SW3"};
    if (random_.below(3) == 0) tap(controls[random_.below(controls.size())]);
  }

  void stray_while_examining() {
    const std::array<std::string, 4> controls{driver::turn_button(other(game_.to_move())), "BTN0",
                                              "SW7", "SW4"};
    if (random_.below(2) == 0) tap(controls[random_.below(controls.size())]);
  }

  Random random_;
  Game game_;
  std::unique_ptr<Table> table_;
  std::array<std::unique_ptr<Player<Game>>, 2> machines_;
  std::vector<std::string> moves_;
};

void play_clumsy_games(int version, std::uint64_t first_seed, int games) {
  for (std::uint64_t seed = first_seed; seed < first_seed + games; ++seed) {
    SCOPED_TRACE(seed);
    ClumsyGame(version, seed).play_to_the_end(true);
  }
}

TEST(PpmRandomGames, HumanAgainstMachine) { play_clumsy_games(1, 100, 6); }
TEST(PpmRandomGames, HumanAgainstHuman) { play_clumsy_games(2, 200, 4); }
TEST(PpmRandomGames, MachineAgainstMachine) { play_clumsy_games(3, 300, 6); }

TEST(PpmRandomGamesSlow, ManyInEachVersion) {
  for (const int version : {1, 2, 3}) play_clumsy_games(version, 1000 * version, 60);
}

TEST(PpmRandomGamesSlow, OneAtTheTrueClock) { ClumsyGame(1, 2, true).play_to_the_end(false); }

}  // namespace
}  // namespace gamechip::ppm
