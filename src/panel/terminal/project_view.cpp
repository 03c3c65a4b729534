#include "panel/terminal/project_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "panel/terminal/board_layout.hpp"
#include "panel/terminal/drawing.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

/// "up:BTNU  enter:BTNC", for the buttons that the design uses.
std::string held_keys_in_words(const sim::Board& board) {
  std::string words;
  for (const auto& [part, device] : board.parts()) {
    for (const sim::Element& element : part.elements) {
      std::string_view key = element.held_key;
      if (key.empty() || element.unused) continue;
      for (const std::string_view prefix : {"Arrow", "Key", "Digit"}) {
        if (key.starts_with(prefix)) key.remove_prefix(prefix.size());
      }
      words += fmt::format("{}:{}  ", to_lower(key), element.name);
    }
  }
  return words;
}

/// The readings of the other parts go beside the display, or else below it.
void draw_enlarged(const Canvas& canvas, const sim::Board::Mounted& display,
                   const session::Session& session) {
  constexpr int kWordColumns = 18;
  constexpr int kWordRows = 2;
  const bool is_wide =
      display.part.is_screen() && canvas.width() - kWordColumns >= canvas.height() * 2;
  sim::Part part = display.part;
  part.place = display_place(part, {0, 0, canvas.width() - (is_wide ? kWordColumns : 0),
                                    canvas.height() - (is_wide ? 0 : kWordRows)});
  draw_part(canvas, part, session.look(display), {});

  const int left = part.place.width + 1;
  Canvas rest = is_wide ? canvas.window({left, 0, canvas.width() - left, canvas.height()})
                        : canvas.below(part.place.height);
  const int row = rest.write_wrapped(0, board_in_words(session.board()), kBold);
  rest.write_wrapped(row + (is_wide ? 1 : 0), held_keys_in_words(session.board()), kDim);
}

}  // namespace

std::string board_in_words(const sim::Board& board) {
  constexpr int kLongest = 40;
  std::string words;
  for (const auto& [part, device] : board.parts()) {
    const std::string text = device->look(board.now()).text;
    if (is_used(part) && part.kind != "terminal" && width_of(text) <= kLongest) {
      words += fmt::format("{}={}  ", part.name, printable(text));
    }
  }
  return words;
}

bool ProjectView::press(Key key) {
  constexpr int kLeap = 6;
  switch (key) {
    case 'F': chosen_view_ = ++shown_view_; break;
    case kPageUp: first_row_ -= kLeap; break;
    case kPageDown: first_row_ += kLeap; break;
    default: return false;
  }
  return true;
}

int ProjectView::draw(const Canvas& canvas, const sim::Wiring& wiring,
                      const session::Session& session) {
  const auto& mounted = session.board().parts();
  const std::string keys = held_keys_in_words(session.board());
  const int room = canvas.height() - static_cast<int>(wrap(keys, canvas.width()).size());
  const sim::Wiring shown = fit_board(wiring, canvas.width() - 1, room);

  // Until the person chooses, a picture that is too small beside the board is enlarged.
  constexpr int kLegibleRows = 18;
  std::vector<const sim::Board::Mounted*> displays;
  std::optional<std::size_t> view = chosen_view_;
  for (std::size_t i = 0; i < mounted.size(); ++i) {
    if (!is_display(mounted[i].part) || !is_used(mounted[i].part)) continue;
    if (!view && shown.parts[i].place.height < kLegibleRows && session.look(mounted[i]).picture) {
      view = displays.size();
    }
    displays.push_back(&mounted[i]);
  }
  shown_view_ = view.value_or(displays.size()) % (displays.size() + 1);
  if (shown_view_ < displays.size()) {
    draw_enlarged(canvas, *displays[shown_view_], session);
    return canvas.height();
  }

  first_row_ = std::clamp(first_row_, 0, std::max(shown.height - room, 0));
  Canvas window = canvas.window({0, 0, canvas.width(), room});
  const Canvas board = window.window({0, -first_row_, shown.width, shown.height});
  for (const sim::Fixture& fixture : shown.fixtures) draw_fixture(board, fixture);
  for (std::size_t i = 0; i < mounted.size(); ++i) {
    if (shown.parts[i].place.width > 0)
      draw_part(board, shown.parts[i], session.look(mounted[i]), {});
  }
  if (first_row_ > 0) window.put(window.width() - 1, 0, U'↑', kBold);
  if (first_row_ + room < shown.height) window.put(window.width() - 1, room - 1, U'↓', kBold);
  const int bottom = std::min(shown.height, room);
  return bottom + canvas.below(bottom).write_wrapped(0, keys, kDim);
}

}  // namespace gamechip::panel::terminal
