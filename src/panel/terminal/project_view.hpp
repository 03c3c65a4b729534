// A project's board in a terminal: the whole of it, or one of its displays enlarged.
#pragma once

#include <optional>
#include <string>

#include "panel/terminal/canvas.hpp"
#include "panel/terminal/key.hpp"
#include "session/session.hpp"

namespace gamechip::panel::terminal {

class ProjectView {
 public:
  /// Takes F, which shows each display and the board in turn, and Page Up and Page Down.
  bool press(Key key);
  /// Returns the rows that it took.
  int draw(const Canvas& canvas, const sim::Wiring& wiring, const session::Session& session);

 private:
  // A view is a display's index among those that the design uses, or their count for the board.
  std::optional<std::size_t> chosen_view_;
  std::size_t shown_view_ = 0;
  int first_row_ = 0;
};

/// What each part that the design uses reads as, for when there is no room to draw the board.
std::string board_in_words(const sim::Board& board);

}  // namespace gamechip::panel::terminal
