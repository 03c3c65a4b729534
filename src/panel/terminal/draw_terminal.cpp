#include <algorithm>
#include <utility>

#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {

/// The newest lines that fit. They keep their spaces, since games draw boards with them.
void draw_terminal(Site& site) {
  std::vector<std::pair<std::string_view, int>> rows;  // A line, and its first column in that row.
  const int width = std::max(site.canvas.width(), 1);
  for (std::string_view rest = site.look.text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    for (int x = 0; x < std::max(width_of(line), 1); x += width) rows.emplace_back(line, x);
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  int y = std::min(site.canvas.height() - static_cast<int>(rows.size()), 0);
  for (const auto& [line, x] : rows) site.canvas.write(-x, y++, line);
}

}  // namespace gamechip::panel::terminal
