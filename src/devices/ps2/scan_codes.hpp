// The keys of a US keyboard, and their codes in scan code set 2.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gamechip::devices {

struct KeyboardKey {
  std::string_view name;        ///< As browsers have it: "KeyA", "ArrowUp".
  std::uint16_t code = 0;       ///< The high byte is 0xE0 for an extended key.
  std::string_view characters;  ///< What it types alone, and then with Shift.

  std::vector<std::uint8_t> make_code() const;
  /// Empty for Pause, which has none.
  std::vector<std::uint8_t> break_code() const;
};

/// Finds a key by its name in any case, with or without "Key", "Digit" or "Arrow" before it.
/// Throws InputError.
const KeyboardKey& key_named(std::string_view name);

struct Keystroke {
  const KeyboardKey* key = nullptr;
  bool is_shifted = false;
};

/// Throws InputError if no key types that character.
Keystroke keystroke_for(char character);

}  // namespace gamechip::devices
