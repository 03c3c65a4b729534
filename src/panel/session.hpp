// One machine in front of a person. Both panels are views of this, and add no behaviour.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "machines/machine.hpp"
#include "panel/hand.hpp"
#include "panel/hint_worker.hpp"
#include "sim/history.hpp"
#include "sim/script_runner.hpp"

namespace gamechip::panel {

enum class StepSize : std::uint8_t { kClock, kTick, kMove };

/// It is for one thread at a time. What the person asks for throws Error if it cannot be done.
class Session {
 public:
  /// Switches the machine on, and plays `game` into it if there is one.
  Session(const Machine& machine, Settings settings, const Record* game = nullptr);

  const Machine& machine() const { return machine_; }
  const Settings& settings() const { return settings_; }
  /// Those that have choices, and that matter now.
  std::vector<const Setting*> shown_settings() const;
  sim::Board& board() const { return table_->board(); }
  const sim::Inspector& inspector() const { return inspector_; }
  /// The table's guide, with the marks of the hint added.
  Guide guide() const;
  Record record() const;
  /// Whether one of the settings that matter has that value.
  bool uses(const std::string& value) const;

  /// The same game, as far as it has come, on a machine with other players.
  std::unique_ptr<Session> rerun(Settings settings) const;

  /// Lets that much real time pass. Simulated time keeps pace, unless it is paused.
  void advance(Duration real_time);

  /// The person moves a switch or a button.
  void operate(std::string_view control, bool on) { hand_.operate(control, on); }
  bool will_be_on(const std::string& control) const { return hand_.will_be_on(control); }
  void let_go() { hand_.let_go(); }

  /// Starts the presses for one of the guide's actions, or for a typed move.
  void act(std::string_view action);
  /// Whether such presses are still under way.
  bool busy() const { return runner_.has_value(); }
  /// Whether neither those nor the person's own are.
  bool hands_off() const {
    return !busy() && !hand_.holds_a_button() && hand_.next_move() == sim::kNever;
  }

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
  void run_until(Duration end);
  void run_slice(Duration end);
  void continue_if_idle();
  std::string hint_subject() const;
  void drop_stale_hint();

  const Machine& machine_;
  Settings settings_;
  std::unique_ptr<Table> table_;
  sim::Inspector inspector_;
  sim::History history_;
  sim::Recorder& recorder_;
  Hand hand_;
  HintWorker hints_;
  std::optional<sim::ScriptRunner> runner_;
  std::string notice_;
  std::size_t moves_seen_ = 0;
  std::optional<std::size_t> stepping_from_;  // The count of moves that a step must get past.
  std::string hinted_;                        // The subject of the hint; empty if there is none.
  Duration target_{};      // Where simulated time should be, which may lie between two clocks.
  Duration idle_since_{};  // When a hand or a move last did something.
  bool auto_continue_ = false;
  bool paused_ = false;
};

}  // namespace gamechip::panel
