// A built-in machine in a session. It attaches the game: the guide and its actions, hints, stepping
// by a move, and the snapshots from which the game can be restored.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "machines/machine.hpp"
#include "panel/game/blink_detector.hpp"
#include "panel/game/hint_worker.hpp"
#include "panel/game/snapshot.hpp"
#include "session/session.hpp"

namespace gamechip::panel {

/// One thread at a time may use a game. A request that cannot be met throws Error.
class GameSession final : private session::Attachment {
 public:
  /// Switches the machine on, and plays `game` into it if there is one.
  GameSession(const Machine& machine, Settings settings, const Record* game = nullptr);
  /// Switches the snapshot's machine on, and brings it to that moment.
  GameSession(const Snapshot& snapshot, Settings settings);

  session::Session& session() { return session_; }
  const Machine& machine() const { return machine_; }
  const Settings& settings() const { return settings_; }
  /// The settings that have choices, and that matter now.
  std::vector<const Setting*> shown_settings() const;
  /// The table's guide, with the marks of the hint added.
  Guide guide() const;
  /// The table's record, with any half-made turn noted in it.
  Record record() const;
  /// Whether one of the settings that matter has that value.
  bool uses(const std::string& value) const;

  /// The game as it stood at most a moment ago.
  const Snapshot& snapshot() const { return snapshot_; }
  /// Brings the snapshot up to date.
  void update_snapshot();

  struct LostGame {
    Snapshot snapshot;
    Loss loss = Loss::kNone;
  };
  /// The games that a reset or a take-back on the board has replaced since the last call.
  std::vector<LostGame> take_lost_games() { return std::exchange(lost_games_, {}); }

  /// Whether the only effect of more time would be that the person's clock runs down.
  bool only_persons_clock_runs() const;

  /// Presses the controls for one of the guide's actions, or for a typed move. If the action has to
  /// wait for earlier input, a refusal becomes the session's notice, and a new game drops it.
  void act(std::string_view action);
  /// Whether an action is under way or waiting.
  bool busy() const { return session_.runs_script() || session_.input().has_action(); }

  /// Whether the guide's routine action is carried out by itself, after a moment to look.
  bool auto_continue() const { return auto_continue_; }
  void set_auto_continue(bool on) { auto_continue_ = on; }

  void ask_for_hint();
  /// A hint lasts until the game changes, if only by a part of a move.
  std::string hint() const { return hints_.hint().text; }

  /// Lets time run, and pauses once the next move has been made and the digits show it.
  void step_move();

 private:
  struct MoveStep {
    std::size_t from = 0;  // The count of moves that the step must get past.
    BlinkDetector digits;
  };

  void before_input() override;
  void start_action(const session::InputQueue::Action& action) override;
  void after_slice(ScriptRun script) override;
  void after_run() override;
  void after_pause_or_resume() override { move_step_.reset(); }

  Duration now() const { return session_.board().now(); }
  void start_from_here();
  Snapshot snapshot_now() const;
  void follow_move_step();
  void start_script(std::string_view action);
  void continue_if_idle();
  std::string hint_subject() const;

  const Machine& machine_;
  Settings settings_;
  std::unique_ptr<Table> table_;
  std::optional<Record> fresh_game_;
  session::Session session_;
  HintWorker hints_;
  std::string last_action_;
  std::size_t moves_before_action_ = 0;
  Snapshot snapshot_;
  Duration snapshot_at_{};
  std::vector<LostGame> lost_games_;
  bool touched_ = false;     // A person has loaded the game, or has given some input.
  bool restarting_ = false;  // The input that restarted the game has not ended yet.
  std::size_t moves_seen_ = 0;
  std::optional<MoveStep> move_step_;
  std::string hinted_;     // The subject of the hint; empty if there is none.
  Duration idle_since_{};  // When the last input or move was made.
  bool auto_continue_ = false;
};

}  // namespace gamechip::panel
