// A device's end of a PS/2 cable: it moves bytes both ways, and makes the clock for them.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>

#include "sim/component.hpp"

namespace gamechip::devices {

/// Both lines are open-collector, so a line is high only while both ends let it be. The clock runs
/// at 12.5 kHz, and the device changes the data in the middle of the clock's high half.
class Ps2Port {
 public:
  /// True for each line that one end lets go high.
  struct Lines {
    bool clock = true;
    bool data = true;
  };

  struct Received {
    std::uint8_t byte = 0;
    bool is_sound = false;  ///< Its parity and its stop bit are right.
  };

  void send(std::span<const std::uint8_t> bytes) {
    queue_.insert(queue_.end(), bytes.begin(), bytes.end());
  }
  /// Sends the last byte once more, before any that wait.
  void resend() { queue_.push_front(last_sent_); }
  /// Drops the bytes that wait. Call this only when a byte has just been received.
  void clear() { queue_.clear(); }
  std::size_t waiting() const { return queue_.size(); }

  /// Call this whenever the host changes a line, and at next_event(). Returns a byte from the host
  /// when its transfer ends.
  std::optional<Received> update(Lines host, Duration now);
  Lines lines() const { return lines_; }
  Duration next_event() const;

 private:
  enum class State : std::uint8_t { kIdle, kInhibited, kSending, kReceiving };
  /// The three events of each bit.
  enum class Phase : std::uint8_t { kSetData, kClockFalls, kClockRises };

  void begin(State state, Duration time);
  std::optional<Received> step(bool host_data, Duration now);
  std::optional<Received> finish(Duration now);

  std::deque<std::uint8_t> queue_;  // The first stays until all of it has been sent.
  std::uint8_t last_sent_ = 0xAA;   // That of the self-test at power-on.
  Lines lines_;
  State state_ = State::kIdle;
  Phase phase_ = Phase::kSetData;
  int bit_ = 0;
  unsigned frame_ = 0;  // The first bit on the wire is the lowest.
  Duration due_{};
};

}  // namespace gamechip::devices
