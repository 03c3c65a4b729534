// Relates simulated time to the time on the wall.
#pragma once

#include <cstdint>
#include <optional>

#include "support/duration.hpp"

namespace gamechip::session {

/// Chooses how much simulated time to run without a break, so that a slice takes about kWallTime
/// however slow the design is.
class SliceSizer {
 public:
  static constexpr Duration kWallTime = std::chrono::milliseconds(10);
  /// An attachment looks at the board after each slice, so this is how finely a move is noticed.
  static constexpr Duration kLongestAttached = std::chrono::milliseconds(2);
  static constexpr Duration kLongestAlone = std::chrono::milliseconds(10);

  SliceSizer(std::int64_t clock_hz, Duration longest);

  Duration longest() const { return longest_; }
  Duration length() const { return length_; }
  /// Learns that `simulated` time took `wall` time.
  void add(Duration simulated, Duration wall);

 private:
  Duration longest_;
  Duration shortest_;
  Duration length_;
};

/// Drops pictures rather than time, when the computer cannot keep up with both.
class PicturePacer {
 public:
  /// This leaves over 20 pictures in a simulated second.
  static constexpr Duration kLongest = std::chrono::milliseconds(49);

  /// For sim::Board::set_picture_interval().
  Duration interval() const;
  /// Learns that `simulated` time took `wall` time.
  void add(Duration simulated, Duration wall);

 private:
  int level_ = 0;  // The frames that are dropped for each one that is shown, at 60 Hz.
  Duration simulated_{};
  Duration wall_{};
};

/// Measures the speed of a simulation as a share of real time.
class SpeedMeter {
 public:
  static constexpr Duration kPeriod = std::chrono::milliseconds(500);

  void add(Duration simulated, Duration real);
  /// Over the last whole period, to two digits. 1 is full speed, and so is nearly that.
  double speed() const;

 private:
  Duration simulated_{};
  Duration real_{};
  std::optional<double> last_period_;
};

}  // namespace gamechip::session
