// Works the board's controls from a keyboard that reports no releases.
#pragma once

#include <string>

#include "panel/session.hpp"
#include "panel/terminal/key.hpp"

namespace gamechip::panel::terminal {

class Fingers {
 public:
  /// Flips the switch or taps the button whose key it is; false if there is none. With `hold` the
  /// button stays down, until its key is pressed again.
  bool press(Session& session, Key key, bool hold);

  /// Ends a tap that has lasted long enough to be seen.
  void update(Session& session);
  /// Ends it now, since other input follows.
  void end_tap(Session& session);

 private:
  std::string tapped_;
  Duration tap_end_{};
};

}  // namespace gamechip::panel::terminal
