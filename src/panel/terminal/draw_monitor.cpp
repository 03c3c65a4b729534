// A screen's view in a few hundred cells, and perhaps without colours. It is cut into tiles, and
// each is drawn as its ground and the thing in its middle: "(r)" for something red, and "(R)" if
// that bears a mark of another colour.
#include <algorithm>

#include "panel/terminal/drawing.hpp"

namespace gamechip::panel::terminal {
namespace {

constexpr int kTileColumns = 4;
constexpr int kTileRows = 2;

/// `tile` is in pixels.
void draw_tile(Canvas canvas, const sim::Picture& picture, sim::Place tile) {
  const auto colour_at = [&](int sixteenths_across, int sixteenths_down) {
    return static_cast<Colour>(sim::basic_colour(
        picture.at(std::min(tile.x + tile.width * sixteenths_across / 16, picture.width - 1),
                   std::min(tile.y + tile.height * sixteenths_down / 16, picture.height - 1))));
  };
  const Colour ground = colour_at(15, 15);
  const Colour figure = colour_at(8, 13);

  const bool plain = ground == Colour::kBlack;
  const char32_t texture = plain ? U' ' : ground == Colour::kWhite ? U'░' : U'+';
  const Style backdrop{.ink = plain || texture == U'+' ? Colour::kWhite : ground, .paper = ground};
  for (int y = 0; y < kTileRows; ++y) {
    for (int x = 0; x < kTileColumns; ++x) canvas.put(x, y, texture, backdrop);
  }
  if (figure == ground) return;

  const bool marked = colour_at(8, 8) != figure;
  const char initial = (marked ? "KRGYBMCW" : "krgybmcw")[static_cast<int>(figure)];
  const Style body{
      .ink = marked ? Colour::kYellow : Colour::kBlack, .paper = figure, .bold = marked};
  canvas.write(0, 0, std::string{'(', initial, initial, ')'}, body);
}

/// A mark goes on either side of the tile's label.
void draw_mark(Canvas tile, Guide::Mark::Kind kind) {
  const bool hint = kind == Guide::Mark::Kind::kHint;
  const Style style{
      .ink = hint ? Colour::kCyan : Colour::kYellow, .paper = Colour::kBlack, .bold = true};
  tile.put(0, 1, hint ? U'>' : U'*', style);
  tile.put(kTileColumns - 1, 1, hint ? U'<' : U'*', style);
}

}  // namespace

Stroke::Point pixel_under(const sim::Part& part, int x, int y) {
  const auto [place, view] = std::pair{part.place, part.view};
  return {view.x + (2 * (x - place.x) + 1) * view.width / (2 * place.width),
          view.y + (2 * (y - place.y) + 1) * view.height / (2 * place.height)};
}

void draw_monitor(Site& site) {
  if (!site.look.picture) {
    return site.canvas.write_centred(site.canvas.width() / 2, site.canvas.height() / 2,
                                     site.look.text);
  }
  const sim::Place view = site.part.view;
  if (view.width == 0) return draw_picture(site.canvas, *site.look.picture);
  const int columns = site.canvas.width() / kTileColumns;
  const int rows = site.canvas.height() / kTileRows;
  const int width = view.width / columns;
  const int height = view.height / rows;
  const auto tile_canvas = [&](int column, int row) {
    return site.canvas.window({column * kTileColumns, row * kTileRows, kTileColumns, kTileRows});
  };

  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      draw_tile(tile_canvas(column, row), *site.look.picture,
                {view.x + column * width, view.y + row * height, width, height});
    }
  }
  const auto tile_at = [&](Stroke::Point at) {
    return tile_canvas((at.x - view.x) / width, (at.y - view.y) / height);
  };
  for (const auto& [at, text] : site.labels) {
    tile_at(at).write(1, 1, text, {.ink = Colour::kWhite, .paper = Colour::kBlack, .dim = true});
  }
  for (const Guide::Mark& mark : site.marks) {
    for (const Stroke::Point at : mark.path) draw_mark(tile_at(at), mark.kind);
  }
}

}  // namespace gamechip::panel::terminal
