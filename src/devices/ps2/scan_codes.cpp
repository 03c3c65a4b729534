#include "devices/ps2/scan_codes.hpp"

#include <array>
#include <string>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::devices {
namespace {

constexpr std::uint8_t kExtended = 0xE0;
constexpr std::uint8_t kBreak = 0xF0;
// These two keys have longer sequences.
constexpr std::uint16_t kPrintScreen = 0xE07C;
constexpr std::uint16_t kPause = 0xE114;

// clang-format off
constexpr auto kKeyboardKeys = std::to_array<KeyboardKey>({
    {"KeyA", 0x1C, "aA"}, {"KeyB", 0x32, "bB"}, {"KeyC", 0x21, "cC"}, {"KeyD", 0x23, "dD"},
    {"KeyE", 0x24, "eE"}, {"KeyF", 0x2B, "fF"}, {"KeyG", 0x34, "gG"}, {"KeyH", 0x33, "hH"},
    {"KeyI", 0x43, "iI"}, {"KeyJ", 0x3B, "jJ"}, {"KeyK", 0x42, "kK"}, {"KeyL", 0x4B, "lL"},
    {"KeyM", 0x3A, "mM"}, {"KeyN", 0x31, "nN"}, {"KeyO", 0x44, "oO"}, {"KeyP", 0x4D, "pP"},
    {"KeyQ", 0x15, "qQ"}, {"KeyR", 0x2D, "rR"}, {"KeyS", 0x1B, "sS"}, {"KeyT", 0x2C, "tT"},
    {"KeyU", 0x3C, "uU"}, {"KeyV", 0x2A, "vV"}, {"KeyW", 0x1D, "wW"}, {"KeyX", 0x22, "xX"},
    {"KeyY", 0x35, "yY"}, {"KeyZ", 0x1A, "zZ"}, {"Digit1", 0x16, "1!"}, {"Digit2", 0x1E, "2@"},
    {"Digit3", 0x26, "3#"}, {"Digit4", 0x25, "4$"}, {"Digit5", 0x2E, "5%"}, {"Digit6", 0x36, "6^"},
    {"Digit7", 0x3D, "7&"}, {"Digit8", 0x3E, "8*"}, {"Digit9", 0x46, "9("}, {"Digit0", 0x45, "0)"},
    {"Backquote", 0x0E, "`~"}, {"Minus", 0x4E, "-_"}, {"Equal", 0x55, "=+"},
    {"BracketLeft", 0x54, "[{"}, {"BracketRight", 0x5B, "]}"}, {"Backslash", 0x5D, "\\|"},
    {"Semicolon", 0x4C, ";:"}, {"Quote", 0x52, "'\""}, {"Comma", 0x41, ",<"},
    {"Period", 0x49, ".>"}, {"Slash", 0x4A, "/?"}, {"Space", 0x29, " "}, {"Enter", 0x5A, "\r"},
    {"Tab", 0x0D, "\t"}, {"Backspace", 0x66, "\b"}, {"Escape", 0x76, "\x1b"},
    {"IntlBackslash", 0x61}, {"CapsLock", 0x58}, {"NumLock", 0x77}, {"ScrollLock", 0x7E},
    {"ShiftLeft", 0x12}, {"ShiftRight", 0x59}, {"ControlLeft", 0x14}, {"ControlRight", 0xE014},
    {"AltLeft", 0x11}, {"AltRight", 0xE011}, {"MetaLeft", 0xE01F}, {"MetaRight", 0xE027},
    {"ContextMenu", 0xE02F}, {"ArrowUp", 0xE075}, {"ArrowDown", 0xE072}, {"ArrowLeft", 0xE06B},
    {"ArrowRight", 0xE074}, {"Insert", 0xE070}, {"Delete", 0xE071}, {"Home", 0xE06C},
    {"End", 0xE069}, {"PageUp", 0xE07D}, {"PageDown", 0xE07A}, {"F1", 0x05}, {"F2", 0x06},
    {"F3", 0x04}, {"F4", 0x0C}, {"F5", 0x03}, {"F6", 0x0B}, {"F7", 0x83}, {"F8", 0x0A},
    {"F9", 0x01}, {"F10", 0x09}, {"F11", 0x78}, {"F12", 0x07}, {"Numpad0", 0x70}, {"Numpad1", 0x69},
    {"Numpad2", 0x72}, {"Numpad3", 0x7A}, {"Numpad4", 0x6B}, {"Numpad5", 0x73}, {"Numpad6", 0x74},
    {"Numpad7", 0x6C}, {"Numpad8", 0x75}, {"Numpad9", 0x7D}, {"NumpadDecimal", 0x71},
    {"NumpadAdd", 0x79}, {"NumpadSubtract", 0x7B}, {"NumpadMultiply", 0x7C},
    {"NumpadDivide", 0xE04A}, {"NumpadEnter", 0xE05A}, {"PrintScreen", kPrintScreen},
    {"Pause", kPause},
});
// clang-format on

}  // namespace

std::vector<std::uint8_t> KeyboardKey::make_code() const {
  if (code == kPause) return {0xE1, 0x14, 0x77, 0xE1, kBreak, 0x14, kBreak, 0x77};
  if (code == kPrintScreen) return {kExtended, 0x12, kExtended, 0x7C};
  const auto last = static_cast<std::uint8_t>(code);
  if (code != last) return {kExtended, last};
  return {last};
}

std::vector<std::uint8_t> KeyboardKey::break_code() const {
  if (code == kPause) return {};
  if (code == kPrintScreen) return {kExtended, kBreak, 0x7C, kExtended, kBreak, 0x12};
  const auto last = static_cast<std::uint8_t>(code);
  if (code != last) return {kExtended, kBreak, last};
  return {kBreak, last};
}

const KeyboardKey& key_named(std::string_view name) {
  std::vector<std::string> names;
  for (const KeyboardKey& key : kKeyboardKeys) {
    for (const std::string_view prefix : {"", "Key", "Digit", "Arrow"}) {
      if (key.name.starts_with(prefix) && equal_ignoring_case(key.name.substr(prefix.size()), name))
        return key;
    }
    names.emplace_back(key.name);
  }
  throw InputError("{}", unknown_name("key", name, names));
}

Keystroke keystroke_for(char character) {
  for (const KeyboardKey& key : kKeyboardKeys) {
    const std::size_t place = key.characters.find(character == '\n' ? '\r' : character);
    if (place != std::string_view::npos) return {&key, place == 1};
  }
  throw InputError("a US keyboard has no key for the byte 0x{:02X}",
                   static_cast<std::uint8_t>(character));
}

}  // namespace gamechip::devices
