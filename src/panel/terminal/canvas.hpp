// A grid of characters to draw on. It knows nothing of the terminal that will show it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/wiring.hpp"

namespace gamechip::panel::terminal {

/// The numbers from 16 up are further colours; see palette.hpp.
enum class Colour : std::uint8_t {
  kBlack,
  kRed,
  kGreen,
  kYellow,
  kBlue,
  kMagenta,
  kCyan,
  kWhite,
  kUsual,  ///< The terminal's own.
};

/// A terminal may have no colours, so they must never be all that tells two things apart.
struct Style {
  Colour ink = Colour::kUsual;
  Colour paper = Colour::kUsual;
  bool bold = false;
  bool dim = false;
  bool reverse = false;

  bool operator==(const Style&) const = default;
};

constexpr Style kBold{.bold = true};
constexpr Style kDim{.dim = true};
constexpr Style kReverse{.reverse = true};
constexpr Style kAttention{.ink = Colour::kYellow, .bold = true};

struct Cell {
  char32_t glyph = U' ';
  Style style;

  bool operator==(const Cell&) const = default;
};

/// A rectangle of cells, or a window on those of another. What falls outside it is dropped.
class Canvas {
 public:
  Canvas(int width, int height);

  int width() const { return place_.width; }
  int height() const { return place_.height; }

  /// A window on the same cells, with its own origin.
  Canvas window(sim::Place place) const;
  /// The rows from `top` down.
  Canvas below(int top) const { return window({0, top, width(), height() - top}); }

  void put(int x, int y, char32_t glyph, Style style = {});
  /// Writes UTF-8 text, a cell for each character. Returns the column after it.
  int write(int x, int y, std::string_view text, Style style = {});
  /// The same, with its middle at column `x`.
  void write_centred(int x, int y, std::string_view text, Style style = {});
  /// Writes a paragraph from the left edge. Returns the row after it.
  int write_wrapped(int y, std::string_view text, Style style = {});

  /// Only inside a canvas that is not a window.
  const Cell& at(int x, int y) const { return cells_->at(y * stride_ + x); }

 private:
  std::shared_ptr<std::vector<Cell>> cells_;
  int stride_;
  sim::Place place_;    // In the coordinates of the whole,
  sim::Place visible_;  // as is the part of it that lies inside every window above it.
};

/// How many cells the text takes.
int width_of(std::string_view text);

/// Breaks text into lines of at most that width, at spaces where it can.
std::vector<std::string> wrap(std::string_view text, int width);

/// The first of `count` lines to show in `room` rows, so that the line `focus` is among them.
int scroll_to(int focus, int count, int room);

}  // namespace gamechip::panel::terminal
