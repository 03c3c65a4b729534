#include "devices/keyboard.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "devices/pins.hpp"
#include "support/error.hpp"

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

enum Ps2Byte : std::uint8_t {
  kSelfTestPassed = 0xAA,
  kSetLamps = 0xED,
  kEcho = 0xEE,
  kSelectCodeSet = 0xF0,
  kIdentify = 0xF2,
  kSetTypematic = 0xF3,
  kEnable = 0xF4,
  kDisable = 0xF5,
  kSetDefaults = 0xF6,
  kAcknowledge = 0xFA,
  kResend = 0xFE,
  kReset = 0xFF,
};

Duration repeat_delay(std::uint8_t typematic) { return 250ms * (1 + (typematic >> 5 & 3)); }

Duration repeat_period(std::uint8_t typematic) {
  return 4167us * ((8 + (typematic & 7)) << (typematic >> 3 & 3));
}

}  // namespace

Keyboard::Line::Line(sim::Board& board, const sim::Part& part, const std::string& name)
    : in(connect(board, part, name + "_in", 1)),
      out(connect_if_wired(board, part, name + "_out", 1)),
      drive(connect_if_wired(board, part, name + "_drive", 1)) {
  board.answer(out);
  board.answer(drive);
}

Keyboard::Keyboard(sim::Board& board, const sim::Part& part)
    : board_(board), part_(part), clock_(board, part, "clock"), data_(board, part, "data") {}

Duration Keyboard::update(Duration now) {
  for (; !typed_.empty() && typed_.front().time <= now; typed_.pop_front()) {
    move(*typed_.front().key, typed_.front().down, now);
  }
  if (now >= next_repeat_) {
    if (port_.waiting() == 0) send_code(held_.back()->make_code());  // Repeats are not buffered.
    next_repeat_ = now + repeat_period(settings_.typematic);
  }
  if (now >= self_test_end_) {
    self_test_end_ = sim::kNever;
    settings_ = {};
    reply({kSelfTestPassed});
  }

  const Ps2Port::Lines host{clock_.is_released_by_chip(), data_.is_released_by_chip()};
  if (const auto received = port_.update(host, now)) obey(*received, now);
  clock_.in.set(port_.lines().clock);
  data_.in.set(port_.lines().data);
  return std::min({port_.next_event(), next_repeat_, self_test_end_,
                   typed_.empty() ? sim::kNever : typed_.front().time});
}

sim::Look Keyboard::look(Duration /*now*/) const {
  constexpr std::array kLamps{"[Scroll Lock]", "[Num Lock]", "[Caps Lock]"};
  sim::Look look;
  std::vector<std::string_view> words;
  words.reserve(held_.size() + kLamps.size());
  for (const KeyboardKey* key : held_) words.push_back(key->name);
  for (std::size_t lamp = 0; lamp < kLamps.size(); ++lamp) {
    const bool is_lit = (lamps_ >> lamp & 1) != 0;
    look.levels.push_back(is_lit ? 255 : 0);
    if (is_lit) words.emplace_back(kLamps[lamp]);
  }
  look.text = fmt::format("{}", fmt::join(words, " "));
  return look;
}

void Keyboard::key(std::string_view name, bool down, Duration now) {
  move(key_named(name), down, now);
}

void Keyboard::check_text(std::string_view text) const {
  for (const char character : text) keystroke_for(character);
}

void Keyboard::type(std::string_view text, Duration now) {
  // A game that looks at the keys once in a frame sees each of them.
  constexpr Duration kPace = 40ms;
  check_text(text);
  require_room_to_type(typed_.size() / 2 + text.size());
  const auto add = [&](const KeyboardKey& key, bool down) {
    typed_.push_back({(typed_.empty() ? now : typed_.back().time) + kPace, &key, down});
  };
  const KeyboardKey& shift = key_named("ShiftLeft");
  for (const char character : text) {
    const auto [key, is_shifted] = keystroke_for(character);
    if (is_shifted) add(shift, true);
    add(*key, true);
    add(*key, false);
    if (is_shifted) add(shift, false);
  }
}

void Keyboard::move(const KeyboardKey& key, bool down, Duration now) {
  if (down == (std::ranges::count(held_, &key) != 0)) return;
  if (down) {
    held_.push_back(&key);
    next_repeat_ = key.break_code().empty() ? sim::kNever : now + repeat_delay(settings_.typematic);
  } else {
    if (held_.back() == &key) next_repeat_ = sim::kNever;
    std::erase(held_, &key);
  }
  send_code(down ? key.make_code() : key.break_code());
}

void Keyboard::send_code(const std::vector<std::uint8_t>& code) {
  // A real keyboard holds 16 bytes. This holds more, since a slow design gets its keys in bursts.
  constexpr std::size_t kBufferSize = 256;
  if (!settings_.is_scanning) return;
  if (port_.waiting() < kBufferSize) return port_.send(code);
  board_.warn(part_, "keys are being lost; the keyboard cannot send while its clock is held low");
}

void Keyboard::obey(Ps2Port::Received received, Duration now) {
  if (received.is_sound && received.byte == kResend) return port_.resend();
  port_.clear();
  if (!received.is_sound) {
    board_.warn(part_, "a byte from the chip had even parity, or no stop bit");
    return reply({kResend});
  }
  const std::optional<std::uint8_t> command = std::exchange(open_command_, std::nullopt);
  if (command && received.byte < kSetLamps) return take_argument(*command, received.byte);
  take_command(received.byte, now);
}

void Keyboard::take_command(std::uint8_t command, Duration now) {
  switch (command) {
    case kEcho: return reply({kEcho});
    case kIdentify: return reply({kAcknowledge, 0xAB, 0x83});
    case kSetLamps:
    case kSelectCodeSet:
    case kSetTypematic: open_command_ = command; break;
    case kEnable: settings_.is_scanning = true; break;
    case kDisable: settings_ = {.is_scanning = false}; break;
    case kSetDefaults: settings_ = {}; break;
    case kReset:
      settings_.is_scanning = false;
      lamps_ = 0;
      self_test_end_ = now + 300ms;
      break;
    default:
      if (command > kSetDefaults) break;  // These set the kinds of keys in set 3.
      board_.warn(part_, fmt::format("0x{:02X} is not a keyboard's command", command));
      return reply({kResend});
  }
  reply({kAcknowledge});
}

void Keyboard::take_argument(std::uint8_t command, std::uint8_t argument) {
  constexpr std::uint8_t kCodeSet = 2;
  if (command == kSetLamps) {
    lamps_ = argument;
  } else if (command == kSetTypematic) {
    settings_.typematic = argument;
  } else if (argument == 0) {
    return reply({kAcknowledge, kCodeSet});
  } else if (argument != kCodeSet) {
    board_.warn(part_, fmt::format("this keyboard has scan code set 2, but not set {}", argument));
    return reply({kResend});
  }
  reply({kAcknowledge});
}

}  // namespace gamechip::devices
