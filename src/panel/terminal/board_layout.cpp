#include "panel/terminal/board_layout.hpp"

#include <algorithm>

#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {
namespace {

/// 4 by 3, in cells that are twice as tall as they are wide.
sim::Place monitor_place(sim::Place room) {
  room.width = std::min(room.width, room.height * 8 / 3);
  room.height = std::min(room.height, (room.width * 3 + 7) / 8);
  return room;
}

/// Narrows a row of switches or lamps. Its heading says "SW", and its elements only "15" to "0".
void narrow(sim::Part& part, int width) {
  constexpr int kElementColumns = 4;
  part.place.width = width;
  if (part.kind != "switches" && part.kind != "leds") return;
  part.place.width = std::min(width, kElementColumns * static_cast<int>(part.elements.size()));
  for (sim::Element& element : part.elements) element.name = number_in(element.name);
}

/// The tallest parts go first, each into the first row that has room for it.
void pack_parts(sim::Wiring& wiring, int width) {
  std::vector<sim::Part*> parts;
  for (sim::Part& part : wiring.parts) {
    if (is_used(part) && !is_display(part)) {
      parts.push_back(&part);
    } else {
      part.place = {};
    }
  }
  std::ranges::stable_sort(parts, std::greater(), [](auto* part) { return part->place.height; });

  wiring.fixtures.clear();
  wiring.width = wiring.height = 0;
  std::vector<sim::Place> rows;
  for (sim::Part* part : parts) {
    sim::Place& place = part->place;
    if (place.width > width) narrow(*part, width);
    if (part->caption.empty()) part->caption = part->name;
    auto row = std::ranges::find_if(
        rows, [&](const sim::Place& each) { return each.width + place.width <= width; });
    if (row == rows.end()) {
      row = rows.insert(row, {0, wiring.height, 0, place.height});
      wiring.height += place.height;
    }
    place.x = row->width;
    place.y = row->y;
    row->width += place.width + 1;
    wiring.width = std::max(wiring.width, place.x + place.width);
  }
}

/// The displays go beside the board or below it, wherever a monitor would be larger.
void place_displays(sim::Wiring& wiring, int width, int height) {
  constexpr int kLeastRows = 5;
  std::vector<sim::Part*> displays;
  for (sim::Part& part : wiring.parts) {
    if (!is_display(part)) continue;
    if (part.place.width > 0) wiring.fixtures.push_back({"port", part.caption, part.place});
    part.place = {};
    if (is_used(part)) displays.push_back(&part);
  }
  if (displays.empty()) return;

  const int count = static_cast<int>(displays.size());
  const sim::Place beside{wiring.width + 1, 0, width - wiring.width - 1, height / count};
  const sim::Place below{0, wiring.height, width / count, height - wiring.height};
  const bool goes_beside = monitor_place(beside).height > monitor_place(below).height;
  sim::Place room = goes_beside ? beside : below;
  if (monitor_place(room).height < kLeastRows) return;
  for (sim::Part* display : displays) {
    display->place = display_place(*display, room);
    wiring.width = std::max(wiring.width, room.x + display->place.width);
    wiring.height = std::max(wiring.height, room.y + display->place.height);
    (goes_beside ? room.y : room.x) += goes_beside ? room.height : room.width;
  }
}

}  // namespace

bool is_used(const sim::Part& part) {
  if (part.elements.empty()) return !part.wires.empty();
  return !std::ranges::all_of(part.elements, &sim::Element::unused);
}

bool is_display(const sim::Part& part) { return part.is_screen() || part.kind == "terminal"; }

sim::Wiring fit_board(sim::Wiring wiring, int width, int height) {
  if (wiring.width > width || wiring.height > height) pack_parts(wiring, width);
  place_displays(wiring, width, height);
  return wiring;
}

sim::Place display_place(const sim::Part& part, sim::Place room) {
  return part.is_screen() ? monitor_place(room) : room;
}

}  // namespace gamechip::panel::terminal
