// A board in front of a person: real time, pausing, stepping, input and waves. It knows no game.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "session/attachment.hpp"
#include "session/input_queue.hpp"
#include "session/pacing.hpp"
#include "session/waves.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::session {

/// One thread at a time may use a session. A request that cannot be met throws Error, but a fault
/// that comes while time runs becomes the notice().
class Session {
 public:
  struct Options {
    InputQueue::Pacing pacing = InputQueue::Pacing::kPrompt;
    Waves::Recording recording = Waves::Recording::kOnRequest;
    Attachment* attachment = nullptr;
  };

  /// The length of a tick for a design whose inspector names no tick signal.
  static constexpr Duration kUsualTick = std::chrono::milliseconds(1);

  /// The board and the attachment must outlast the session, and the board must not run after it.
  Session(sim::Board& board, sim::Inspector inspector, Options options);

  sim::Board& board() const { return board_; }
  const sim::Inspector& inspector() const { return inspector_; }
  Waves& waves() { return waves_; }

  /// Lets that much real time pass, and runs the board to keep pace unless it is paused. A slow
  /// design falls behind instead, once it has used `budget` of wall time.
  void advance(Duration real_time, Duration budget = sim::kNever);
  /// As a share of real time; nothing while paused.
  std::optional<double> speed() const;

  bool paused() const { return paused_; }
  void set_paused(bool paused);
  /// Runs one cycle of the main clock, and pauses.
  void step_clock();
  /// Runs until the inspector's tick signal is high, and pauses. Without such a signal, advance()
  /// pauses after kUsualTick.
  void step_tick();
  /// Runs the board to that time at once. Queued input waits.
  void run_slice(Duration end);

  /// Moves a switch or a button, after the input that is waiting.
  void operate(std::string_view control, bool on);
  /// The same for a key of a keyboard or a terminal, by its name in browsers.
  void key(std::string_view part, std::string_view name, bool down);
  void release_all() { input_.release_all(); }
  InputQueue& input() { return input_; }
  const InputQueue& input() const { return input_; }
  /// Whether no input is waiting, held or being scripted.
  bool is_idle() const { return !script_ && input_.empty() && !input_.holds_anything(); }
  /// Where a control will be once the waiting input has reached the board.
  bool will_be_on(const std::string& control) const;
  /// What a person sees of a part. A switch shows where it was put, even if that is still waiting.
  sim::Look look(const sim::Board::Mounted& mounted) const;
  void set_bounce(Duration length) const;

  /// Performs a script as time passes. Queued input waits until it ends.
  void start_script(sim::Script script) { script_.emplace(board_, std::move(script)); }
  bool runs_script() const { return script_.has_value(); }

  /// The last thing that went wrong while time ran.
  const std::string& notice() const { return notice_; }
  void set_notice(std::string notice) { notice_ = std::move(notice); }

 private:
  void step_clocks_until(const sim::Signal* stop);
  void feed_input();
  void feed_input_or_notify();

  sim::Board& board_;
  sim::Inspector inspector_;
  Attachment* attachment_;
  Waves waves_;
  InputQueue input_;
  SliceSizer slices_;
  PicturePacer pictures_;
  SpeedMeter meter_;
  std::optional<sim::ScriptRunner> script_;
  std::string notice_;
  Duration target_;  // Where simulated time should be, which may lie between two clocks.
  Duration pause_at_ = sim::kNever;
  bool paused_ = false;
};

}  // namespace gamechip::session
