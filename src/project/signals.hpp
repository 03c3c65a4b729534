// Ports as their names describe them: `o_VGA_Red_0` and `o_VGA_Red_1` are one signal, "vga red".
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "project/pinout.hpp"

namespace gamechip::project {

struct NamedSignal {
  using Words = std::initializer_list<std::string_view>;

  std::string stem;                ///< The port's name, without its number.
  std::vector<std::string> words;  ///< Of the stem in lower case, without "i", "out" and the like.
  std::string joined;              ///< Those words, run together.
  int number = -1;                 ///< The 2 of `HEX2`.
  bool is_active_low = false;      ///< Its name ends in `_n`, or it is pulled up.
  std::vector<const PortBit*> bits;  ///< The most significant first.

  bool is_input() const { return !bits.front()->is_driven; }
  bool has_word(Words any) const;
  bool contains(Words any) const;
};

/// Numbered ports of one bit become one signal, unless they are clocks.
std::vector<NamedSignal> name_signals(const std::vector<Port>& ports);

/// As gamechip.toml names them: "led[7:4] beep".
std::string spell(const std::vector<const PortBit*>& bits);

}  // namespace gamechip::project
