// Keeps a person's input in order, and makes each press long enough for a chip to see.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "sim/board.hpp"

namespace gamechip::session {

/// A tap on a touchpad can be over in a millisecond, a slow design sees a fraction of that, and
/// while time is paused all input comes in the same instant. So input waits in one queue until the
/// chip has had the simulated time to see what came before.
class InputQueue {
 public:
  enum class Pacing : std::uint8_t {
    /// For games of turns. Input reaches the chip kGap apart. Only buttons that are pressed
    /// together, or released together, move at once.
    kSpaced,
    /// For any design, which may be steered in real time. Input waits only until its own button
    /// or key has been up or down for kShortestPress.
    kPrompt,
  };

  static constexpr Duration kGap = std::chrono::milliseconds(40);
  static constexpr Duration kShortestPress = std::chrono::milliseconds(60);
  /// A press of this much real time is a hold, and a shorter one is a tap.
  static constexpr Duration kShortestHold = std::chrono::milliseconds(250);

  /// A request that the session's attachment turns into a script when its turn comes.
  struct Action {
    std::string id;
    bool is_repeat = false;  ///< The input before it was the same action, and had not finished.
  };

  InputQueue(sim::Board& board, Pacing pacing) : board_(board), pacing_(pacing) {}

  /// Throws InputError if `name` is not a switch or a button.
  void add_operation(std::string_view name, bool on);
  /// Throws InputError if `part` is not a keyboard or a terminal.
  void add_key(std::string_view part, std::string_view key, bool down);
  /// `running` is the action whose script is running, if any.
  void add_action(std::string id, std::string_view running);
  /// Queues the release of every button and key that is held.
  void release_all();
  void drop_actions();

  /// Lets real time pass. With kPrompt, a hold that is still waiting replaces the earlier holds
  /// that have not begun, so that steering a slow design builds up no lag. Every tap is kept.
  void advance(Duration real_time);
  /// With kPrompt, lets the next input follow at once. A person who steps by clocks cannot wait
  /// for millions of them.
  void skip_wait() { moved_at_.clear(); }

  bool empty() const { return queue_.empty(); }
  bool has_action() const;
  bool holds_anything() const { return !held_since_.empty(); }
  /// Where the last waiting operation puts a switch or a button; nothing if none is waiting.
  std::optional<bool> destination(const std::string& name) const;

  /// The simulated time at which the first input is due; sim::kNever if the queue is empty.
  Duration next_due() const;
  /// Applies the input that is due, and stops at an action, which it returns. Throws InputError
  /// for a key that its keyboard lacks.
  std::optional<Action> apply_due();

 private:
  /// The name of a switch or a button and nothing more, or the names of a keyboard and its key.
  using Control = std::pair<std::string, std::string>;

  struct Operation {
    Control control;
    bool on = false;
    bool is_momentary = false;
    bool ends_hold = false;
  };
  using Input = std::variant<Operation, Action>;

  void add(Operation operation);
  void drop_overtaken_holds();
  void require_room() const;

  sim::Board& board_;
  Pacing pacing_;
  std::deque<Input> queue_;
  Duration real_now_{};
  std::map<Control, Duration> held_since_;  // In real time, for what the person is holding now.
  std::map<Control, Duration> moved_at_;    // In simulated time, for buttons and keys.
  std::optional<Operation> last_;
  Duration last_at_{};
};

}  // namespace gamechip::session
