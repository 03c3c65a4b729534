// A chip on a board: simulated time, and all that is attached to its pins.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/circuit.hpp"
#include "sim/device.hpp"
#include "sim/samples.hpp"
#include "sim/wiring.hpp"
#include "support/random.hpp"

namespace gamechip::sim {

/// How the board's contacts chatter as they close and open.
struct Bounce {
  static constexpr Duration kUsual = std::chrono::milliseconds(3);
  static constexpr Duration kLongest = std::chrono::milliseconds(100);

  /// A length that a user asked for. Throws InputError if it is too long.
  static Duration checked(Duration length);

  Duration length = kUsual;
  Random random{0};
};

class Board {
 public:
  struct Mounted {
    Part part;
    Device* device = nullptr;
  };

  /// A part, or one element of it.
  struct Spot {
    const Mounted* mounted = nullptr;
    std::optional<std::size_t> element;
  };

  Board(std::unique_ptr<Circuit> chip, std::int64_t clock_hz);
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;

  Circuit& chip() const { return *chip_; }
  std::int64_t clock_hz() const { return clock_hz_; }
  Bounce& bounce() { return bounce_; }
  const Bounce& bounce() const { return bounce_; }

  /// Components are updated in the order in which they were attached.
  template <class C, class... Args>
  C& attach(Args&&... args) {
    auto component = std::make_unique<C>(std::forward<Args>(args)...);
    C& attached = *component;
    components_.push_back(std::move(component));
    stale_ = true;
    return attached;
  }
  void mount(Part part, std::unique_ptr<Device> device);
  const std::vector<Mounted>& parts() const { return parts_; }

  /// Updates the components when this net inside the chip changes, as they are for its outputs.
  void watch(Signal signal);
  /// The same for a set of nets, which replaces the set of the last call. Each net slows the chip.
  void trace(std::vector<Signal> signals);
  /// A device must call this for each output to which it reacts by driving an input, at once or
  /// later, as a keypad does for its columns.
  void answer(Signal output) { chip_->stop_at(output); }

  /// Where devices get the changes of fast pins.
  SampleSource& samples();
  /// Call this before mounting the devices. The source must last as long as the board.
  void set_samples(SampleSource& source) { samples_ = &source; }
  /// A monitor may drop frames, so long as it shows one in this much time on average.
  Duration picture_interval() const { return picture_interval_; }
  void set_picture_interval(Duration interval) { picture_interval_ = interval; }

  /// Finds a part or an element by its name, in any case. Throws InputError.
  Spot locate(std::string_view name) const;
  /// The same for one switch or button.
  Spot locate_control(std::string_view name) const;
  /// The same for a keyboard or a terminal.
  Device& locate_keyboard(std::string_view name) const;
  /// What a part or an element reads as now.
  std::string read(std::string_view name) const;
  /// What the board's first screen shows now; null if it has none, or that has no signal.
  std::shared_ptr<const Picture> picture() const;
  /// Presses or releases a button, or moves a switch. Throws InputError for anything else.
  void operate(std::string_view name, bool on);
  /// Device::key() and Device::type() on the part of that name. Throws InputError.
  void key(std::string_view part, std::string_view name, bool down);
  void type(std::string_view part, std::string_view text);
  /// Sets one of the chip's inputs that no device drives, as a jumper would.
  void strap(std::string_view pin, std::uint64_t value);

  std::uint64_t clocks() const { return steps_ / steps_per_clock_; }
  Duration now() const { return time_of(steps_); }
  /// When the present cycle of the main clock ends.
  Duration next_clock() const { return time_of((clocks() + 1) * steps_per_clock_); }
  void run_clocks(std::uint64_t count) { run_to_step((clocks() + count) * steps_per_clock_); }
  /// Runs to the chip's first step at or after that time.
  void run_until(Duration time);
  void run_for(Duration length) { run_until(now() + length); }

  /// A device calls this when the chip breaks its timing or its protocol.
  void complain(const Part& part, std::string_view complaint);
  /// A device calls this for a departure from its data sheet that real parts put up with. Unlike a
  /// complaint, it fails no script.
  void warn(const Part& part, std::string_view warning);
  /// Each different warning so far; the first hundred of them.
  const std::vector<std::string>& warnings() const { return warnings_; }
  /// The complaints since the last call; the first hundred of them.
  std::vector<std::string> take_complaints() { return std::exchange(complaints_, {}); }

 private:
  Duration time_of(std::uint64_t step) const;
  std::uint64_t first_step_at(Duration time) const;
  void run_to_step(std::uint64_t end);
  void react();

  std::unique_ptr<Circuit> chip_;
  std::int64_t clock_hz_;
  std::uint64_t steps_per_clock_;
  std::int64_t steps_per_second_;
  Bounce bounce_;
  Watch watch_;
  std::vector<Signal> watched_;
  std::vector<Signal> traced_;
  SampleSource* samples_ = nullptr;
  Duration picture_interval_{};
  std::vector<std::unique_ptr<Component>> components_;
  std::vector<Component*> clocked_;
  std::vector<Mounted> parts_;
  std::vector<std::string> complaints_;
  std::vector<std::string> warnings_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_update_ = 0;  // The step at which some component asked to be updated.
  bool stale_ = false;             // A component has yet to see the chip.
};

}  // namespace gamechip::sim
