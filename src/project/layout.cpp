#include "project/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace gamechip::project {
namespace {

/// In cells of a terminal.
struct Footprint {
  std::string_view kind;
  int width = 0;
  int height = 0;
  bool is_per_element = false;
};

constexpr std::array kFootprints{
    Footprint{"switches", 5, 5, true}, Footprint{"buttons", 8, 5, true},
    Footprint{"leds", 5, 3, true},     Footprint{"rgb_leds", 5, 3, true},
    Footprint{"digits", 7, 7, true},   Footprint{"bar", 6, 10},
    Footprint{"keypad", 22, 15},       Footprint{"matrix", 30, 16},
    Footprint{"lcd", 20, 5},           Footprint{"terminal", 20, 4},
};

sim::Place size_of(const sim::Part& part) {
  const auto known = std::ranges::find(kFootprints, part.kind, &Footprint::kind);
  const Footprint footprint = known == kFootprints.end() ? Footprint{"", 18, 3} : *known;
  int width = footprint.width;
  if (footprint.is_per_element) {
    for (const sim::Element& element : part.elements) {
      width = std::max(width, static_cast<int>(element.name.size()) + 1);
    }
    width *= static_cast<int>(part.elements.size());
  }
  return {.width = width, .height = footprint.height + (part.caption.empty() ? 0 : 1)};
}

bool is_loose(const sim::Part& part) { return part.place.width == 0; }

void make_names_unique(sim::Wiring& wiring) {
  std::set<std::string> taken;
  for (sim::Part& part : wiring.parts) {
    std::vector<std::string*> names{&part.name};
    for (sim::Element& element : part.elements) names.push_back(&element.name);
    std::string suffix;
    const auto is_taken = [&](const std::string* name) { return taken.contains(*name + suffix); };
    for (int number = 2; std::ranges::any_of(names, is_taken); ++number)
      suffix = fmt::format("_{}", number);
    for (std::string* name : names) taken.insert(*name += suffix);
  }
}

}  // namespace

void place_loose_parts(sim::Wiring& wiring) {
  constexpr int kUsualWidth = 78;
  make_names_unique(wiring);

  const int row_width = std::max(wiring.width, kUsualWidth);
  int x = 1;
  int y = wiring.height;
  for (sim::Part& part : wiring.parts) {
    if (!is_loose(part)) continue;
    part.place = size_of(part);
    if (x > 1 && x + part.place.width > row_width) {
      x = 1;
      y = wiring.height;
    }
    part.place.x = x;
    part.place.y = y;
    x += part.place.width + 1;
    wiring.width = std::max(wiring.width, x);
    wiring.height = std::max(wiring.height, y + part.place.height);
  }
}

}  // namespace gamechip::project
