#include "devices/ft245r.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "devices/leds.hpp"
#include "devices/pins.hpp"

namespace gamechip::devices {

Ft245r::Ft245r(sim::Board& board, const sim::Part& part)
    : board_(board),
      part_(part),
      read_{"RD#", "RXF#", connect(board, part, "rd", 1), connect(board, part, "rxf", 1)},
      write_{"WR", "TXE#", connect(board, part, "wr", 1), connect(board, part, "txe", 1)},
      data_in_(connect(board, part, "data_in", 8)),
      data_out_(connect(board, part, "data_out", 8)),
      drive_(connect(board, part, "drive", 1)) {
  board.answer(read_.strobe);
  board.answer(write_.strobe);
  drive_pins(board.now());
}

Duration Ft245r::update(Duration now) {
  if (read_.strobe.high() && drive_.high() && !(read_.since && driven_)) {
    board_.complain(part_, "the chip drives the data pins while RD# is low");
  }
  if (follow(read_, now)) to_chip_.pop_front();
  if (follow(write_, now)) take_written_byte(now);

  const auto driven = drive_.high() ? std::optional<std::uint8_t>(data_out_.value()) : std::nullopt;
  if (std::exchange(driven_, driven) != driven) driven_since_ = now;
  drive_pins(now);

  Duration next = sim::kNever;
  for (const Duration time :
       {read_.ready_at, write_.ready_at, read_.since ? *read_.since + kStrobe : now}) {
    if (time > now) next = std::min(next, time);
  }
  return next;
}

bool Ft245r::follow(Side& side, Duration now) {
  constexpr std::chrono::milliseconds kAfterglow{80};
  if (side.strobe.high() == side.since.has_value()) return false;
  if (!side.since) {
    side.since = now;
    side.allowed = side.flag.high();
    if (!side.allowed) {
      board_.complain(part_,
                      fmt::format("{} began while {} was high", side.strobe_name, side.flag_name));
    }
    return false;
  }

  const Duration length = now - *side.since;
  side.since.reset();
  side.ready_at = now + kRecovery;
  side.lit_until = now + kAfterglow;
  if (length < kStrobe) {
    board_.complain(part_, fmt::format("{} lasted {}, and needs {}", side.strobe_name,
                                       format_duration(length), format_duration(kStrobe)));
  }
  return side.allowed && length >= kStrobe;
}

void Ft245r::take_written_byte(Duration now) {
  if (driven_ && now - driven_since_ >= kSetup) return from_chip_.push_back(*driven_);
  board_.complain(part_, fmt::format("the data pins were not steady for {} before WR fell",
                                     format_duration(kSetup)));
}

void Ft245r::drive_pins(Duration now) {
  read_.flag.set(!to_chip_.empty() && now >= read_.ready_at);
  write_.flag.set(from_chip_.size() < kBytesFromChip && now >= write_.ready_at);

  // A chip that samples too early or too late gets every bit wrong.
  const std::uint8_t byte = to_chip_.empty() ? 0 : to_chip_.front();
  const bool valid = read_.since && now >= *read_.since + kStrobe;
  data_in_.write(valid ? byte : ~byte);
}

sim::Look Ft245r::look(Duration now) const {
  const auto lamp = [now](const Side& side) -> std::uint8_t {
    return now < side.lit_until ? 255 : 0;
  };
  sim::Look look = binary_row({lamp(read_), lamp(write_)});
  look.text = fmt::format("{} in, {} out", to_chip_.size(), from_chip_.size());
  return look;
}

std::size_t Ft245r::send_to_chip(std::span<const std::uint8_t> bytes) {
  bytes = bytes.first(std::min(bytes.size(), kBytesToChip - to_chip_.size()));
  to_chip_.insert(to_chip_.end(), bytes.begin(), bytes.end());
  drive_pins(board_.now());
  board_.chip().settle();  // The board does this only for pins that change in update().
  return bytes.size();
}

std::vector<std::uint8_t> Ft245r::take_from_chip() {
  std::vector<std::uint8_t> bytes = std::exchange(from_chip_, {});
  drive_pins(board_.now());
  board_.chip().settle();
  return bytes;
}

}  // namespace gamechip::devices
