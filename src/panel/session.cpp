#include "panel/session.hpp"

#include <algorithm>
#include <utility>

#include "arena/record.hpp"
#include "machines/settings_on_board.hpp"
#include "sim/trace_file.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;

/// 6 MB, which holds some minutes of play.
constexpr std::size_t kHistoryChanges = 250'000;
/// After a stall, such as a laptop's sleep, time goes on from where it was instead of racing.
constexpr Duration kLongestCatchUp = 100ms;
/// How finely a move is noticed.
constexpr Duration kSlice = 2ms;
constexpr Duration kTimeToLook = 900ms;
/// For the lights to show a move before a step pauses on it.
constexpr Duration kTimeToShow = 50ms;

void read_back_settings(const Table& table, Settings& settings) {
  if (const auto* board = dynamic_cast<const SettingsOnBoard*>(&table)) board->read_back(settings);
}

}  // namespace

Session::Session(const Machine& machine, Settings settings, const Record* game)
    : machine_(machine),
      settings_(std::move(settings)),
      table_(machine.open(settings_)),
      inspector_(table_->inspector()),
      history_(inspector_.probes().size(), kHistoryChanges),
      recorder_(board().attach<sim::Recorder>(board(), inspector_, history_)),
      hand_(board()) {
  if (game != nullptr) table_->load(*game);
  read_back_settings(*table_, settings_);
  moves_seen_ = table_->moves_made();
  target_ = idle_since_ = board().now();
}

std::vector<const Setting*> Session::shown_settings() const {
  std::vector<const Setting*> shown;
  for (const Setting& setting : settings_.known()) {
    if (!setting.choices.empty() && settings_.matters(setting)) shown.push_back(&setting);
  }
  return shown;
}

Guide Session::guide() const {
  Guide guide = table_->guide();
  std::ranges::copy(hints_.hint().marks, std::back_inserter(guide.marks));
  return guide;
}

Record Session::record() const { return table_->record(); }

bool Session::uses(const std::string& value) const {
  return std::ranges::any_of(settings_.known(), [&](const Setting& setting) {
    return settings_.matters(setting) && settings_.get(setting.name) == value;
  });
}

std::unique_ptr<Session> Session::rerun(Settings settings) const {
  std::optional<Record> game;
  try {
    game = record();
  } catch (const Failure&) {
    // None has begun.
  }
  auto next = std::make_unique<Session>(machine_, std::move(settings), game ? &*game : nullptr);
  next->set_paused(paused_);
  return next;
}

void Session::advance(Duration real_time) {
  if (paused_) return;
  target_ += std::min(real_time, kLongestCatchUp);
  run_until(target_);
  drop_stale_hint();
  if (auto_continue_ || stepping_from_) continue_if_idle();
}

void Session::act(std::string_view action) {
  if (busy()) throw Failure("the last move is still being pressed");
  runner_.emplace(board(), table_->plan(action));
  notice_.clear();
}

void Session::set_bounce(Duration length) const {
  board().bounce().length = sim::Bounce::checked(length);
}

void Session::ask_for_hint() {
  if (!guide().can_hint) throw Failure("there is no hint to give just now");
  hinted_ = hint_subject();
  hints_.start(table_->hint());
}

/// All that a hint depends on, as text.
std::string Session::hint_subject() const try {
  return to_line(record_to_json(record())) + table_->hint_context();
} catch (const Failure&) {
  return "";  // No game has begun.
}

void Session::drop_stale_hint() {
  if (hinted_.empty() || hint_subject() == hinted_) return;
  hinted_.clear();
  hints_.cancel();
}

void Session::set_paused(bool paused) {
  paused_ = paused;
  stepping_from_.reset();
  target_ = board().now();
}

void Session::step(StepSize size) {
  set_paused(size != StepSize::kMove);
  if (size == StepSize::kMove) {
    stepping_from_ = moves_seen_;
    return;
  }

  const std::int64_t most_clocks = board().clock_hz();
  std::int64_t clocks = 0;
  do {
    run_slice(board().now() + 1ns);
  } while (size == StepSize::kTick && !inspector_.tick.high() && ++clocks < most_clocks);
  drop_stale_hint();
}

const sim::History& Session::history() {
  recorder_.flush();
  return history_;
}

void Session::write_trace(const std::filesystem::path& path) {
  const auto trace = sim::create_trace(path, std::string(machine_.name()), inspector_);
  history().play(*trace);
  trace->finish(board().now());
}

void Session::run_until(Duration end) {
  while (board().now() < end && !paused_) {
    run_slice(std::min(end, board().now() + kSlice));
    if (!stepping_from_) continue;
    stepping_from_ = std::min(*stepping_from_, moves_seen_);  // A new game counts from 0.
    if (moves_seen_ > *stepping_from_ && !busy()) {
      stepping_from_.reset();
      run_until(board().now() + kTimeToShow);
      set_paused(true);
      return;
    }
  }
}

/// Runs towards `end`, but no further than the hand's next move.
void Session::run_slice(Duration end) {
  end = std::min(end, hand_.next_move());
  try {
    if (runner_ && runner_->run_until(end)) runner_.reset();
    board().run_until(end);
    hand_.make_due_moves();
  } catch (const sim::ScriptFailure& failure) {
    notice_ = fmt::format("The presses did not have their effect: {}", failure.what());
    for (const std::string& button : runner_->held_buttons()) hand_.operate(button, false);
    runner_.reset();
    auto_continue_ = false;
  } catch (const Error& error) {
    notice_ = fmt::format("The simulation has paused: {}", error.what());
    set_paused(true);
  }
  for (std::string& complaint : board().take_complaints()) notice_ = std::move(complaint);
  read_back_settings(*table_, settings_);

  const bool moved = table_->moves_made() != moves_seen_;
  moves_seen_ = table_->moves_made();
  if (moved || busy() || hand_.holds_a_button()) idle_since_ = board().now();
}

void Session::continue_if_idle() {
  if (busy() || board().now() - idle_since_ < kTimeToLook) return;
  if (const std::string routine = guide().routine; !routine.empty()) {
    act(routine);
  } else {
    idle_since_ = board().now();
  }
}

}  // namespace gamechip::panel
