// A board as data: which devices it has, where they sit, and which pins they are wired to. The
// simulator builds the devices from it, and both panels draw from it.
#pragma once

#include <string>
#include <vector>

namespace gamechip::sim {

/// A rectangle. On the board it is in cells of a terminal, which are twice as tall as they are
/// wide.
struct Place {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

struct Wire {
  std::string device_pin;  ///< Each kind of device lists its own.
  std::string chip_pin;    ///< A port, or some bits of one: "an_n", "ld[7:4]".
  bool active_low = false;
};

/// One lamp, digit, switch or key of a part.
struct Element {
  std::string name;     ///< As printed on the board, and as scripts say it: "BTN1".
  std::string caption;  ///< What it does here, in a word or two: "reset".
  char key = 0;         ///< The key that works it.
  /// A key that works it for as long as the key is held, by its name in browsers: "ArrowUp".
  std::string held_key;
  bool unused = false;  ///< The design has no port on its pin.
};

struct Part {
  std::string kind;     ///< Which device it is; see devices/catalog.cpp.
  std::string name;     ///< The whole of it, as scripts say it: "DISPLAY".
  std::string caption;  ///< Its heading on the board.
  Place place;          ///< Its heading and its elements' labels are inside this.
  std::vector<Wire> wires;
  std::vector<Element> elements;  ///< From left to right, so the first has a bus's highest bit.
  std::string colour;             ///< Of its light or its cap: red, green, amber or blue.
  /// For a screen: the pixels of its picture that the panels show, and that can be clicked. They
  /// treat it as tiles, such as a game's squares, one to every 4 by 2 cells of `place`.
  /// Without a view they show the whole picture, which cannot be clicked.
  Place view;
  /// Five buttons in a cross, in the order up, left, centre, right, down; or else a row.
  bool is_cross = false;
  /// For contacts: the board filters out their bounce, as the Schmitt triggers of a DE10-Lite do.
  bool is_debounced = false;
  /// For a button: the board holds it down for a moment after power-on, to reset the design.
  bool is_power_on_reset = false;
  /// For a terminal: its bits per second, or 0 to find them from what the chip sends.
  int baud = 0;
  /// For a terminal with no `baud`: the rate at which it types until the chip has sent something.
  int likely_baud = 115'200;

  bool is_screen() const { return kind == "monitor"; }
};

/// Something on a real board that is drawn only so that the board can be recognised.
struct Fixture {
  std::string kind;   ///< "chip", "header", "port" or "text".
  std::string label;  ///< What is printed on it or beside it.
  Place place;
};

struct Wiring {
  int width = 0;  ///< In cells. A board of up to 78 by 16 fits the smallest terminal.
  int height = 0;
  std::vector<Part> parts;
  // These are empty for the five machines' own boards.
  std::string title;   ///< "Basys 3".
  std::string colour;  ///< Of the circuit board, as "#rrggbb".
  std::vector<Fixture> fixtures;
};

}  // namespace gamechip::sim
