// The socket's contract, as a player circuit sees it on the chip and in a match.

#include <gtest/gtest.h>

#include "arena/records/record.hpp"
#include "circuits/ppm_course.hpp"
#include "circuits/ppm_greedy.hpp"
#include "games/ppm/strategies.hpp"
#include "machines/ppm/circuit_player.hpp"
#include "machines/ppm/machine.hpp"
#include "machines/ppm/table.hpp"
#include "sim/script_runner.hpp"
#include "testing/errors.hpp"
#include "testing/fake_chip.hpp"

namespace gamechip::ppm {
namespace {

using namespace std::chrono_literals;
using test::FakeChip;

/// Plays random games, half the moves by `model`, and asks the circuit at most positions.
void expect_same_moves(std::unique_ptr<sim::Circuit> circuit, Move (*model)(const View&),
                       int games) {
  CircuitPlayer player(std::move(circuit));
  Random random(11);
  for (int round = 0; round < games; ++round) {
    std::vector<std::uint8_t> digits(500);
    for (std::uint8_t& digit : digits) digit = random.below<std::uint8_t>(10);
    Game game({static_cast<std::uint8_t>(random() & (round % 4 == 0 ? 0x33 : 0xFF))}, digits);
    const Seat seat = round % 2 == 0 ? Seat::kFirst : Seat::kSecond;
    player.new_game(0);
    while (game.result() == Result::kUnfinished) {
      const Move expected = model(game.view());
      if (game.to_move() == seat && random.below(5) != 0) {
        ASSERT_EQ(player.choose(game.view()), expected) << "game " << round;
      }
      game.play(random.below(2) == 0 ? expected : random_play(random));
    }
  }
}

TEST(PpmCircuits, GreedyMovesAsItsModelDoes) {
  expect_same_moves(
      circuits::ppm_greedy(), [](const View& view) { return greedy(view.now); }, 2000);
}

TEST(PpmCircuits, CourseMovesAsItsModelDoes) {
  expect_same_moves(circuits::ppm_course(), course, 10'000);
}

/// A player whose outputs are whatever `logic` makes them.
std::unique_ptr<sim::Circuit> fake_player(const std::function<void(const SocketWires&)>& logic) {
  auto circuit = std::make_unique<FakeChip>(
      std::initializer_list<FakeChip::Port>{{"my_turn", 1, FakeChip::kIn},
                                            {"rwd", 8, FakeChip::kIn},
                                            {"sel", 4, FakeChip::kOut},
                                            {"add", 1, FakeChip::kOut},
                                            {"played", 1, FakeChip::kOut},
                                            {"skip", 1, FakeChip::kOut}});
  circuit->on_settle = [logic, wires = SocketWires::of_player(*circuit)] { logic(wires); };
  return circuit;
}

struct BadPlayer {
  std::function<void(const SocketWires&)> logic;
  std::string reason;
};

std::vector<BadPlayer> bad_players() {
  return {{[](const SocketWires& wires) {
             wires.write_decision(Move::direct(0));
             wires.skip.set(true);
           },
           "`played` and `skip` together"},
          {[](const SocketWires& wires) {
             wires.sel.write(0b0110);
             wires.played.set(true);
           },
           "`sel` = 0110, which is not one-hot"},
          {[](const SocketWires& /*wires*/) {}, "neither `played` nor `skip`"}};
}

TEST(PpmSocket, ABadDecisionForfeitsAMatchGame) {
  const Game game({0x11}, {1, 2, 3});
  std::vector<BadPlayer> players = bad_players();
  players.push_back({[](const SocketWires& wires) { wires.sel.write(wires.rwd.high() ? 2 : 1); },
                     "depends combinationally"});
  for (const BadPlayer& bad : players) {
    CircuitPlayer player(fake_player(bad.logic));
    player.new_game(0);
    EXPECT_THAT([&] { player.choose(game.view()); }, test::refuses<Forfeit>(bad.reason));
  }
}

TEST(PpmSocket, TheChipIgnoresABadDecisionAndTheGuideSaysWhy) {
  for (const BadPlayer& bad : bad_players()) {
    Roster<Game> roster;
    roster.add({"bad"}, [&](const PlayerSpec& /*spec*/) {
      return std::make_unique<CircuitPlayer>(fake_player(bad.logic));
    });
    Settings settings(machine().settings());
    settings.set("player", "bad");
    Table table(settings, roster);
    sim::perform(table.board(), table.plan("continue"));
    sim::perform(table.board(), table.plan("skip").wait(6s));
    EXPECT_EQ(table.board().read("STATE"), "4");
    EXPECT_THAT(table.guide().warning, testing::HasSubstr(bad.reason));
  }
}

/// Checks one socket of the chip at every clock.
class SocketMonitor final : public sim::Component {
 public:
  SocketMonitor(const sim::Circuit& chip, Seat seat)
      : wires_(SocketWires::of_chip(chip, seat)), seat_(seat) {}

  std::vector<ScoredPlay> plays;
  int breaches = 0;

  Duration update(Duration /*now*/) override { return sim::kNever; }
  bool wants_clock() const override { return true; }

  void clock() override {
    const bool my_turn = wires_.my_turn.high();
    if (wires_.scored.high()) {
      require(wires_.tick.high() && !my_turn);
      plays.push_back(wires_.read_scored_play(seat_));
    } else {
      require(!wires_.mine.high() && !wires_.psel.high() && !wires_.coderwd.high());
      const auto probe = my_turn ? wires_.selected_play() : std::nullopt;
      const Effect effect = probe ? wires_.read_situation(seat_, seat_).effect(*probe) : Effect{};
      require(Effect{wires_.brwd.value(), wires_.nsd.value()} == effect &&
              wires_.rwd.value() == effect.regular_reward());
    }
    if (my_turn && !was_my_turn_) require(std::exchange(rested_, false));
    if (!my_turn && wires_.tick.high()) rested_ = true;
    was_my_turn_ = my_turn;
  }

 private:
  void require(bool condition) { breaches += condition ? 0 : 1; }

  SocketWires wires_;
  Seat seat_;
  bool was_my_turn_ = false;
  bool rested_ = false;
};

TEST(PpmSocket, TheChipKeepsTheContractAtBothSeats) {
  Settings settings(machine().settings());
  settings.set("version", "3");
  settings.seed = 4;
  const auto table = machine().open(settings);
  sim::Board& board = table->board();
  const std::array monitors{&board.attach<SocketMonitor>(board.chip(), Seat::kFirst),
                            &board.attach<SocketMonitor>(board.chip(), Seat::kSecond)};
  do {
    sim::perform(board, table->plan("continue").wait(300ms));
  } while (!table->guide().routine.empty());

  const Record record = table->record();
  Game game = Game::from_setup(record.setup);
  for (const std::string& move : record.moves) game.play(Game::parse(move));
  EXPECT_NE(game.result(), Result::kUnfinished);
  for (const SocketMonitor* monitor : monitors) {
    EXPECT_EQ(monitor->breaches, 0);
    EXPECT_EQ(monitor->plays, game.plays());
  }
}

}  // namespace
}  // namespace gamechip::ppm
