// A tic-tac-toe chip on its board, with a player in its socket.
#pragma once

#include "machines/duel/table.hpp"
#include "machines/tictactoe/game_tracker.hpp"

namespace gamechip::tictactoe {

inline constexpr std::int64_t kTrueClockHz = 12'000'000;
/// The slow clock of interactive play, as in CMakeLists.txt.
inline constexpr std::int64_t kQuickClockHz = 16'000;

class Table final : public duel::Table<Game, GameTracker> {
 public:
  Table(const Settings& settings, std::unique_ptr<Player<Game>> player);

  sim::Script plan(std::string_view action) const override;
  HintJob hint() const override;
  std::string partial_turn() const override;
  void resume_turn(std::string_view partial_turn) override;
  Verdict observe() override;

 private:
  sim::Inspector inspect_chip() const override;
  void advise_move(Guide& guide) const override;
  void complete(Guide& guide) const override;
  void check_decision() const override;
  void set_up(const Game& start, bool second_starts) override;

  bool may_pass() const { return moves_made() == 0 && !tracker().sides().second_starts; }
};

}  // namespace gamechip::tictactoe
