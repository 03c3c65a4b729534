#include "devices/terminal.hpp"

#include <array>
#include <utility>

#include "devices/pins.hpp"
#include "devices/ps2/scan_codes.hpp"
#include "support/error.hpp"

namespace gamechip::devices {
namespace {

/// What a VT100 sends for a key. Throws InputError.
std::string_view bytes_for_key(std::string_view name) {
  constexpr auto kSequences =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"ArrowUp", "\x1b[A"},
                                                                    {"ArrowDown", "\x1b[B"},
                                                                    {"ArrowRight", "\x1b[C"},
                                                                    {"ArrowLeft", "\x1b[D"},
                                                                    {"Delete", "\x7f"}});
  const KeyboardKey& key = key_named(name);
  for (const auto& [each, sequence] : kSequences) {
    if (each == key.name) return sequence;
  }
  if (key.characters.empty()) throw InputError("a terminal sends nothing for {}", key.name);
  return key.characters.substr(0, 1);
}

}  // namespace

Terminal::Terminal(sim::Board& board, const sim::Part& part)
    : board_(board),
      part_(part),
      tx_(connect_if_wired(board, part, "tx", 1)),
      rx_(connect_if_wired(board, part, "rx", 1)) {
  if (part.baud != 0) receiver_.set_baud(part.baud);
}

Duration Terminal::update(Duration now) {
  const UartReceiver::Received received = receiver_.update(tx_.high(), now);
  if (!received.fault.empty()) board_.warn(part_, received.fault);
  for (const char byte : received.bytes) {
    screen_.put(byte);
    text_.reset();
  }
  rx_.set(transmitter_.update(receiver_.baud().value_or(part_.likely_baud), now));
  return std::min(receiver_.next_event(), transmitter_.next_event());
}

sim::Look Terminal::look(Duration /*now*/) const {
  if (!text_) text_ = screen_.text();
  return {.text = *text_};
}

void Terminal::key(std::string_view name, bool down, Duration now) {
  const std::string_view bytes = bytes_for_key(name);
  if (down) type(bytes, now);
}

void Terminal::type(std::string_view text, Duration /*now*/) {
  require_room_to_type(transmitter_.waiting() + text.size());
  transmitter_.send(text);
}

void Terminal::check_key(std::string_view name) const { bytes_for_key(name); }

}  // namespace gamechip::devices
