#include "panel/terminal/board_layout.hpp"

#include <algorithm>

namespace gamechip::panel::terminal {
namespace {

/// Narrows a row of switches or lamps. Its heading says "SW", and its elements only "15" to "0".
void narrow(sim::Part& part, int width) {
  constexpr int kElementColumns = 4;
  part.place.width = width;
  if (part.kind != "switches" && part.kind != "leds") return;
  part.place.width = std::min(width, kElementColumns * static_cast<int>(part.elements.size()));
  for (sim::Element& element : part.elements) {
    const std::size_t number = element.name.find_last_not_of("0123456789") + 1;
    if (number < element.name.size()) element.name.erase(0, number);
  }
}

}  // namespace

bool is_used(const sim::Part& part) {
  if (part.elements.empty()) return !part.wires.empty();
  return !std::ranges::all_of(part.elements, &sim::Element::unused);
}

sim::Place screen_place(sim::Place room) {
  // 4 by 3, in cells that are twice as tall as they are wide.
  room.width = std::min(room.width, room.height * 8 / 3);
  room.height = std::min(room.height, (room.width * 3 + 7) / 8);
  return room;
}

sim::Wiring pack_parts(sim::Wiring wiring, int width, int height) {
  constexpr int kLeastScreenRows = 8;
  std::vector<sim::Part*> parts;
  sim::Part* screen = nullptr;
  for (sim::Part& part : wiring.parts) {
    if (is_used(part) && !part.is_screen()) {
      parts.push_back(&part);
      continue;
    }
    if (is_used(part)) screen = &part;
    part.place = {};
  }

  // The tallest go first, each into the first row that has room for it.
  std::ranges::stable_sort(parts, std::greater(), [](auto* part) { return part->place.height; });
  std::vector<sim::Place> rows;
  int bottom = 0;
  for (sim::Part* part : parts) {
    sim::Place& place = part->place;
    if (place.width > width) narrow(*part, width);
    if (part->caption.empty()) part->caption = part->name;
    auto row = std::ranges::find_if(
        rows, [&](const sim::Place& each) { return each.width + place.width <= width; });
    if (row == rows.end()) {
      row = rows.insert(row, {0, bottom, 0, place.height});
      bottom += place.height;
    }
    place.x = row->width;
    place.y = row->y;
    row->width += place.width + 1;
  }

  if (screen != nullptr && height - bottom >= kLeastScreenRows) {
    screen->place = screen_place({0, bottom, width, height - bottom});
    bottom += screen->place.height;
  }
  wiring.width = width;
  wiring.height = bottom;
  wiring.fixtures.clear();
  return wiring;
}

}  // namespace gamechip::panel::terminal
