// A project's board in a terminal: whole if it fits, else packed, or its monitor alone.
#pragma once

#include <optional>
#include <string>

#include "panel/terminal/canvas.hpp"
#include "panel/terminal/key.hpp"
#include "session/session.hpp"

namespace gamechip::panel::terminal {

class ProjectView {
 public:
  /// Takes F, which switches between the board and its monitor, and Page Up and Page Down.
  bool press(Key key);
  /// Returns the rows that it took.
  int draw(const Canvas& canvas, const sim::Wiring& wiring, const session::Session& session);

 private:
  /// Until the person chooses, the monitor is shown if it has a picture and the board does not fit.
  std::optional<bool> wants_monitor_;
  bool shows_monitor_ = false;
  int first_row_ = 0;
};

/// What each part that the design uses reads as, for when there is no room to draw the board.
std::string board_in_words(const sim::Board& board);

}  // namespace gamechip::panel::terminal
