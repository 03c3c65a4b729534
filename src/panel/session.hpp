// One machine in front of a person. Both panels are views of this, and add no behaviour.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machines/machine.hpp"
#include "panel/digit_watch.hpp"
#include "panel/hand.hpp"
#include "panel/hint_worker.hpp"
#include "panel/snapshot.hpp"
#include "sim/history.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::panel {

enum class StepSize : std::uint8_t { kClock, kTick, kMove };

/// It is for one thread at a time. What the person asks for throws Error if it cannot be done.
class Session {
 public:
  /// Switches the machine on, and plays `game` into it if there is one.
  Session(const Machine& machine, Settings settings, const Record* game = nullptr);
  /// Switches the snapshot's machine on, and brings it to that moment.
  Session(const Snapshot& snapshot, Settings settings);

  const Machine& machine() const { return machine_; }
  const Settings& settings() const { return settings_; }
  /// Those that have choices, and that matter now.
  std::vector<const Setting*> shown_settings() const;
  sim::Board& board() const { return table_->board(); }
  const sim::Inspector& inspector() const { return inspector_; }
  /// The table's guide, with the marks of the hint added.
  Guide guide() const;
  /// The table's record, with any half-made turn noted in it.
  Record record() const;
  /// Whether one of the settings that matter has that value.
  bool uses(const std::string& value) const;

  /// The game as it stands, or as it stood at most a moment ago.
  const Snapshot& snapshot() const { return snapshot_; }
  /// Makes that exact.
  void update_snapshot();

  struct LostGame {
    Snapshot snapshot;
    Loss loss = Loss::kNone;
  };
  /// The games that a reset or a take-back on the board has replaced since the last call.
  std::vector<LostGame> take_lost_games() { return std::exchange(lost_games_, {}); }

  /// Lets that much real time pass. Simulated time keeps pace, unless it is paused.
  void advance(Duration real_time);
  /// Whether the only effect of more time would be that the person's clock runs down.
  bool only_persons_clock_runs() const;

  /// The person moves a switch or a button, after the input that is waiting.
  void operate(std::string_view control, bool on);
  /// Where a control will be once that input has been made.
  bool will_be_on(const std::string& control) const;
  void let_go() { hand_.let_go(); }
  /// What a person sees of a part. A switch shows where it was put, even if that move is waiting.
  sim::Look look(const sim::Board::Mounted& mounted) const;

  /// Has the presses made for one of the guide's actions, or for a typed move. If it has to wait
  /// for earlier input, a refusal becomes the notice, and a new game drops it.
  void act(std::string_view action);
  /// Whether an action is under way or waiting.
  bool busy() const { return runner_ || hand_.has_action(); }
  /// Whether no input at all is.
  bool hands_off() const { return !runner_ && !hand_.holds_a_button() && !hand_.is_waiting(); }

  /// Whether the guide's routine action is carried out by itself, after a moment to look.
  bool auto_continue() const { return auto_continue_; }
  void set_auto_continue(bool on) { auto_continue_ = on; }

  void set_bounce(Duration length) const;

  void ask_for_hint();
  /// It lasts until the game changes, if only by a part of a move.
  std::string hint() const { return hints_.hint().text; }

  bool paused() const { return paused_; }
  void set_paused(bool paused);
  /// Pauses after one clock or tick; or runs on, and pauses once the next move has been made.
  void step(StepSize size);

  /// The last thing that went wrong while time ran; empty once the person has done something new.
  const std::string& notice() const { return notice_; }
  void set_notice(std::string notice) { notice_ = std::move(notice); }

  /// The recent waveforms, up to this moment.
  const sim::History& history();
  /// Writes them as VCD or FST, by the path's extension.
  void write_trace(const std::filesystem::path& path);

 private:
  struct MoveStep {
    std::size_t from = 0;  // The count of moves that it must get past.
    DigitWatch digits;
  };

  void start_from_here();
  Snapshot snapshot_now() const;
  void run_until(Duration end);
  void finish_step();
  void run_slice(Duration end);
  void feed_input();
  void start_action(std::string_view action);
  void start_waiting_action(const Hand::Action& action);
  void continue_if_idle();
  std::string hint_subject() const;
  void drop_stale_hint();

  const Machine& machine_;
  Settings settings_;
  std::unique_ptr<Table> table_;
  std::optional<Record> fresh_game_;
  sim::Inspector inspector_;
  sim::History history_;
  sim::Recorder& recorder_;
  Hand hand_;
  HintWorker hints_;
  std::optional<sim::ScriptRunner> runner_;
  std::string last_action_;
  std::size_t moves_before_action_ = 0;
  Snapshot snapshot_;
  Duration snapshot_at_{};
  std::vector<LostGame> lost_games_;
  bool touched_ = false;     // A person has loaded the game, or has given some input.
  bool restarting_ = false;  // The input that restarted the game has not ended yet.
  std::string notice_;
  std::size_t moves_seen_ = 0;
  std::optional<MoveStep> move_step_;
  std::string hinted_;     // The subject of the hint; empty if there is none.
  Duration target_{};      // Where simulated time should be, which may lie between two clocks.
  Duration idle_since_{};  // When a hand or a move last did something.
  bool auto_continue_ = false;
  bool paused_ = false;
};

}  // namespace gamechip::panel
