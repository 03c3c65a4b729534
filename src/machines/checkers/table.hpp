// A checkers chip on its board, with the host at the far end of its USB cable.
#pragma once

#include "arena/records/record.hpp"
#include "games/roster.hpp"
#include "machines/checkers/chip.hpp"
#include "machines/checkers/engine_socket.hpp"
#include "machines/checkers/game_clock.hpp"
#include "machines/checkers/link/host.hpp"
#include "machines/checkers/real_board.hpp"
#include "machines/settings_on_board.hpp"
#include "machines/table.hpp"

namespace gamechip::checkers {

/// The value of the setting "player" for a host that judges, and never moves.
inline constexpr std::string_view kNoPlayer = "none";

class Table final : public gamechip::Table, public SettingsOnBoard {
 public:
  /// Sets the switches, and runs until the chip has its first board. Throws InputError for a bad
  /// setting.
  Table(const Settings& settings, const Roster<Game>& roster);

  sim::Board& board() override { return chip_.board(); }
  sim::Inspector inspector() const override;
  Guide guide() const override;
  sim::Script plan(std::string_view action) const override;
  std::string take_sensed_action() override;
  HintJob hint() const override;

  std::size_t moves_made() const override { return host_.game().moves().size(); }
  /// A game that was loaded keeps those of its tags and comments that still hold.
  Record record() override;
  /// A problem opens at its start, and the computer replies as its solution does.
  void load(const Record& record) override;
  std::string partial_turn() const override;
  void resume_turn(std::string_view partial_turn) override;
  std::string clocks() const override { return read_clocks(chip_); }
  void set_clocks(std::string_view clocks) override { write_clocks(chip_, clocks); }
  bool persons_clock_runs() const override;
  Verdict observe() override;
  void read_back(Settings& settings) const override;

 private:
  /// Starts a new game, and presses the moves of `game` into the chip. With `ends_on_time`, the
  /// clock of the side that is then to move runs out.
  void play_in(const Game& game, Seat person, bool ends_on_time);
  /// `time` is a value of the setting of that name.
  void set_time_switches(std::string_view time);
  bool untimed_is_on() const;
  Seat side_on_switch() const;
  Seat side_to_take(const Record& record, const Game& game) const;
  /// Runs the board until the condition holds. Throws Failure if it has not within a second.
  void await(std::string_view what, const std::function<bool()>& condition);

  Chip chip_;
  Host host_;
  const EngineSocket* engine_ = nullptr;  // If the chip plays with no host.
  RealBoard* real_board_ = nullptr;       // If it has a camera.
  Record loaded_;
  std::optional<std::size_t> loaded_as_;  // Its number among the host's games.
  mutable std::optional<Square> picked_;  // By the last stroke that was planned.
};

}  // namespace gamechip::checkers
