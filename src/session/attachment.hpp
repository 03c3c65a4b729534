// How a layer above the session, such as a game, follows the board and acts on it.
#pragma once

#include <cstdint>

#include "session/input_queue.hpp"

namespace gamechip::session {

/// The session calls these methods as it runs, and they may call the session in turn.
class Attachment {
 public:
  /// What a script did during one slice of simulated time.
  enum class ScriptRun : std::uint8_t { kNone, kRan, kFailed };

  virtual ~Attachment() = default;

  /// Queued input is about to reach the board.
  virtual void before_input() = 0;
  /// An action has come to the front of the queue. The attachment may start a script for it.
  virtual void start_action(const InputQueue::Action& action) = 0;
  /// The board has run for at most SliceSizer::kLongest.
  virtual void after_slice(ScriptRun script) = 0;
  /// The session has finished a step, or a call of advance().
  virtual void after_run() = 0;
  virtual void after_pause_or_resume() = 0;
};

}  // namespace gamechip::session
