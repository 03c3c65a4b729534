// A Nim chip on its board, with a player in its socket.
#pragma once

#include "machines/duel/table.hpp"
#include "machines/nim/game_tracker.hpp"

namespace gamechip::nim {

inline constexpr std::int64_t kTrueClockHz = 12'000'000;
/// The slow clock of interactive play, as in CMakeLists.txt.
inline constexpr std::int64_t kQuickClockHz = 3'920;

class Table final : public duel::Table<Game, GameTracker> {
 public:
  /// Throws InputError for a bad setting.
  Table(const Settings& settings, std::unique_ptr<Player<Game>> player);

  sim::Script plan(std::string_view action) const override;
  std::string hint_context() const override;
  HintJob hint() const override;
  std::string partial_turn() const override;
  void resume_turn(std::string_view partial_turn) override;
  Verdict observe() override;
  void read_back(Settings& settings) const override;

 private:
  sim::Inspector inspect_chip() const override;
  void advise_move(Guide& guide) const override;
  void complete(Guide& guide) const override;
  void check_decision() const override;
  void set_up(const Game& start, bool second_starts) override;

  /// Sets the straps that a reset refills from. Throws InputError if the stacks do not fit.
  void fill_with(const Stacks& stacks);
  bool is_on(std::string_view control) const { return board().read(control) == "on"; }
  std::string control_warning() const;

  Stacks fill_;
};

}  // namespace gamechip::nim
