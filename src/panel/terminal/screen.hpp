// The terminal itself. Only this knows of ncurses.
#pragma once

#include <chrono>
#include <optional>

#include "panel/terminal/canvas.hpp"
#include "panel/terminal/key.hpp"

struct screen;

namespace gamechip::panel::terminal {

/// Takes the terminal over, and puts it back as it was when it is destroyed.
class Screen {
 public:
  /// Throws InputError unless standard input and output are a terminal that can be drawn on.
  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  /// An empty canvas of the terminal's present size.
  static Canvas blank();
  /// Glyphs that the locale lacks are shown as the nearest thing in ASCII.
  void show(const Canvas& canvas);

  /// While the mouse is followed, most terminals select text only with Shift held.
  void follow_mouse(bool on);
  /// Waits up to that long for a key or a click. Throws Failure if the terminal has gone.
  std::optional<Input> read(std::chrono::milliseconds patience);

 private:
  ::screen* screen_ = nullptr;
  bool colours_ = false;
  bool mouse_ = false;
  Canvas shown_{0, 0};
};

}  // namespace gamechip::panel::terminal
