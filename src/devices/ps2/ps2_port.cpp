#include "devices/ps2/ps2_port.hpp"

#include <bit>

namespace gamechip::devices {
namespace {

constexpr Duration kQuarterBit = std::chrono::microseconds(20);
/// The pause after each byte, and after the host has let go of the clock.
constexpr Duration kByteGap = std::chrono::milliseconds(1);
/// The clock pulse of the device's stop bit, or of its acknowledgement of the host's byte.
constexpr int kLastBit = 10;

/// The byte, its odd parity and the stop bit.
unsigned with_parity_and_stop(std::uint8_t byte) {
  return byte | (std::popcount(byte) % 2 == 0 ? 1U : 0U) << 8 | 1U << 9;
}

}  // namespace

std::optional<Ps2Port::Received> Ps2Port::update(Lines host, Duration now) {
  // The host may cut a byte short until its last clock pulse. The device then sends it again.
  const bool is_ending = bit_ > kLastBit || (bit_ == kLastBit && phase_ == Phase::kClockRises);
  if (!host.clock && !is_ending) {
    begin(State::kInhibited, sim::kNever);
  } else if (state_ == State::kInhibited) {
    // The host asks to send by holding the data low as it lets go of the clock.
    begin(host.data ? State::kIdle : State::kReceiving,
          now + (host.data ? kByteGap : 4 * kQuarterBit));
  }
  if (now < next_event()) return std::nullopt;
  if (state_ == State::kIdle) {
    begin(State::kSending, now);
    frame_ = with_parity_and_stop(queue_.front()) << 1;
  }
  return step(host.data, now);
}

Duration Ps2Port::next_event() const {
  return state_ == State::kIdle && queue_.empty() ? sim::kNever : due_;
}

void Ps2Port::begin(State state, Duration time) {
  state_ = state;
  due_ = time;
  lines_ = {};
  phase_ = Phase::kSetData;
  bit_ = 0;
  frame_ = 0;
}

std::optional<Ps2Port::Received> Ps2Port::step(bool host_data, Duration now) {
  due_ = now + kQuarterBit;
  switch (phase_) {
    case Phase::kSetData:
      if (bit_ > kLastBit) return finish(now);
      lines_.data = state_ == State::kSending ? (frame_ >> bit_ & 1) != 0 : bit_ != kLastBit;
      phase_ = Phase::kClockFalls;
      break;
    case Phase::kClockFalls:
      lines_.clock = false;
      due_ += kQuarterBit;
      phase_ = Phase::kClockRises;
      break;
    case Phase::kClockRises:
      lines_.clock = true;
      if (state_ == State::kReceiving && bit_ < kLastBit && host_data) frame_ |= 1U << bit_;
      ++bit_;
      phase_ = Phase::kSetData;
      break;
  }
  return std::nullopt;
}

std::optional<Ps2Port::Received> Ps2Port::finish(Duration now) {
  std::optional<Received> received;
  if (state_ == State::kSending) {
    last_sent_ = queue_.front();
    queue_.pop_front();
  } else {
    const auto byte = static_cast<std::uint8_t>(frame_);
    received = {byte, frame_ == with_parity_and_stop(byte)};
  }
  begin(State::kIdle, now + kByteGap);
  return received;
}

}  // namespace gamechip::devices
