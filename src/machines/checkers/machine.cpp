#include "machines/checkers/machine.hpp"

#include "arena/game_adapter.hpp"
#include "games/checkers/checkerboard/player.hpp"
#include "games/checkers/engine/players.hpp"
#include "machines/checkers/commands.hpp"
#include "machines/checkers/engine_circuit.hpp"
#include "machines/checkers/pdn_format.hpp"
#include "machines/checkers/table.hpp"
#include "machines/checkers/wiring.hpp"

namespace gamechip::checkers {
namespace {

std::vector<Setting> settings_for(const std::vector<PlayerInfo>& players) {
  Setting opponent = player_setting("player", "Opponent", "best,level=3", players);
  for (int level = 1; level < kTopLevel; ++level) {
    opponent.choices.push_back({fmt::format("best,level={}", level),
                                fmt::format("best, level {} of {}", level, kTopLevel)});
  }
  return {opponent,
          {.name = "side",
           .label = "You play",
           .fallback = "black",
           .choices = {{"black", "Black, who moves first"}, {"white", "White"}}},
          {.name = "time",
           .label = "Time",
           .fallback = "10min",
           .choices = {{"10min", "Ten minutes each"},
                       {"2min", "Two minutes each"},
                       {"none", "No limit"}}},
          {.name = "camera",
           .label = "Pieces",
           .fallback = "off",
           .choices = {{"off", "On the monitor"}, {"on", "Real, by camera"}},
           .is_equipment = true},
          {.name = "fen", .label = "The position that games start from", .open_ended = true}};
}

class CheckersMachine final : public Machine {
 public:
  const AnyGame& game() const override { return game_; }
  sim::Wiring wiring() const override { return board_wiring(); }
  std::int64_t clock_hz(bool true_clock) const override {
    return true_clock ? kTrueClockHz : kQuickClockHz;
  }
  std::span<const Setting> settings() const override { return settings_; }

  // NOLINTBEGIN(bugprone-suspicious-missing-comma): each rule spans two lines.
  About about() const override {
    return {"Checkers",
            "English draughts on a VGA monitor, against an engine at the far end of a USB cable.",
            {"You have the red pieces, at the bottom. A man steps one dark square diagonally "
             "forward, and captures by jumping forward over a piece onto an empty square.",
             "If you can capture you must. Any capture will do, but the same piece must then go on "
             "jumping for as long as it can.",
             "A man that reaches the far row is crowned, which ends its move. A king steps and "
             "jumps backward too.",
             "A side with no move, or no time, loses. The third occurrence of a position draws, "
             "as do 40 moves each with no capture and no man moved.",
             "To move with the buttons, empty the squares that your piece leaves and jumps, put it "
             "down, and press ENTER."}};
  }
  // NOLINTEND(bugprone-suspicious-missing-comma)

  std::unique_ptr<gamechip::Table> open(const Settings& settings) const override {
    return std::make_unique<Table>(settings, game_.roster());
  }

  Settings replay_settings() const override {
    Settings judge_only(settings_);
    judge_only.set("player", kNoPlayer);
    judge_only.set("time", "none");
    return judge_only;
  }

  std::vector<Command> commands() const override { return all_commands(game_, game_.roster()); }

 private:
  GameAdapter<Game> game_{checkerboard::with_engine_libraries(with_circuits(players())),
                          &pdn_format()};
  std::vector<Setting> settings_ = settings_for(game_.players());
};

}  // namespace

const Machine& machine() {
  static const CheckersMachine instance;
  return instance;
}

}  // namespace gamechip::checkers
