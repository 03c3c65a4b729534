#include "devices/hd44780.hpp"

#include <fmt/core.h>

#include <bit>

namespace gamechip::devices {
namespace {

using namespace std::chrono_literals;

/// An instruction is told by its highest set bit; the bits below are its arguments.
enum Instruction : std::uint8_t {
  kClear = 0x01,
  kHome = 0x02,
  kEntryMode = 0x04,
  kDisplayControl = 0x08,
  kShift = 0x10,
  kFunctionSet = 0x20,
  kGlyphAddress = 0x40,
  kTextAddress = 0x80,
};

constexpr Duration kUsualWork = 37us;
constexpr Duration kLongWork = 1520us;
constexpr int kSecondLine = 0x40;
constexpr int kLineLength = 40;

struct StartUpStep {
  std::string_view name;
  std::uint8_t mask;
  std::uint8_t bits;
  Duration work;
};

constexpr std::array kStartUp{
    StartUpStep{"the first 0x30", 0xF0, 0x30, 4100us},
    StartUpStep{"the second 0x30", 0xF0, 0x30, 100us},
    StartUpStep{"the third 0x30", 0xF0, 0x30, kUsualWork},
    StartUpStep{"function set", 0xE0, kFunctionSet, kUsualWork},
    StartUpStep{"display off", 0xFC, kDisplayControl, kUsualWork},
    StartUpStep{"clear", 0xFF, kClear, kLongWork},
    StartUpStep{"entry mode", 0xFC, kEntryMode, kUsualWork},
};
constexpr std::size_t kFunctionSetStep = 3;

bool fits(Hd44780::Write write, const StartUpStep& step) {
  return !write.is_data && (write.byte & step.mask) == step.bits;
}

int wrap(int value, int length) { return (value % length + length) % length; }

}  // namespace

std::string Hd44780::why_within(Duration length, Duration now) const {
  if (now - busy_since_ >= length) return "";
  return fmt::format("a write came {} after {}, which takes {}", format_duration(now - busy_since_),
                     busy_with_, format_duration(length));
}

std::string Hd44780::why_out_of_order(Write write) const {
  if (start_up_step_ == kStartUp.size() || fits(write, kStartUp[start_up_step_])) return "";
  const bool repeats_function_set =
      start_up_step_ == kFunctionSetStep + 1 && fits(write, kStartUp[kFunctionSetStep]);
  if (repeats_function_set) return "";
  return fmt::format("the data sheet's start-up has {} next, not {} 0x{:02X}",
                     kStartUp[start_up_step_].name, write.is_data ? "character" : "instruction",
                     write.byte);
}

void Hd44780::take(Write write, Duration now) {
  if (!write.is_data && write.byte == 0) return;  // No instruction has this code.
  if (!why_out_of_order(write).empty()) start_up_step_ = kStartUp.size();
  const bool was_narrow = narrow_bus_;
  const bool is_long = !write.is_data && write.byte < kEntryMode;
  busy_since_ = now;
  wait_ = work_ = is_long ? kLongWork : kUsualWork;
  busy_with_ = is_long ? "clear or home" : "the last one";
  if (write.is_data) {
    store(write.byte);
  } else {
    execute(write.byte);
  }

  // The function set that narrows the bus is only half a byte, so a whole one must follow it.
  const bool narrowed = narrow_bus_ && !was_narrow;
  if (start_up_step_ < kStartUp.size() && fits(write, kStartUp[start_up_step_]) && !narrowed) {
    wait_ = kStartUp[start_up_step_].work;
    busy_with_ = kStartUp[start_up_step_].name;
    ++start_up_step_;
  }
}

std::uint8_t Hd44780::read(bool is_data, Duration now) const {
  if (is_data) return writing_glyphs_ ? glyphs_.at(address_) : memory_.at(address_);
  return static_cast<std::uint8_t>((now < busy_until() ? 0x80 : 0) | address_);
}

void Hd44780::step_address() { move_cursor(entry_step_); }

std::uint8_t Hd44780::character_at(int line, int column) const {
  if (!display_on_ || (line > 0 && !two_lines_)) return ' ';
  const int length = two_lines_ ? kLineLength : 2 * kLineLength;
  return memory_.at(line * kSecondLine + wrap(column + shift_, length));
}

void Hd44780::store(std::uint8_t character) {
  (writing_glyphs_ ? glyphs_.at(address_) : memory_.at(address_)) = character;
  step_address();
  if (shifts_on_entry_ && !writing_glyphs_) shift_display(entry_step_);
}

void Hd44780::execute(std::uint8_t instruction) {
  const auto bit = [instruction](int index) { return (instruction >> index & 1) != 0; };
  switch (std::bit_floor(instruction)) {
    case kClear:
      memory_.fill(' ');
      entry_step_ = 1;
      [[fallthrough]];
    case kHome:
      address_ = shift_ = 0;
      writing_glyphs_ = false;
      break;
    case kEntryMode:
      entry_step_ = bit(1) ? 1 : -1;
      shifts_on_entry_ = bit(0);
      break;
    case kDisplayControl: display_on_ = bit(2); break;
    case kShift:
      if (bit(3)) {
        shift_display(bit(2) ? -1 : 1);
      } else {
        move_cursor(bit(2) ? 1 : -1);
      }
      break;
    case kFunctionSet:
      narrow_bus_ = !bit(4);
      two_lines_ = bit(3);
      break;
    case kGlyphAddress:
      address_ = instruction - kGlyphAddress;
      writing_glyphs_ = true;
      break;
    case kTextAddress:
      address_ = instruction - kTextAddress;
      writing_glyphs_ = false;
      break;
    default: break;
  }
}

/// The end of each line runs on to the start of the other.
void Hd44780::move_cursor(int step) {
  if (writing_glyphs_) {
    address_ = wrap(address_ + step, static_cast<int>(glyphs_.size()));
    return;
  }
  const int gap = two_lines_ ? kSecondLine - kLineLength : 0;
  const int place = wrap(address_ - (address_ >= kSecondLine ? gap : 0) + step, 2 * kLineLength);
  address_ = place + (place >= kLineLength ? gap : 0);
}

/// A positive step moves the text to the left.
void Hd44780::shift_display(int step) { shift_ = wrap(shift_ + step, 2 * kLineLength); }

}  // namespace gamechip::devices
