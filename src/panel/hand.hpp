// A person's presses, kept in order and made long enough for a chip to see.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include "sim/board.hpp"

namespace gamechip::panel {

/// A tap on a touchpad can be over in a millisecond, and while time is paused all input comes in
/// the same instant. So input waits in one queue, and reaches the chip kShortestStay apart. Only
/// buttons that are pressed together, or released together, move at once.
class Hand {
 public:
  static constexpr Duration kShortestStay = std::chrono::milliseconds(40);

  /// A switch or a button, and where it goes.
  struct Move {
    std::string control;
    bool on = false;
    bool is_button = false;
  };
  /// One of the guide's actions, or a typed move. The session plans it when its turn comes.
  struct Action {
    std::string id;
    bool is_repeat = false;  ///< The input before it was the same action, and had not finished.
  };

  explicit Hand(sim::Board& board) : board_(board) {}

  /// Throws InputError if it is not a switch or a button.
  void add_move(std::string_view control, bool on);
  /// `under_way` is the action that is being pressed, if any.
  void add_action(std::string id, std::string_view under_way);
  /// Lets go of every button.
  void let_go();
  void drop_actions();

  bool is_waiting() const { return !queue_.empty(); }
  bool has_action() const;
  bool holds_a_button() const { return !held_.empty(); }
  /// Where the last waiting move puts a control; nothing if no move of it is waiting.
  std::optional<bool> destination(const std::string& control) const;

  /// When the first input in the queue is due.
  Duration next_due() const;
  /// Makes the moves that are due, as far as an action that is due, which it returns.
  std::optional<Action> carry_out_due();

 private:
  using Input = std::variant<Move, Action>;

  void require_room() const;

  sim::Board& board_;
  std::deque<Input> queue_;
  std::set<std::string> held_;  // The buttons that will be down once the queue is empty.
  std::optional<Move> last_move_;
  Duration last_moved_at_{};
};

}  // namespace gamechip::panel
