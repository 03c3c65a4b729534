// What the keys do. view_layout.cpp has what is drawn.
#include "panel/terminal/view.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "panel/terminal/drawing.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

std::string as_sentence(std::string_view text) {
  return to_upper(text.substr(0, 1)) + std::string(text.substr(1));
}

}  // namespace

View::View(Desk& desk, std::string greeting) : desk_(desk), message_(std::move(greeting)) {
  follow_desk();
}

void View::advance(Duration real_time) {
  if (desk_.session() == nullptr) return;
  report_errors([&] {
    desk_.advance(real_time);
    follow_circuits();
    fingers_.update(desk_.require_session());
  });
}

void View::press(Key key) {
  message_.clear();
  report_errors([&] { dispatch(key); });
}

void View::press(Click click) {
  const auto [x, y] = std::pair{click.x - kMargin, click.y - kMargin};
  std::optional<Stroke::Point> pixel;
  for (const sim::Part& part : wiring_.parts) {
    const auto [left, top, width, height] = part.place;
    const bool inside = x >= left && x < left + width && y >= top && y < top + height;
    if (board_shown_ && part.is_screen() && inside) pixel = pixel_under(part, x, y);
  }
  const auto start = std::exchange(stroke_start_, click.down ? pixel : std::nullopt);
  if (click.down || !start || !pixel) return;
  message_.clear();
  report_errors([&] { act(Stroke{*start, *pixel}.action()); });
}

bool View::wants_mouse() const {
  return board_shown_ && std::ranges::any_of(wiring_.parts, &sim::Part::is_screen);
}

void View::report_errors(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    message_ = as_sentence(error.what());
  }
  follow_desk();
}

void View::act(std::string_view action) {
  Session& session = desk_.require_session();
  fingers_.end_tap(session);
  session.act(action);
}

void View::follow_desk() {
  if (const std::string problem = desk_.autosave_problem(); problem != autosave_problem_) {
    message_ = autosave_problem_ = problem;
  }
  const Session* session = desk_.session();
  if (session == nullptr) {
    if (!menus_.menu() && !menus_.question()) menus_.open_machines();
    return;
  }
  if (std::exchange(generation_, desk_.generation()) != desk_.generation()) {
    wiring_ = session->machine().wiring();
    fingers_ = {};
    show_secrets_ = false;
  }
  guide_.set_guide(session->guide());

  const EarlierGames::Entry* step = desk_.earlier_games().last_undo_step();
  if (step != nullptr && step->id > newest_undo_step_) {
    newest_undo_step_ = step->id;
    if (step->is_listed && message_.empty())
      message_ = fmt::format("U goes back to {}.", step->title);
  }
}

/// A reload is news until the next key; the footer shows a build or its problem for as long as it
/// lasts.
void View::follow_circuits() {
  for (const auto& [player, item] : desk_.circuits().items()) {
    const int seen = std::exchange(circuit_versions_[player], item.version);
    if (seen != 0 && seen != item.version)
      message_ = fmt::format("Reloaded {}.", printable(player));
    if (item.status.state != CircuitStatus::State::kReady && message_.starts_with("Reloaded "))
      message_.clear();
  }
}

void View::dispatch(Key key) {
  if (key == 'Q' && !menus_.question()) {
    has_quit_ = true;
    return;
  }
  if (key == 'G' && !menus_.question()) return menus_.open_earlier_games();
  if (menus_.press(key)) return;

  Session& session = desk_.require_session();
  const bool hold = std::exchange(hold_next_, false);
  if (fingers_.press(session, key, hold) || scroll(key) || guide_.steer(key)) return;
  if (key == ' ') {
    hold_next_ = !hold;
  } else if (key == kEnter && guide_.chosen() == GuideView::kTypeAMove) {
    command(session, ':');
  } else if (key == kEnter) {
    if (!guide_.chosen().empty()) act(guide_.chosen());
  } else if (!command(session, key) && is_character(key)) {
    message_ = "That key does nothing here. Commands are capitals: Q quits, and ? lists them.";
  }
}

bool View::command(Session& session, Key key) {
  switch (key) {
    case ':': {
      const std::string& example = guide_.guide().entry;
      menus_.ask({example.empty() ? "Move:" : fmt::format("Move, like {}:", example), "",
                  [this](const std::string& move) { act(move); }});
      break;
    }
    case 'H': session.ask_for_hint(); break;
    case 'P': session.set_paused(!session.paused()); break;
    case 'C': session.step(StepSize::kClock); break;
    case 'T': session.step(StepSize::kTick); break;
    case 'N': session.step(StepSize::kMove); break;
    case 'X': show_secrets_ = !show_secrets_; break;
    case 'M': menus_.open_main(); break;
    case 'U': message_ = desk_.undo(); break;
    case 'S': menus_.ask_to_save(); break;
    case 'O': menus_.ask_to_load(); break;
    case '?': toggle(Topic::kHelp); break;
    case 'L': toggle(Topic::kLog); break;
    case 'I': toggle(Topic::kInside); break;
    case 'E': toggle(Topic::kProblems); break;
    case kEscape: topic_ = Topic::kNone; break;
    default: return false;
  }
  return true;
}

bool View::scroll(Key key) {
  constexpr int kLeap = 8;
  if (topic_ == Topic::kNone) return false;
  switch (key) {
    case kUp: first_line_ -= 1; break;
    case kDown: first_line_ += 1; break;
    case kPageUp: first_line_ -= kLeap; break;
    case kPageDown: first_line_ += kLeap; break;
    default: return false;
  }
  return true;
}

void View::toggle(Topic topic) {
  topic_ = topic_ == topic ? Topic::kNone : topic;
  first_line_ = topic_ == Topic::kLog ? std::numeric_limits<int>::max() / 2 : 0;
}

}  // namespace gamechip::panel::terminal
