// The two halves of a UART, for frames of 8 data bits, no parity and 1 stop bit.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/component.hpp"

namespace gamechip::devices {

/// The rates that terminal programs offer, slowest first.
std::span<const int> standard_bauds();

/// It leaves the line idle for one more bit after each frame, which lets a design with no FIFO echo
/// every byte.
class UartTransmitter {
 public:
  void send(std::string_view bytes) { queue_.insert(queue_.end(), bytes.begin(), bytes.end()); }
  std::size_t waiting() const { return queue_.size(); }

  /// Returns the level of the line. A new rate holds from the next frame.
  bool update(int baud, Duration now);
  Duration next_event() const { return queue_.empty() ? sim::kNever : due_; }

 private:
  std::deque<char> queue_;  // The first stays until all of it has been sent.
  int bit_ = 0;             // The next to begin.
  int baud_ = 0;
  bool level_ = true;
  Duration start_{};
  /// A design gets a moment after power-on in which to see the idle line.
  Duration due_ = std::chrono::milliseconds(2);
};

/// Without a given rate it holds back the first burst of edges, and takes the slowest rate at which
/// they all make sound frames. It does so again whenever a frame does not fit.
class UartReceiver {
 public:
  struct Received {
    std::string bytes;
    std::string fault;  ///< Why some edges made no sound frame.
  };

  void set_baud(int baud);
  /// The rate that was given or last found; a standard rate if it is near one.
  std::optional<int> baud() const { return baud_; }

  /// Call this whenever the line changes, and at next_event().
  Received update(bool level, Duration now);
  Duration next_event() const { return due_; }

 private:
  Duration when_decidable() const;
  void find_rate(Duration now, Received& received);
  void take_frame(bool may_change_rate, Received& received);

  bool level_ = false;           // A line that starts low has not sent a start bit.
  std::vector<Duration> edges_;  // Those not yet decoded. The first is the fall of a start bit.
  std::optional<double> bit_ns_;
  std::optional<int> baud_;
  bool is_given_ = false;
  Duration due_ = sim::kNever;
};

}  // namespace gamechip::devices
