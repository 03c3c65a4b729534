// What View draws, and where. view.cpp has what the keys do.
#include <algorithm>
#include <limits>

#include "panel/terminal/drawing.hpp"
#include "panel/terminal/view.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

/// The least room in which the guide goes beside the board, and a page below it.
constexpr int kSideColumns = 42;
constexpr int kPageRows = 12;
/// The least rows for the guide under the board; and those of the title and the keys.
constexpr int kGuideRows = 6;
constexpr int kBarRows = 2;

/// Keys and their meanings by turns, between bars.
constexpr std::string_view kPlayKeys =
    "Enter|act|:|move|Space|hold|H|hint|L|log|I|inside|M|menu|?|help|Q|quit";
constexpr std::string_view kInsideKeys =
    "↑↓|scroll|P|pause|C|clock|T|tick|N|next move|X|secrets|Esc|back";
constexpr std::string_view kPageKeys = "↑↓|scroll|Esc|back|Q|quit";
constexpr std::string_view kMenuKeys = "↑↓|choose|Enter|take|Esc|back|Q|quit";

void draw_keys(Canvas canvas, std::string_view keys) {
  const auto words = split(keys, '|');
  int x = 0;
  for (std::size_t index = 0; index < words.size(); index += 2) {
    x = canvas.write(x, 0, words[index], {.ink = Colour::kCyan, .bold = true});
    x = canvas.write(x + 1, 0, words[index + 1]) + 2;
  }
}

void draw_title(Canvas canvas, const Session* session) {
  canvas.write(0, 0, std::string(canvas.width(), ' '), kReverse);
  const int x = canvas.write(1, 0, "gamechip", kReverse);
  if (session == nullptr) return;
  std::string text = " · " + session->machine().about().title;
  for (const Setting* setting : session->shown_settings()) {
    text += fmt::format(" · {}: {}", setting->label, session->settings().get(setting->name));
  }
  canvas.write(x, 0, text, kReverse);
  if (session->paused()) canvas.write(canvas.width() - 17, 0, " PAUSED: P runs  ", kAttention);
}

/// The board in a line or two, for when there is no room to draw it.
std::string board_in_words(const sim::Board& board) {
  std::string words;
  for (const auto& [part, device] : board.parts()) {
    const std::string text = device->look(board.now()).text;
    if (width_of(text) <= 40) words += fmt::format("{}={}  ", part.name, text);
  }
  return words;
}

/// Why a circuit that is playing is not the one in its file; empty if it is.
std::string circuit_trouble(const Desk& desk) {
  for (const auto& [player, item] : desk.circuits().items()) {
    if (item.status.state == CircuitStatus::State::kReady || !desk.require_session().uses(player))
      continue;
    if (item.status.notes.empty()) return fmt::format("Building {}...", printable(player));
    hdl::Problem first = item.status.notes.front().problem;
    first.fix.clear();
    return fmt::format("{}. The last good circuit plays on; E shows more.", first.describe());
  }
  return "";
}

}  // namespace

void View::draw(const Canvas& canvas) {
  const Session* session = desk_.session();
  board_shown_ = false;
  draw_title(canvas, session);
  const int footer = draw_footer(canvas);
  const Canvas body = canvas.window(
      {kMargin, kMargin, canvas.width() - kMargin, canvas.height() - kMargin - footer});
  if (menus_.menu()) {
    menus_.menu()->draw(body);
  } else if (session != nullptr) {
    draw_table(body, canvas.height() - kBarRows, *session);
  }
}

/// The keys or a question, and above it the most pressing message. Returns the rows that it took.
int View::draw_footer(const Canvas& canvas) const {
  const Canvas last_row = canvas.window({1, canvas.height() - 1, canvas.width() - 1, 1});
  if (menus_.question()) {
    menus_.question()->draw(last_row);
  } else if (menus_.menu()) {
    draw_keys(last_row, kMenuKeys);
  } else if (topic_ == Topic::kNone) {
    draw_keys(last_row, kPlayKeys);
  } else {
    draw_keys(last_row, topic_ == Topic::kInside ? kInsideKeys : kPageKeys);
  }

  std::string message = hold_next_ ? "Press a button's key to hold it down." : message_;
  if (const Session* session = desk_.session()) {
    if (message.empty()) message = session->notice().empty() ? session->hint() : session->notice();
    if (message.empty() && topic_ != Topic::kProblems) message = circuit_trouble(desk_);
  }
  if (const EarlierGames::Entry* offer = desk_.offer(); offer != nullptr && message.empty()) {
    message = fmt::format("Your last game was kept: {}. G lists it.", offer->title);
  }
  const int rows = static_cast<int>(wrap(message, last_row.width()).size());
  canvas.window({1, canvas.height() - 1 - rows, last_row.width(), rows})
      .write_wrapped(0, message, kAttention);
  return rows + 1;
}

/// The layout goes by the `rows` that there are without a message, which must not hide the board.
void View::draw_table(const Canvas& canvas, int rows, const Session& session) {
  const bool side_by_side = canvas.width() >= wiring_.width + kSideColumns;
  const int guide_rows = side_by_side ? 0 : kGuideRows;
  const int needed = wiring_.height + (topic_ == Topic::kNone ? guide_rows : kPageRows);
  const bool board_fits = canvas.width() >= wiring_.width && rows >= needed;

  Canvas rest = canvas;
  if (board_fits) {
    for (const sim::Board::Mounted& mounted : session.board().parts()) {
      draw_part(canvas, mounted.part, session.look(mounted), guide_.guide());
    }
    board_shown_ = true;
    rest = canvas.below(wiring_.height);
  } else {
    rest = rest.below(rest.write_wrapped(0, board_in_words(session.board()), kBold));
    if (topic_ == Topic::kNone) {
      const std::string size = fmt::format("A window of {}x{} would show the board.",
                                           wiring_.width + 1, needed + kBarRows);
      rest = rest.below(rest.write_wrapped(0, size, kDim));
    }
  }

  if (board_fits && side_by_side) {
    const int left = wiring_.width + 3;
    guide_.draw(canvas.window({left, 1, canvas.width() - left, canvas.height() - 1}));
    rest = rest.window({0, 0, wiring_.width + 1, rest.height()});
  } else if (topic_ == Topic::kNone) {
    // The latest move comes before the actions that do not fit.
    const int kept = guide_.guide().log.empty() || rest.height() < 6 ? 0 : 2;
    rest = rest.below(guide_.draw(rest.window({0, 0, rest.width(), rest.height() - kept})));
  } else {
    rest = rest.below(rest.write_wrapped(0, guide_.guide().prompt, kDim));
  }
  draw_topic(rest, session);
}

/// With no page open, whatever room is left shows the end of the log.
void View::draw_topic(Canvas canvas, const Session& session) {
  if (canvas.height() > 3) {
    for (int x = 0; x < canvas.width() - 1; ++x) canvas.put(x, 0, U'─', kDim);
    canvas = canvas.below(1);
  }
  const int width = canvas.width() - 2;
  Page page;
  switch (topic_) {
    case Topic::kHelp: page = help_page(session.machine(), width); break;
    case Topic::kInside: page = inside_page(session, desk_.circuits(), show_secrets_, width); break;
    case Topic::kProblems: page = problems_page(desk_.circuits(), width); break;
    case Topic::kLog: page = log_page(guide_.guide(), width); break;
    case Topic::kNone:
      draw_page(canvas, log_page(guide_.guide(), width), std::numeric_limits<int>::max());
      return;
  }
  first_line_ = draw_page(canvas, page, first_line_);
}

}  // namespace gamechip::panel::terminal
