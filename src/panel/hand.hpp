// A person's presses, made long enough for a chip to see.
#pragma once

#include <map>
#include <string>

#include "sim/board.hpp"

namespace gamechip::panel {

/// A tap on a touchpad can be over in a millisecond, which no finger manages on a real button. So
/// each control stays where it was put for a shortest time, and what follows sooner has to wait.
class Hand {
 public:
  static constexpr Duration kShortestStay = std::chrono::milliseconds(40);

  explicit Hand(sim::Board& board) : board_(board) {}

  /// Throws InputError if it is not a switch or a button.
  void operate(std::string_view control, bool on);
  /// Lets go of every button.
  void let_go();
  bool holds_a_button() const;
  /// Where a control will be once the waiting moves have been made.
  bool will_be_on(const std::string& control) const;

  /// When the next waiting move is due.
  Duration next_move() const { return waiting_.empty() ? sim::kNever : waiting_.begin()->first; }
  void make_due_moves();

 private:
  struct Position {
    bool on = false;
    bool is_button = false;
    Duration free_at{};
  };

  sim::Board& board_;
  std::map<std::string, Position> positions_;  // Where each control will be, once all is done.
  std::multimap<Duration, std::pair<std::string, bool>> waiting_;
};

}  // namespace gamechip::panel
