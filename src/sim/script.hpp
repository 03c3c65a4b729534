// What a hand does to a board and an eye checks on it, step by step. Users write scripts as text
// (see script_reader.hpp), and each machine's driver builds one for a move.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "sim/condition.hpp"
#include "support/duration.hpp"

namespace gamechip::sim {

class Script {
 public:
  static constexpr Duration kUsualPress = std::chrono::milliseconds(50);
  static constexpr Duration kUsualPace = std::chrono::milliseconds(400);
  static constexpr Duration kUsualPatience = std::chrono::seconds(1);

  struct Operate {
    std::string control;
    bool on = false;
  };
  struct Wait {
    Duration length{};
  };
  /// A key of a keyboard or a terminal goes down or up.
  struct Key {
    std::string device;
    std::string key;
    bool down = false;
  };
  /// Types on a keyboard or a terminal, and waits until all of the text has been sent.
  struct Type {
    std::string device;
    std::string text;
  };
  /// Waits for a device to meet the condition, and fails if it has not within the time.
  struct Expect {
    std::string device;
    Condition condition;
    Duration within{};
  };
  /// Watches a device for a while, and fails unless it blinks at that rate. 0 Hz is steady.
  struct ExpectBlink {
    std::string device;
    double hz = 0;
  };
  struct SetBounce {
    Duration length{};
  };
  struct SetBaud {
    std::string device;
    int baud = 0;
  };

  using Action = std::variant<Operate, Wait, Key, Type, Expect, ExpectBlink, SetBounce, SetBaud>;

  struct Step {
    Action action;
    std::size_t line = 0;  ///< In the text that it came from, if any.
  };

  /// `pace` is the rest after each thing that the hand does.
  explicit Script(Duration pace = kUsualPace) : pace_(pace) {}

  /// Moves a switch, or holds or releases a button.
  Script& set(const std::string& control, bool on);
  Script& press(const std::string& button, Duration length = kUsualPress);
  Script& wait(Duration length) { return add(Wait{length}); }
  Script& rest() { return wait(pace_); }
  Script& expect(std::string device, std::string value, Duration within = kUsualPatience);
  Script& add(Action action);

  /// Puts the first input off until the board has been on for this long.
  void delay_first_input(Duration earliest);

  void set_pace(Duration pace) { pace_ = pace; }
  /// The line that the steps added from now on come from.
  void set_line(std::size_t line) { line_ = line; }

  const std::vector<Step>& steps() const { return steps_; }

 private:
  std::vector<Step> steps_;
  Duration pace_;
  std::size_t line_ = 0;
};

}  // namespace gamechip::sim
