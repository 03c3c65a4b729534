#include "panel/game/game_session.hpp"

#include <algorithm>
#include <utility>

#include "arena/records/record.hpp"
#include "machines/record_notes.hpp"
#include "machines/settings_on_board.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;

/// How long the board stays idle before it continues by itself.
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

GameSession::GameSession(const Machine& machine, Settings settings, const Record* game)
    : machine_(machine),
      settings_(std::move(settings)),
      table_(machine.open(settings_)),
      fresh_game_(game_so_far(*table_)),
      session_(table_->board(), sim::with_own_blocks(table_->inspector(), table_->board().chip()),
               {.pacing = session::InputQueue::Pacing::kSpaced,
                .recording = session::Waves::Recording::kEverything,
                .attachment = this}) {
  if (game != nullptr) load_saved_game(*table_, *game);
  touched_ = game != nullptr;
  start_from_here();
}

GameSession::GameSession(const Snapshot& snapshot, Settings settings)
    : GameSession(*snapshot.machine, std::move(settings)) {
  restore(*table_, snapshot);
  touched_ = snapshot.has_progress;
  start_from_here();
}

/// Loading a game has run the board, so real time counts from now.
void GameSession::start_from_here() {
  read_back_settings(*table_, settings_);
  moves_seen_ = table_->moves_made();
  snapshot_ = snapshot_now();
  idle_since_ = snapshot_at_ = now();
  session_.set_paused(false);
}

std::vector<const Setting*> GameSession::shown_settings() const {
  std::vector<const Setting*> shown;
  for (const Setting& setting : settings_.known()) {
    if (!setting.choices.empty() && settings_.matters(setting)) shown.push_back(&setting);
  }
  return shown;
}

Guide GameSession::guide() const {
  Guide guide = table_->guide();
  std::ranges::copy(hints_.hint().marks, std::back_inserter(guide.marks));
  return guide;
}

Record GameSession::record() const {
  Record record = table_->record();
  record.extra.erase(kPartialTurnField);  // A loaded game may have kept that of its file.
  if (const std::string turn = table_->partial_turn(); !turn.empty()) {
    record.extra[kPartialTurnField] = turn;
  }
  return record;
}

bool GameSession::uses(const std::string& value) const {
  return std::ranges::any_of(settings_.known(), [&](const Setting& setting) {
    return settings_.matters(setting) && settings_.get(setting.name) == value;
  });
}

/// A game in which only the computer has moved is not worth keeping.
Snapshot GameSession::snapshot_now() const {
  Snapshot snapshot = take_snapshot(machine_, settings_, *table_, fresh_game_);
  snapshot.has_progress = snapshot.has_progress && touched_;
  return snapshot;
}

void GameSession::update_snapshot() {
  Snapshot next = snapshot_now();
  // An action moves some switches only for a moment, such as those that spell a secret.
  if (session_.runs_script()) next.switches = snapshot_.switches;

  // One gesture may restart twice, as a reset followed by a change of mode does.
  const Loss loss = loss_between(snapshot_, next);
  if (loss != Loss::kNone && !(restarting_ && snapshot_.moves() == 0)) {
    lost_games_.push_back({std::move(snapshot_), loss});
    restarting_ = loss == Loss::kRestart;
    if (restarting_) session_.input().drop_actions();
  }
  if (session_.is_idle()) restarting_ = false;
  snapshot_ = std::move(next);
  snapshot_at_ = now();
}

bool GameSession::only_persons_clock_runs() const {
  return session_.is_idle() && now() - idle_since_ >= kTimeToReact && table_->persons_clock_runs();
}

void GameSession::act(std::string_view action) {
  if (session_.runs_script() || !session_.input().empty()) {
    session_.input().add_action(std::string(action), session_.runs_script() ? last_action_ : "");
  } else {
    update_snapshot();
    start_script(action);
  }
  touched_ = true;
  session_.set_notice("");
}

void GameSession::ask_for_hint() {
  if (!guide().can_hint) throw Failure("there is no hint to give just now");
  hinted_ = hint_subject();
  hints_.start(table_->hint());
}

/// All that a hint depends on, as text.
std::string GameSession::hint_subject() const {
  const std::optional<Record> game = game_so_far(*table_);
  return game ? to_line(record_to_json(*game)) + table_->hint_context() : "";
}

void GameSession::step_move() {
  session_.set_paused(false);
  move_step_ = {moves_seen_};
}

void GameSession::before_input() {
  touched_ = true;
  update_snapshot();
  idle_since_ = now();
}

/// The second half of a double click must not make a second move, nor give an error.
void GameSession::start_action(const session::InputQueue::Action& action) {
  if (action.is_repeat && moves_seen_ > moves_before_action_) return;
  try {
    start_script(action.id);
  } catch (const Error& error) {
    if (action.is_repeat) return;
    session_.set_notice(fmt::format("{} was refused: {}.", quote(action.id), error.what()));
  }
}

void GameSession::after_slice(ScriptRun script) {
  if (script == ScriptRun::kFailed) auto_continue_ = false;
  read_back_settings(*table_, settings_);

  const bool moved = table_->moves_made() != moves_seen_;
  moves_seen_ = table_->moves_made();
  if (moved || !session_.is_idle()) idle_since_ = now();
  const bool snapshot_due = script != ScriptRun::kNone || now() - snapshot_at_ >= kSnapshotPeriod;
  if (moved || (snapshot_due && !session_.runs_script())) update_snapshot();
  if (move_step_) follow_move_step();
}

void GameSession::after_run() {
  if (!hinted_.empty() && hint_subject() != hinted_) {
    hinted_.clear();
    hints_.cancel();
  }
  if (const std::string sensed = table_->take_sensed_action(); !sensed.empty()) {
    before_input();
    session_.input().add_action(sensed, "");
  }
  if (!session_.paused() && (auto_continue_ || move_step_)) continue_if_idle();
}

void GameSession::follow_move_step() {
  move_step_->digits.look_at(session_.board());
  move_step_->from = std::min(move_step_->from, moves_seen_);  // A new game counts from 0.
  if (moves_seen_ == move_step_->from || session_.runs_script()) return;

  // Pause once the lights show the move. The digit that has just been played may be blinking.
  BlinkDetector digits = std::exchange(move_step_, std::nullopt)->digits;
  const Duration earliest = now() + kTimeToShow;
  while (now() < earliest + (digits.all_lit() ? 0ms : kLongestBlink) && !session_.paused()) {
    session_.run_slice(now() + session::SliceSizer::kLongestAttached);
    digits.look_at(session_.board());
  }
  session_.set_paused(true);
}

void GameSession::start_script(std::string_view action) {
  session_.start_script(table_->plan(action));
  last_action_ = action;
  moves_before_action_ = moves_seen_;
}

void GameSession::continue_if_idle() {
  if (busy() || now() - idle_since_ < kTimeToLook) return;
  if (const std::string routine = guide().routine; !routine.empty()) {
    act(routine);
  } else {
    idle_since_ = now();
  }
}

}  // namespace gamechip::panel
