// The drawing of each kind of device. A new kind is a file draw_<kind>.cpp, a declaration here and
// a line in the table in drawing.cpp.
#pragma once

#include <span>
#include <string>

#include "machines/guide.hpp"
#include "panel/terminal/canvas.hpp"
#include "sim/board.hpp"

namespace gamechip::panel::terminal {

/// "15" for "SW15". A name with no number is kept whole.
std::string number_in(const std::string& name);

/// A part as it is now, and where to draw it.
struct Site {
  Canvas canvas;  ///< The part's place, less the top row, which has its heading. A screen has none.
  const sim::Part& part;
  sim::Look look;
  std::span<const std::string> pointed_at;  ///< The controls that the person should work next.
  std::span<const Guide::Label> labels;
  std::span<const Guide::Mark> marks;

  /// The middle column of an element, when they share the width evenly.
  int column(std::size_t element) const;
  /// For an element's name: it stands out if the element is pointed at, and is dim if it is unused.
  Style name_style(std::size_t element) const;
  /// Writes each element's name in that row, and its caption in the next. Where the names would
  /// run together, only their numbers are written.
  void label_elements(int row);
  /// For a lamp of the part's colour, with a level from 0 to 255.
  Style lamp_style(std::uint8_t level) const;
};

void draw_bar(Site& site);
void draw_buttons(Site& site);
void draw_digits(Site& site);
void draw_keypad(Site& site);
void draw_lcd(Site& site);
void draw_leds(Site& site);
void draw_matrix(Site& site);
void draw_monitor(Site& site);
void draw_rgb_leds(Site& site);
void draw_switches(Site& site);
void draw_terminal(Site& site);
void draw_text(Site& site);

/// The pixel of a screen's picture that a cell of the board shows.
Stroke::Point pixel_under(const sim::Part& part, int x, int y);

/// Stretches the picture over the whole canvas.
void draw_picture(Canvas canvas, const sim::Picture& picture);

void draw_fixture(const Canvas& canvas, const sim::Fixture& fixture);

/// Draws a part in its place on the board.
void draw_part(const Canvas& canvas, const sim::Part& part, sim::Look look, const Guide& guide);

}  // namespace gamechip::panel::terminal
