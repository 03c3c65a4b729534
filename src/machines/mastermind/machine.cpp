#include "machines/mastermind/machine.hpp"

#include "arena/game_adapter.hpp"
#include "circuits/mastermind_best.hpp"
#include "circuits/mastermind_lowest.hpp"
#include "games/mastermind/players.hpp"
#include "machines/mastermind/circuit_player.hpp"
#include "machines/mastermind/commands.hpp"
#include "machines/mastermind/table.hpp"
#include "machines/mastermind/wiring.hpp"
#include "machines/player_circuit.hpp"

namespace gamechip::mastermind {
namespace {

Roster<Game> players_and_circuits() {
  Roster<Game> roster = players();
  add_circuit<CircuitPlayer>(roster, {"chip:best", "The optimal strategy, as a table in a circuit"},
                             circuits::mastermind_best);
  add_circuit<CircuitPlayer>(roster,
                             {"chip:lowest", "The lowest code that fits the hints, as a circuit"},
                             circuits::mastermind_lowest);
  return roster;
}

class MastermindMachine final : public Machine {
 public:
  const AnyGame& game() const override { return game_; }
  sim::Wiring wiring() const override { return board_wiring(); }
  std::span<const Setting> settings() const override { return settings_; }
  std::vector<Command> commands() const override { return {solve_command(), assist_command()}; }

  About about() const override {
    return {
        "Mastermind",
        "Find a hidden code of four digits in eight guesses, or hide one from the machine.",
        {"A code is four digits from 1 to 7, none twice. So is a guess; any other costs no turn.",
         "Each guess earns a hint: RR digits are right and in the right place, and RW more are "
         "right but in a wrong place.",
         "The breaker wins by guessing the code in eight guesses or fewer.",
         "The chip can draw the code, a friend can set it, or the machine can break yours."}};
  }

  std::unique_ptr<gamechip::Table> open(const Settings& settings) const override {
    return std::make_unique<Table>(settings, game_.roster());
  }

 private:
  GameAdapter<Game> game_{players_and_circuits()};
  std::vector<Setting> settings_{
      player_setting("player", "Machine breaker", "chip:best", game_.players()),
      {.name = "secret", .label = "The first code that the chip draws", .open_ended = true}};
};

}  // namespace

const Machine& machine() {
  static const MastermindMachine instance;
  return instance;
}

}  // namespace gamechip::mastermind
