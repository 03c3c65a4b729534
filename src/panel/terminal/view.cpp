// What the keys do. view_layout.cpp has what is drawn.
#include "panel/terminal/view.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "panel/terminal/board_layout.hpp"
#include "panel/terminal/drawing.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel::terminal {
namespace {

std::string as_sentence(std::string_view text) {
  return to_upper(text.substr(0, 1)) + std::string(text.substr(1));
}

}  // namespace

View::View(Workspace& workspace, std::string greeting)
    : workspace_(workspace), message_(std::move(greeting)) {
  follow_workspace();
}

void View::advance(Duration real_time, Duration budget) {
  if (workspace_.session() == nullptr) return;
  report_errors([&] { workspace_.advance(real_time, budget); });
  report_errors([&] {
    follow_builds();
    session::Session& session = workspace_.require_session();
    session.waves().request(found_probes_);
    // A machine that is paused shows the button down until its time runs again.
    if (!session.paused() || workspace_.game() == nullptr) presser_.advance(session, real_time);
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
  follow_workspace();
}

void View::act(std::string_view action) {
  presser_.release(workspace_.require_session());
  workspace_.require_game().act(action);
}

void View::follow_workspace() {
  if (const std::string problem = workspace_.autosave_problem(); problem != autosave_problem_) {
    message_ = autosave_problem_ = problem;
  }
  if (workspace_.session() == nullptr) {
    if (!menus_.menu() && !menus_.question()) menus_.open_machines();
    return;
  }
  const GameSession* game = workspace_.game();
  if (std::exchange(generation_, workspace_.generation()) != workspace_.generation()) {
    wiring_ = game != nullptr ? game->machine().wiring() : workspace_.project()->project().wiring;
    find_signals(signal_filter_);
    keyboard_.reset();
    presser_ = {};
    show_secrets_ = false;
  }
  if (game == nullptr) return;
  guide_.set_guide(game->guide());

  const EarlierGames::Entry* step = workspace_.earlier_games().last_undo_step();
  if (step != nullptr && step->id > newest_undo_step_) {
    newest_undo_step_ = step->id;
    if (step->is_listed && message_.empty())
      message_ = fmt::format("U goes back to {}.", step->title);
  }
}

/// A reload is announced until the next key. The footer shows a build or its problem for as long as
/// that lasts.
void View::follow_builds() {
  for (const UserDesign* design : workspace_.user_designs()) {
    const int seen = std::exchange(design_versions_[design->name], design->version);
    if (seen != 0 && seen != design->version) {
      message_ = fmt::format("Reloaded {}.", printable(design->name));
    }
    if (design->status.state != BuildStatus::State::kReady && message_.starts_with("Reloaded ")) {
      message_.clear();
    }
  }
}

void View::dispatch(Key key) {
  if (keyboard_) {
    if (key == kEscape) return keyboard_.reset();
    return presser_.type(workspace_.require_session(), *keyboard_, key);
  }
  if (key == 'Q' && !menus_.question()) {
    has_quit_ = true;
    return;
  }
  const bool is_project = workspace_.project() != nullptr;
  if (key == 'G' && !menus_.question() && !is_project) return menus_.open_earlier_games();
  if (menus_.press(key)) return;

  const bool hold = std::exchange(hold_next_, false);
  if (scroll(key) || presser_.press(workspace_.require_session(), key, hold)) return;
  if (key == ' ') {
    hold_next_ = !hold;
  } else if (!common_command(key) && !(is_project ? project_command(key) : game_command(key)) &&
             is_character(key)) {
    message_ = "That key does nothing here. Commands are capitals: Q quits, and ? lists them.";
  }
}

bool View::common_command(Key key) {
  session::Session& session = workspace_.require_session();
  switch (key) {
    case 'P': session.set_paused(!session.paused()); break;
    case 'C': session.step_clock(); break;
    case 'T': session.step_tick(); break;
    case 'M': menus_.open_main(); break;
    case '?': toggle(Topic::kHelp); break;
    case 'I': toggle(Topic::kInside); break;
    case 'E': toggle(Topic::kProblems); break;
    case kEscape: topic_ = Topic::kNone; break;
    default: return false;
  }
  return true;
}

bool View::game_command(Key key) {
  GameSession& game = workspace_.require_game();
  if (key == kEnter && guide_.chosen() == GuideView::kTypeAMove) key = ':';
  switch (key) {
    case kEnter:
      if (!guide_.chosen().empty()) act(guide_.chosen());
      break;
    case ':': {
      const std::string& example = guide_.guide().entry;
      menus_.ask({example.empty() ? "Move:" : fmt::format("Move, like {}:", example), "",
                  [this](const std::string& move) { act(move); }});
      break;
    }
    case 'H': game.ask_for_hint(); break;
    case 'N': game.step_move(); break;
    case 'X': show_secrets_ = !show_secrets_; break;
    case 'U': message_ = workspace_.undo(); break;
    case 'S': menus_.ask_to_save(); break;
    case 'O': menus_.ask_to_load(); break;
    case 'L': toggle(Topic::kLog); break;
    default: return guide_.steer(key);
  }
  return true;
}

bool View::project_command(Key key) {
  switch (key) {
    case 'K': choose_keyboard(); break;
    case 'R': workspace_.power_cycle(); break;
    case '/': ask_for_signals(topic_ == Topic::kWaves ? topic_ : Topic::kInside); break;
    case 'W':
      signal_filter_.empty() && topic_ != Topic::kWaves ? ask_for_signals(Topic::kWaves)
                                                        : toggle(Topic::kWaves);
      break;
    default:
      return project_view_.press(key) ||
             (topic_ == Topic::kWaves &&
              wave_view_.press(key, workspace_.require_session().board()));
  }
  return true;
}

void View::ask_for_signals(Topic topic) {
  find_signals("");
  menus_.ask({"Signals whose names contain:", "", [this, topic](const std::string& text) {
                find_signals(text);
                topic_ = topic;
                first_line_ = 0;
              }});
}

/// A board with a keyboard and a terminal gives the keys to each in turn.
void View::choose_keyboard() {
  std::vector<const sim::Part*> keyboards;
  for (const auto& [part, device] : workspace_.require_session().board().parts()) {
    if (device->takes_keys() && is_used(part)) keyboards.push_back(&part);
  }
  if (keyboards.empty()) throw Failure("this design uses no keyboard and no serial terminal");
  keyboard_ = *keyboards[keyboards_chosen_++ % keyboards.size()];
  topic_ = Topic::kNone;
}

/// The signals that are found are also recorded, for the waves.
void View::find_signals(const std::string& text) {
  constexpr std::size_t kMostRecorded = 64;
  signal_filter_ = text;
  found_probes_.clear();
  if (text.empty()) return;
  std::uint32_t id = 0;
  for (const sim::Block& block : workspace_.require_session().inspector().blocks) {
    for (const sim::Probe& probe : block.probes) {
      if (found_probes_.size() < kMostRecorded && matches(block, probe, text)) {
        found_probes_.push_back(id);
      }
      ++id;
    }
  }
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
