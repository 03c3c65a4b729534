#include "machines/tictactoe/machine.hpp"

#include "arena/game_adapter.hpp"
#include "circuits/tictactoe_best.hpp"
#include "games/tictactoe/players.hpp"
#include "machines/tictactoe/solve.hpp"
#include "machines/tictactoe/table.hpp"
#include "machines/tictactoe/wiring.hpp"

namespace gamechip::tictactoe {
namespace {

Roster<Game> players_and_circuits() {
  Roster<Game> roster = players();
  add_circuit<CircuitPlayer>(roster, {"chip:best", "The machine's rules, as a circuit"},
                             circuits::tictactoe_best);
  return roster;
}

class TicTacToeMachine final : public Machine {
 public:
  const AnyGame& game() const override { return game_; }
  sim::Wiring wiring() const override { return board_wiring(); }
  std::span<const Setting> settings() const override { return settings_; }
  Settings replay_settings() const override { return duel::for_two_people(settings_); }
  std::vector<Command> commands() const override { return {solve_command()}; }

  About about() const override {
    return {"Tic-tac-toe",
            "Three in a row on a keypad and an LED matrix, against logic that never loses.",
            {"Take turns to mark an empty cell. Three in a row, a column or a diagonal wins; a "
             "full board without that is a draw.",
             "The keys 1 to 9 lie as the cells do. Press one to pick its cell, and # to enter it.",
             "Noughts are green, and start. Crosses are red, and are the machine or Player 2. On "
             "an empty board, 0 lets crosses start.",
             "* starts a new game. On an empty board it switches between one player and two."}};
  }

  std::unique_ptr<gamechip::Table> open(const Settings& settings) const override {
    return std::make_unique<Table>(settings,
                                   game_.roster().make(PlayerSpec(settings.get("player"))));
  }

 private:
  GameAdapter<Game> game_{players_and_circuits()};
  std::vector<Setting> settings_ = duel::usual_settings(game_.players());
};

}  // namespace

const Machine& machine() {
  static const TicTacToeMachine instance;
  return instance;
}

}  // namespace gamechip::tictactoe
