// Carries out a script on a board, all at once or a slice of time at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/board.hpp"
#include "sim/script.hpp"
#include "support/error.hpp"

namespace gamechip::sim {

/// An expectation was not met, or a device complained about the chip.
class ScriptFailure : public Failure {
 public:
  struct Details {
    std::size_t line = 0;
    Duration time{};
    std::string device;  ///< Empty for a complaint.
    std::string expected;
    std::string actual;
  };

  explicit ScriptFailure(Details details);
  const Details& details() const { return details_; }

 private:
  Details details_;
};

class ScriptRunner {
 public:
  ScriptRunner(Board& board, Script script) : board_(board), script_(std::move(script)) {}

  /// Runs the board until the script ends, which gives true, or until that time.
  /// Throws ScriptFailure.
  bool run_until(Duration limit);

  /// The buttons that the script is holding down, for whoever cuts it short.
  std::vector<std::string> held_buttons() const;

 private:
  /// A reading, and when the device began to show it.
  struct Sighting {
    std::string reading;
    Duration since{};
  };

  // Each returns the time at which to call it again, or nothing once the step is done.
  std::optional<Duration> work_on(const Script::Operate& step);
  std::optional<Duration> work_on(const Script::Wait& step) const;
  std::optional<Duration> work_on(const Script::Key& step);
  std::optional<Duration> work_on(const Script::Type& step);
  std::optional<Duration> work_on(const Script::Expect& step);
  std::optional<Duration> work_on(const Script::ExpectBlink& step);
  std::optional<Duration> work_on(const Script::SetBounce& step);
  std::optional<Duration> work_on(const Script::SetBaud& step);

  void note(std::string reading);
  std::vector<Sighting> lasting_sightings() const;
  [[noreturn]] void fail(std::string device, std::string expected, std::string actual) const;

  Board& board_;
  Script script_;
  std::size_t next_step_ = 0;
  std::optional<Duration> step_began_;
  bool has_typed_ = false;
  std::vector<Sighting> sightings_;
};

/// Runs a whole script. Throws ScriptFailure.
void perform(Board& board, Script script);

}  // namespace gamechip::sim
