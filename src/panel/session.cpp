#include "panel/session.hpp"

#include <algorithm>
#include <utility>

#include "arena/records/record.hpp"
#include "machines/record_notes.hpp"
#include "machines/settings_on_board.hpp"
#include "sim/trace_file.hpp"
#include "support/text/text.hpp"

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
/// Longer than any digit is dark when it blinks.
constexpr Duration kLongestBlink = 600ms;
/// For the chip to take a press, and for its displays to follow.
constexpr Duration kTimeToReact = 300ms;
/// A snapshot is taken at each move and before each input, and otherwise this often.
constexpr Duration kSnapshotPeriod = 250ms;

void read_back_settings(const Table& table, Settings& settings) {
  if (const auto* board = dynamic_cast<const SettingsOnBoard*>(&table)) board->read_back(settings);
}

/// Under other settings a machine may have the move, and then a half-made turn is left out.
void load_saved_game(Table& table, const Record& game) {
  table.load(game);
  if (find_field(game.extra, kPartialTurnField) != nullptr && !table.guide().entry.empty()) {
    table.resume_turn(string_field(game.extra, kPartialTurnField));
  }
}

}  // namespace

Session::Session(const Machine& machine, Settings settings, const Record* game)
    : machine_(machine),
      settings_(std::move(settings)),
      table_(machine.open(settings_)),
      fresh_game_(game_so_far(*table_)),
      inspector_(table_->inspector()),
      history_(inspector_.probes().size(), kHistoryChanges),
      recorder_(board().attach<sim::Recorder>(board(), inspector_, history_)),
      hand_(board()) {
  if (game != nullptr) load_saved_game(*table_, *game);
  touched_ = game != nullptr;
  start_from_here();
}

Session::Session(const Snapshot& snapshot, Settings settings)
    : Session(*snapshot.machine, std::move(settings)) {
  restore(*table_, snapshot);
  touched_ = snapshot.has_progress;
  start_from_here();
}

