#include <array>
#include <utility>

#include "devices/keypad.hpp"
#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {
namespace {

/// A control shows the key that works it.
std::string cap(const sim::Element& element, char left, char right) {
  return {left, element.key != 0 ? element.key : ' ', right};
}

constexpr Style kClosed{.ink = Colour::kGreen, .bold = true, .reverse = true};

Style open_style(const sim::Element& element) { return element.unused ? kDim : kBold; }

void draw_button(Site& site, std::size_t index, int x, int y) {
  const bool on = site.look.levels[index] != 0;
  const sim::Element& element = site.part.elements[index];
  site.canvas.write_centred(x, y, on ? cap(element, '>', '<') : cap(element, '(', ')'),
                            on ? kClosed : open_style(element));
}

void draw_cross(Site& site) {
  // The column and the row of each button: up, left, centre, right and down.
  constexpr std::array<std::pair<int, int>, 5> kCross{{{1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}}};
  const int pitch = site.canvas.width() / 3;
  for (std::size_t index = 0; index < site.part.elements.size(); ++index) {
    const auto [column, row] = kCross.at(index);
    const int x = column * pitch + pitch / 2;
    draw_button(site, index, x, 2 * row);
    site.canvas.write_centred(x, 2 * row + 1, site.part.elements[index].name,
                              site.name_style(index));
  }
}

}  // namespace

/// The slider is up, and lit, when the switch is on. With no room to slide it is only lit.
void draw_switches(Site& site) {
  const int travel = site.canvas.height() >= 4 ? 1 : 0;
  for (std::size_t index = 0; index < site.part.elements.size(); ++index) {
    const bool on = site.look.levels[index] != 0;
    site.canvas.write_centred(site.column(index), on ? travel : 0, " │ ", kDim);
    const sim::Element& element = site.part.elements[index];
    site.canvas.write_centred(site.column(index), on ? 0 : travel, cap(element, '[', ']'),
                              on ? kClosed : open_style(element));
  }
  site.label_elements(travel + 1);
}

void draw_buttons(Site& site) {
  if (site.part.is_cross) return draw_cross(site);
  const int row = site.canvas.height() >= 4 ? 1 : 0;
  for (std::size_t index = 0; index < site.part.elements.size(); ++index) {
    draw_button(site, index, site.column(index), row);
  }
  site.label_elements(row + 1);
}

void draw_keypad(Site& site) {
  constexpr int kRows = devices::Keypad::kRows;
  const int columns = static_cast<int>(site.part.elements.size()) / kRows;
  const int across = site.canvas.width() / columns;
  const int down = site.canvas.height() / kRows;
  for (int index = 0; index < kRows * columns; ++index) {
    const sim::Element& key = site.part.elements[index];
    const int x = index % columns * across + across / 2;
    const int y = index / columns * down + down / 2;
    const bool on = site.look.levels[index] != 0;
    site.canvas.write_centred(x, y, on ? cap(key, '>', '<') : cap(key, '[', ']'),
                              on ? kClosed : site.name_style(index));
    if (down > 1) site.canvas.write_centred(x, y + 1, key.caption, kDim);
  }
}

}  // namespace gamechip::panel::terminal
