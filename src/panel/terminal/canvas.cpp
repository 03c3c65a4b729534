#include "panel/terminal/canvas.hpp"

#include <algorithm>
#include <bit>

#include "support/text/unicode.hpp"

namespace gamechip::panel::terminal {
namespace {

/// Bytes that are not UTF-8, as in an old file's name, become U+FFFD.
std::u32string code_points(std::string_view text) {
  std::u32string points;
  for (const char each : to_utf8(text, "UTF-8")) {
    const auto byte = static_cast<unsigned char>(each);
    const int ones = std::countl_one(byte);
    const char32_t bits = byte & (0x7FU >> ones);
    if (ones == 1) {
      points.back() = points.back() << 6 | bits;
    } else {
      points += bits;
    }
  }
  return points;
}

sim::Place common_part(sim::Place a, sim::Place b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::min(a.x + a.width, b.x + b.width) - x,
          std::min(a.y + a.height, b.y + b.height) - y};
}

}  // namespace

Canvas::Canvas(int width, int height)
    : cells_(std::make_shared<std::vector<Cell>>(width * height)),
      stride_(width),
      place_{0, 0, width, height},
      visible_(place_) {}

Canvas Canvas::window(sim::Place place) const {
  Canvas window = *this;
  window.place_ = {place_.x + place.x, place_.y + place.y, std::max(place.width, 0),
                   std::max(place.height, 0)};
  window.visible_ = common_part(visible_, window.place_);
  return window;
}

void Canvas::put(int x, int y, char32_t glyph, Style style) {
  const sim::Place cell = common_part(visible_, {place_.x + x, place_.y + y, 1, 1});
  if (cell.width > 0 && cell.height > 0) (*cells_)[cell.y * stride_ + cell.x] = {glyph, style};
}

int Canvas::write(int x, int y, std::string_view text, Style style) {
  for (const char32_t glyph : code_points(text)) put(x++, y, glyph, style);
  return x;
}

void Canvas::write_centred(int x, int y, std::string_view text, Style style) {
  write(x - width_of(text) / 2, y, text, style);
}

int Canvas::write_wrapped(int y, std::string_view text, Style style) {
  for (const std::string& line : wrap(text, width())) write(0, y++, line, style);
  return y;
}

int width_of(std::string_view text) { return static_cast<int>(code_points(text).size()); }

std::vector<std::string> wrap(std::string_view text, int width) {
  const std::u32string points = code_points(text);
  const auto most = static_cast<std::size_t>(std::max(width, 1));
  std::vector<std::string> lines;
  for (std::u32string_view rest = points; !rest.empty();) {
    std::size_t length = rest.size() <= most ? rest.size() : rest.rfind(U' ', most);
    if (length == 0 || length == std::u32string_view::npos) length = most;
    lines.emplace_back();
    for (const char32_t point : rest.substr(0, length)) append_utf8(lines.back(), point);
    rest.remove_prefix(std::min(rest.find_first_not_of(U' ', length), rest.size()));
  }
  return lines;
}

int scroll_to(int focus, int count, int room) {
  return std::clamp(focus - (room - 1) / 2, 0, std::max(count - room, 0));
}

}  // namespace gamechip::panel::terminal
