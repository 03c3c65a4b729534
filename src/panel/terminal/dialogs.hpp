// The two ways in which the terminal asks something: a list, and a line to type.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "panel/terminal/canvas.hpp"
#include "panel/terminal/key.hpp"

namespace gamechip::panel::terminal {

struct Menu {
  struct Item {
    std::string label;
    std::string detail;
    std::function<void()> choose;
  };

  std::string title;
  std::vector<Item> items;
  int chosen = 0;

  /// Moves the choice by an arrow or Tab.
  void steer(Key key);
  void draw(Canvas canvas) const;
};

struct Question {
  std::string prompt;
  std::string answer;
  std::function<void(const std::string&)> take;

  /// Takes a character, Backspace, or Ctrl-U to start again.
  void edit(Key key);
  void draw(Canvas canvas) const;
};

}  // namespace gamechip::panel::terminal
