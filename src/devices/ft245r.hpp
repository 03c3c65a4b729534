// FTDI's FT245R: a USB port on one side, and two queues of bytes on the other.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `rxf` and `txe`, its flags; `rd` and `wr`, the strobes; and the eight data pins, as the
/// chip's `data_in`, its `data_out`, and `drive`, which turns those outputs on. It complains of
/// whatever breaks the data sheet's timings, and such a strobe moves no byte.
///
/// Its two elements are LEDs, lit while the chip reads and while it writes. It reads as the bytes
/// that wait in each direction: "0 in, 24 out".
class Ft245r final : public sim::Device {
 public:
  static constexpr std::size_t kBytesToChip = 128;
  static constexpr std::size_t kBytesFromChip = 256;
  /// The shortest strobe, and how long a byte that is being read takes to be valid.
  static constexpr Duration kStrobe{50};
  /// How long a flag stays inactive after its strobe.
  static constexpr Duration kRecovery{80};
  /// How long a byte that is being written must be steady before WR falls.
  static constexpr Duration kSetup{20};

  Ft245r(sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

  // The USB side.

  /// Queues as many of the bytes as there is room for, and returns how many.
  std::size_t send_to_chip(std::span<const std::uint8_t> bytes);
  bool has_bytes_from_chip() const { return !from_chip_.empty(); }
  std::vector<std::uint8_t> take_from_chip();

 private:
  /// Reading or writing.
  struct Side {
    std::string_view strobe_name;
    std::string_view flag_name;
    sim::Signal strobe;
    sim::Signal flag;
    std::optional<Duration> since;  // The start of the strobe that is under way.
    bool allowed = false;           // The flag was active then.
    Duration ready_at{};            // The end of the recovery.
    Duration lit_until{};
  };

  /// True when a good strobe has just ended.
  bool follow(Side& side, Duration now);
  void take_written_byte(Duration now);
  void drive_pins(Duration now);

  sim::Board& board_;
  sim::Part part_;
  Side read_, write_;
  sim::Signal data_in_, data_out_, drive_;
  std::optional<std::uint8_t> driven_;  // What the chip has on the data pins.
  Duration driven_since_{};
  std::deque<std::uint8_t> to_chip_;
  std::vector<std::uint8_t> from_chip_;
};

}  // namespace gamechip::devices
