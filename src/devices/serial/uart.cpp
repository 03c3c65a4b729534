#include "devices/serial/uart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace gamechip::devices {
namespace {

constexpr int kStopBit = 9;
/// A receiver samples the stop bit, and so ends the frame, this many bits after its start.
constexpr double kFrameEnd = kStopBit + 0.5;
/// The fastest and the slowest rates that are found are about 4,000,000 and 250.
constexpr Duration kShortestBit{240};
constexpr Duration kLongestBit = std::chrono::milliseconds(4);

using Edges = std::span<const Duration>;

Duration length_of(double bits, double bit_ns) { return Duration(std::llround(bits * bit_ns)); }

struct UartFrame {
  std::uint8_t byte = 0;
  std::size_t edges = 0;  // With the rise that ends it, however late that is.
  bool has_stop_bit = false;
  double worst_offset = 0;  // Of an edge from a boundary between bits, in bits.

  bool is_sound(double tolerance) const { return has_stop_bit && worst_offset < tolerance; }
};

UartFrame read_frame(Edges edges, double bit_ns) {
  UartFrame frame;
  for (int bit = 0; bit <= kStopBit; ++bit) {
    const Duration middle = edges[0] + length_of(bit + 0.5, bit_ns);
    for (; frame.edges < edges.size() && edges[frame.edges] < middle; ++frame.edges) {
      const double bits = static_cast<double>((edges[frame.edges] - edges[0]).count()) / bit_ns;
      const bool shares_boundary =
          frame.edges > 0 && edges[frame.edges] - edges[frame.edges - 1] < length_of(0.5, bit_ns);
      frame.worst_offset = std::max(frame.worst_offset, shares_boundary ? 1 : std::abs(bits - bit));
    }
    const bool is_high = frame.edges % 2 == 0;
    if (bit == kStopBit) {
      frame.has_stop_bit = is_high;
    } else if (bit > 0 && is_high) {
      frame.byte |= 1U << (bit - 1);
    }
  }
  frame.edges = std::min(frame.edges + frame.edges % 2, edges.size());
  return frame;
}

Duration shortest_pulse(Edges edges) {
  Duration shortest = kStopBit * kLongestBit;
  for (std::size_t i = 1; i < edges.size(); ++i)
    shortest = std::min(shortest, edges[i] - edges[i - 1]);
  return shortest;
}

/// The length of a bit, if all the frames that have ended are sound at about `rough_ns`.
std::optional<double> fit_bit(Edges edges, double rough_ns, Duration now) {
  constexpr double kTolerance = 0.2;
  double ns = 0;
  double bits = 0;
  while (!edges.empty() && edges[0] + length_of(kFrameEnd, rough_ns) <= now) {
    const UartFrame frame = read_frame(edges, rough_ns);
    if (!frame.is_sound(kTolerance)) return std::nullopt;
    const auto length = static_cast<double>((edges[frame.edges - 1] - edges[0]).count());
    ns += length;
    bits += std::round(length / rough_ns);
    edges = edges.subspan(frame.edges);
  }
  return bits > 0 ? std::optional(ns / bits) : std::nullopt;
}

int nearest_baud(double bit_ns) {
  const double baud = 1e9 / bit_ns;
  for (const int standard : standard_bauds()) {
    if (std::abs(baud / standard - 1) < 0.02) return standard;
  }
  return static_cast<int>(std::lround(baud));
}

}  // namespace

std::span<const int> standard_bauds() {
  static constexpr std::array kBauds{300,     600,     1200,      2400,      4800,     9600,
                                     14'400,  19'200,  38'400,    57'600,    115'200,  230'400,
                                     460'800, 921'600, 1'000'000, 2'000'000, 3'000'000};
  return kBauds;
}

bool UartTransmitter::update(int baud, Duration now) {
  constexpr int kBitsWithPause = kStopBit + 2;
  if (now >= next_event() && bit_ == kBitsWithPause) {
    queue_.pop_front();
    bit_ = 0;
  }
  if (now < next_event()) return level_;
  if (bit_ == 0) {
    start_ = now;
    baud_ = baud;
  }
  const unsigned frame = static_cast<std::uint8_t>(queue_.front()) << 1U | ~0U << kStopBit;
  level_ = (frame >> bit_++ & 1) != 0;
  due_ = start_ + length_of(bit_, 1e9 / baud_);
  return level_;
}

void UartReceiver::set_baud(int baud) {
  baud_ = baud;
  bit_ns_ = 1e9 / baud;
  is_given_ = true;
  due_ = when_decidable();
}

UartReceiver::Received UartReceiver::update(bool level, Duration now) {
  if (level != level_) {
    level_ = level;
    if (!edges_.empty() && now - edges_.back() < kShortestBit / 2) {
      edges_.pop_back();  // The pulse was a glitch.
    } else if (!level || !edges_.empty()) {
      edges_.push_back(now);
    }
    due_ = when_decidable();
  }
  Received received;
  for (; now >= due_; due_ = when_decidable()) {
    bit_ns_ ? take_frame(!is_given_, received) : find_rate(now, received);
  }
  return received;
}

Duration UartReceiver::when_decidable() const {
  constexpr std::size_t kEnoughEdges = 64;
  if (edges_.empty()) return sim::kNever;
  if (bit_ns_) return edges_.front() + length_of(kFrameEnd, *bit_ns_);
  if (edges_.size() >= kEnoughEdges) return edges_.back();
  // No bit is longer than the shortest pulse, so the last frame has ended by then.
  return edges_.back() + (kStopBit + 1) * std::min(shortest_pulse(edges_), kLongestBit);
}

void UartReceiver::find_rate(Duration now, Received& received) {
  const Duration shortest = shortest_pulse(edges_);
  for (int bits = 1; bits <= kStopBit && !bit_ns_ && shortest / bits >= kShortestBit; ++bits) {
    if (shortest / bits <= kLongestBit)
      bit_ns_ = fit_bit(edges_, static_cast<double>(shortest.count()) / bits, now);
  }
  if (bit_ns_) {
    baud_ = nearest_baud(*bit_ns_);
    return take_frame(false, received);
  }
  // One long pulse is a break, such as a design's reset makes.
  if (edges_.size() > 2) {
    received.fault = "the chip's pulses are not frames of 8 data bits and a stop bit at any rate";
  }
  edges_.clear();
}

void UartReceiver::take_frame(bool may_change_rate, Received& received) {
  constexpr double kTolerance = 0.45;
  const UartFrame frame = read_frame(edges_, *bit_ns_);
  if (!frame.is_sound(kTolerance)) {
    if (may_change_rate) return bit_ns_.reset();
    received.fault = fmt::format(
        "the chip's frames do not fit {} baud, with 8 data bits and a stop bit", *baud_);
  }
  received.bytes += static_cast<char>(frame.byte);
  edges_.erase(edges_.begin(), edges_.begin() + static_cast<std::ptrdiff_t>(frame.edges));
}

}  // namespace gamechip::devices
