// Works the board's controls from a terminal, which reports when a key goes down but not when it
// comes up.
#pragma once

#include <string>

#include "panel/terminal/key.hpp"
#include "session/session.hpp"

namespace gamechip::panel::terminal {

/// A press lasts for a fixed time. A key that is held is known only by its auto-repeat, and each
/// repeat makes the press last a little longer.
class KeyPresser {
 public:
  /// Flips the switch or presses the button whose key it is; false if there is none. With `latch`
  /// the button stays down, until its key is pressed again.
  bool press(session::Session& session, Key key, bool latch);
  /// Sends the key to a part that takes keys: a PS/2 keyboard or a serial terminal.
  void type(session::Session& session, const sim::Part& part, Key key);

  /// Lets real time pass, and ends a press that has lasted long enough.
  void advance(session::Session& session, Duration real_time);
  /// Ends the press now, since other input follows.
  void release(session::Session& session);

 private:
  /// A button and no key, or a keyboard and its key.
  struct Target {
    std::string name;
    std::string key;

    bool operator==(const Target&) const = default;
  };

  void hold(session::Session& session, const Target& target);

  Target pressed_;
  Duration time_left_{};
};

/// A key's name in browsers, such as "KeyA" or "ArrowUp"; empty if it has none, or needs Shift.
std::string browser_name(Key key);

}  // namespace gamechip::panel::terminal
