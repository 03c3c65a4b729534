// Ports as their names describe them: `o_VGA_Red_0` and `o_VGA_Red_1` are one signal, "vga red".
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "project/pinout.hpp"

namespace gamechip::project {

using Bits = std::vector<const PortBit*>;

struct PortName {
  using Words = std::initializer_list<std::string_view>;

  std::string stem;                ///< The name without its number.
  std::vector<std::string> words;  ///< Of the stem in lower case, without "i", "out" and the like.
  std::string joined;              ///< Those words, run together.
  int number = -1;                 ///< The 2 of `HEX2`.
  bool is_active_low = false;      ///< It says so, as `rst_n` does.

  bool has_word(Words any) const;
  bool contains(Words any) const;
  bool is_reset() const { return contains({"reset"}) || has_word({"rst", "rstn", "nrst", "clr"}); }
};

PortName name_of(const std::string& port);

/// An input that is pulled up is active low too.
struct NamedSignal : PortName {
  Bits bits;  ///< The most significant first.

  bool is_input() const { return bits.front()->is_input(); }
};

/// Numbered ports of one bit become one signal, unless they are clocks. An output's bit that has a
/// caption is a signal of that name as well.
std::vector<NamedSignal> name_signals(const std::vector<Port>& ports);

/// As gamechip.toml names them: "led[7:4] beep".
std::string spell(const Bits& bits);

}  // namespace gamechip::project