void Session::start_from_here() {
  read_back_settings(*table_, settings_);
  moves_seen_ = table_->moves_made();
  snapshot_ = snapshot_now();
  target_ = idle_since_ = snapshot_at_ = board().now();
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

Record Session::record() const {
  Record record = table_->record();
  record.extra.erase(kPartialTurnField);  // A loaded game may have kept that of its file.
  if (const std::string turn = table_->partial_turn(); !turn.empty()) {
    record.extra[kPartialTurnField] = turn;
  }
  return record;
}

bool Session::uses(const std::string& value) const {
  return std::ranges::any_of(settings_.known(), [&](const Setting& setting) {
    return settings_.matters(setting) && settings_.get(setting.name) == value;
  });
}

/// A game in which only the computer has moved is not worth keeping.
Snapshot Session::snapshot_now() const {
  Snapshot snapshot = take_snapshot(machine_, settings_, *table_, fresh_game_);
  snapshot.has_progress = snapshot.has_progress && touched_;
  return snapshot;
}

void Session::update_snapshot() {
  Snapshot next = snapshot_now();
  // An action moves some switches only for a moment, such as those that spell a secret.
  if (runner_) next.switches = snapshot_.switches;

  // One gesture may restart twice, as a reset followed by a change of mode does.
  const Loss loss = loss_between(snapshot_, next);
  if (loss != Loss::kNone && !(restarting_ && snapshot_.moves() == 0)) {
    lost_games_.push_back({std::move(snapshot_), loss});
    restarting_ = loss == Loss::kRestart;
    if (restarting_) hand_.drop_actions();
  }
  if (hands_off()) restarting_ = false;
  snapshot_ = std::move(next);
  snapshot_at_ = board().now();
}

void Session::advance(Duration real_time) {
  if (paused_) return;
  target_ += std::min(real_time, kLongestCatchUp);
  run_until(target_);
  drop_stale_hint();
  if (auto_continue_ || move_step_) continue_if_idle();
}

bool Session::only_persons_clock_runs() const {
  return hands_off() && board().now() - idle_since_ >= kTimeToReact && table_->persons_clock_runs();
}

void Session::operate(std::string_view control, bool on) {
  hand_.add_move(control, on);
  touched_ = true;
  feed_input();
}

bool Session::will_be_on(const std::string& control) const {
  return hand_.destination(control).value_or(board().read(control) == "on");
}

sim::Look Session::look(const sim::Board::Mounted& mounted) const {
  sim::Look look = mounted.device->look(board().now());
  if (mounted.device->control() != sim::Device::Control::kLatching) return look;
  for (std::size_t i = 0; i < mounted.part.elements.size(); ++i) {
    if (const auto on = hand_.destination(mounted.part.elements[i].name)) {
      look.levels[i] = *on ? 255 : 0;
    }
  }
  return look;
}

void Session::act(std::string_view action) {
  if (runner_ || hand_.is_waiting()) {
    hand_.add_action(std::string(action), runner_ ? last_action_ : "");
  } else {
    update_snapshot();
    start_action(action);
  }
  touched_ = true;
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
std::string Session::hint_subject() const {
  const std::optional<Record> game = game_so_far(*table_);
  return game ? to_line(record_to_json(*game)) + table_->hint_context() : "";
}

void Session::drop_stale_hint() {
  if (hinted_.empty() || hint_subject() == hinted_) return;
  hinted_.clear();
  hints_.cancel();
}

void Session::set_paused(bool paused) {
  paused_ = paused;
  move_step_.reset();
  target_ = board().now();
}

void Session::step(StepSize size) {
  set_paused(size != StepSize::kMove);
  if (size == StepSize::kMove) {
    move_step_ = {moves_seen_};
    return;
  }

  const std::int64_t most_clocks = board().clock_hz();
  std::int64_t clocks = 0;
  do {
    run_slice(board().now() + 1ns);
    feed_input();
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
    run_slice(std::min({end, board().now() + kSlice, runner_ ? sim::kNever : hand_.next_due()}));
    if (move_step_) {
      move_step_->digits.look_at(board());
      move_step_->from = std::min(move_step_->from, moves_seen_);  // A new game counts from 0.
      if (moves_seen_ > move_step_->from && !runner_) return finish_step();
    }
    feed_input();
  }
}

/// Pauses once the lights show the move. The digit that has just been played may be blinking.
void Session::finish_step() {
  DigitWatch digits = std::exchange(move_step_, std::nullopt)->digits;
  const Duration earliest = board().now() + kTimeToShow;
  while (board().now() < earliest + (digits.all_lit() ? 0ms : kLongestBlink) && !paused_) {
    run_slice(board().now() + kSlice);
    digits.look_at(board());
  }
  set_paused(true);
}

void Session::run_slice(Duration end) {
  const bool was_running_action = runner_.has_value();
  try {
    if (runner_ && runner_->run_until(end)) runner_.reset();
    board().run_until(end);
  } catch (const sim::ScriptFailure& failure) {
    notice_ = fmt::format("The presses did not have their effect: {}", failure.what());
    for (const std::string& button : runner_->held_buttons()) board().operate(button, false);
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
  if (moved || !hands_off()) idle_since_ = board().now();
  const bool snapshot_due = was_running_action || board().now() - snapshot_at_ >= kSnapshotPeriod;
  if (moved || (snapshot_due && !runner_)) update_snapshot();
}

/// Passes on the waiting input that is due. It waits for an action that is under way.
void Session::feed_input() {
  while (!runner_ && hand_.next_due() <= board().now()) {
    update_snapshot();
    idle_since_ = board().now();
    if (const std::optional<Hand::Action> action = hand_.carry_out_due()) {
      start_waiting_action(*action);
    }
  }
}

void Session::start_action(std::string_view action) {
  runner_.emplace(board(), table_->plan(action));
  last_action_ = action;
  moves_before_action_ = moves_seen_;
}

/// The second half of a double click must not make a second move, nor give an error.
void Session::start_waiting_action(const Hand::Action& action) {
  if (action.is_repeat && moves_seen_ > moves_before_action_) return;
  try {
    start_action(action.id);
  } catch (const Error& error) {
    if (!action.is_repeat)
      notice_ = fmt::format("{} was refused: {}.", quote(action.id), error.what());
  }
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
