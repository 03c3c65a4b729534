// The guide in a terminal: the facts, what to do next, and the actions to choose among.
#pragma once

#include <string>

#include "machines/guide.hpp"
#include "panel/terminal/canvas.hpp"
#include "panel/terminal/key.hpp"

namespace gamechip::panel::terminal {

class GuideView {
 public:
  /// The id of an action that is added when the moves are not on offer, and have to be typed.
  static constexpr std::string_view kTypeAMove = ":";

  /// The choice stays on its action while the first action is the same, and else returns to that.
  void set_guide(Guide guide);
  const Guide& guide() const { return guide_; }

  /// Moves the choice by an arrow or Tab; false for any other key.
  bool steer(Key key);
  /// The id of the chosen action. While the person is asked for nothing it is empty until they
  /// steer, so that an early Enter cannot land on "New game".
  const std::string& chosen() const { return chosen_; }

  /// Returns the rows that it took. The actions scroll if they must.
  int draw(Canvas canvas) const;

 private:
  Guide guide_;
  std::string first_;
  std::string chosen_;
};

}  // namespace gamechip::panel::terminal
