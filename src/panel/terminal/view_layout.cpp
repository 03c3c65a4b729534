// What View draws, and where. view.cpp has what the keys do.
#include <algorithm>
#include <limits>

#include "panel/terminal/board_layout.hpp"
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

/// Each key is followed by its meaning, with bars between them.
constexpr std::string_view kPlayKeys =
    "Enter|act|:|move|Space|hold|H|hint|L|log|I|inside|M|menu|?|help|Q|quit";
constexpr std::string_view kInsideKeys =
    "↑↓|scroll|P|pause|C|clock|T|tick|N|next move|X|secrets|Esc|back";
constexpr std::string_view kProjectInsideKeys =
    "↑↓|scroll|/|find|W|waves|P|pause|C|clock|T|1 ms|Esc|back|Q|quit";
constexpr std::string_view kWaveKeys =
    "+-|zoom|↑↓|scroll|/|find|P|pause|C|clock|T|1 ms|Esc|back|Q|quit";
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

void draw_title(Canvas canvas, const Workspace& workspace) {
  std::string text = " gamechip";
  if (const ProjectSession* open = workspace.project()) {
    for (const std::string& name : {open->project().title, open->project().wiring.title}) {
      if (!name.empty()) text += " · " + printable(name);
    }
  } else if (const GameSession* game = workspace.game()) {
    text += " · " + game->machine().about().title;
    for (const Setting* setting : game->shown_settings()) {
      if (setting->is_equipment) continue;
      text += fmt::format(" · {}: {}", setting->label, game->settings().get(setting->name));
    }
  }
  canvas.write(0, 0, text + std::string(canvas.width(), ' '), kReverse);
  if (workspace.session() == nullptr) return;

  const std::optional<double> speed = workspace.session()->speed();
  const std::string state =
      speed ? fmt::format(" speed {:.3g}% ", 100 * *speed) : " PAUSED: P runs  ";
  canvas.write(canvas.width() - width_of(state), 0, state, speed ? kReverse : kAttention);
}

/// Why the design that is running is not the one in its files; empty if it is.
std::string build_trouble(const Workspace& workspace) {
  for (const UserDesign* design : workspace.user_designs()) {
    const auto& [state, notes] = design->status;
    if (state == BuildStatus::State::kReady) continue;
    if (notes.empty()) return fmt::format("Building {}...", printable(design->name));
    hdl::Problem first = notes.front().problem;
    first.fix.clear();
    return fmt::format("{}. The last good {} on; E shows more.", first.describe(),
                       workspace.project() != nullptr ? "version runs" : "circuit plays");
  }
  return "";
}

}  // namespace

void View::draw(const Canvas& canvas) {
  const session::Session* session = workspace_.session();
  board_shown_ = false;
  draw_title(canvas, workspace_);
  const int footer = draw_footer(canvas);
  const Canvas body = canvas.window(
      {kMargin, kMargin, canvas.width() - kMargin, canvas.height() - kMargin - footer});
  if (menus_.menu()) {
    menus_.menu()->draw(body);
  } else if (workspace_.project() != nullptr) {
    draw_project(body, *session);
  } else if (session != nullptr) {
    draw_game(body, canvas.height() - kBarRows, *session);
  }
}

std::string View::key_line() const {
  const bool is_project = workspace_.project() != nullptr;
  if (menus_.menu()) return std::string(kMenuKeys);
  if (keyboard_) return fmt::format("Esc|stop typing on {}", keyboard_->name);
  if (topic_ == Topic::kInside) return std::string(is_project ? kProjectInsideKeys : kInsideKeys);
  if (topic_ == Topic::kWaves) return std::string(kWaveKeys);
  if (topic_ != Topic::kNone) return std::string(kPageKeys);
  if (!is_project) return std::string(kPlayKeys);

  const sim::Board& board = workspace_.require_session().board();
  std::string keys;
  if (std::ranges::any_of(wiring_.parts, is_display)) keys += "F|view|";
  const auto takes_keys = [](const auto& each) {
    return each.device->takes_keys() && is_used(each.part);
  };
  if (std::ranges::any_of(board.parts(), takes_keys)) keys += "K|type|";
  const std::size_t problems =
      workspace_.project()->design().status.notes.size() + board.warnings().size();
  if (problems > 0) keys += fmt::format("E|{}|", count_of(problems, "problem"));
  return keys + "P|pause|I|inside|M|menu|?|help|Q|quit";
}

/// The keys or a question, and above it the most pressing message. Returns the rows that it took.
int View::draw_footer(const Canvas& canvas) const {
  const Canvas last_row = canvas.window({1, canvas.height() - 1, canvas.width() - 1, 1});
  if (menus_.question()) {
    menus_.question()->draw(last_row);
  } else {
    draw_keys(last_row, key_line());
  }

  std::string message = hold_next_ ? "Press a button's key to hold it down." : message_;
  if (const session::Session* session = workspace_.session()) {
    if (message.empty()) message = session->notice();
    if (message.empty() && workspace_.game() != nullptr) message = workspace_.game()->hint();
    if (message.empty() && topic_ != Topic::kProblems) message = build_trouble(workspace_);
  }
  if (const EarlierGames::Entry* offer = workspace_.offer(); offer != nullptr && message.empty()) {
    message = fmt::format("Your last game was kept: {}. G lists it.", offer->title);
  }
  const int rows = static_cast<int>(wrap(message, last_row.width()).size());
  canvas.window({1, canvas.height() - 1 - rows, last_row.width(), rows})
      .write_wrapped(0, message, kAttention);
  return rows + 1;
}

/// The layout goes by the `rows` that there are without a message, which must not hide the board.
void View::draw_game(const Canvas& canvas, int rows, const session::Session& session) {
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
  draw_topic(rest);
}

void View::draw_project(const Canvas& canvas, const session::Session& session) {
  Canvas rest = canvas;
  if (topic_ == Topic::kNone || canvas.height() >= wiring_.height + kPageRows) {
    const int rows = canvas.height() - (topic_ == Topic::kNone ? 0 : kPageRows - 1);
    rest = rest.below(
        project_view_.draw(canvas.window({0, 0, canvas.width(), rows}), wiring_, session));
  } else {
    rest = rest.below(rest.write_wrapped(0, board_in_words(session.board()), kBold));
  }
  if (topic_ != Topic::kNone) draw_topic(rest);
}

/// With no page open, whatever room is left shows the end of the log.
void View::draw_topic(Canvas canvas) {
  if (canvas.height() > 3) {
    for (int x = 0; x < canvas.width() - 1; ++x) canvas.put(x, 0, U'─', kDim);
    canvas = canvas.below(1);
  }
  const int width = canvas.width() - 2;
  Page page;
  switch (topic_) {
    case Topic::kHelp: page = help_page(workspace_, width); break;
    case Topic::kInside:
      page = inside_page(workspace_,
                         {show_secrets_, signal_filter_, first_line_ + 2 * canvas.height()}, width);
      break;
    case Topic::kWaves:
      page = wave_view_.page(workspace_.require_session(), found_probes_, width);
      break;
    case Topic::kProblems: page = problems_page(workspace_, width); break;
    case Topic::kLog: page = log_page(guide_.guide(), width); break;
    case Topic::kNone:
      draw_page(canvas, log_page(guide_.guide(), width), std::numeric_limits<int>::max());
      return;
  }
  first_line_ = draw_page(canvas, page, first_line_);
}

}  // namespace gamechip::panel::terminal
