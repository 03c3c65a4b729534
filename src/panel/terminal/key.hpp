// What comes from the terminal's keyboard and mouse.
#pragma once

#include <variant>

namespace gamechip::panel::terminal {

/// A character, or one of the constants below.
using Key = char32_t;

constexpr Key kTab = U'\t';
constexpr Key kEnter = U'\n';
constexpr Key kEscape = 0x1B;
constexpr Key kBackspace = 0x7F;

// These lie past the end of Unicode.
constexpr Key kUp = 0x110000;
constexpr Key kDown = kUp + 1;
constexpr Key kLeft = kUp + 2;
constexpr Key kRight = kUp + 3;
constexpr Key kPageUp = kUp + 4;
constexpr Key kPageDown = kUp + 5;
constexpr Key kBackTab = kUp + 6;

/// The mouse's main button has gone down or come up over a cell.
struct Click {
  int x = 0;
  int y = 0;
  bool down = false;
};

using Input = std::variant<Key, Click>;

constexpr bool is_character(Key key) { return key >= U' ' && key != kBackspace && key < kUp; }

}  // namespace gamechip::panel::terminal
