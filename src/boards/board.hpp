// A real FPGA board: its package pins, its devices and their places. docs/projects/boards.md
// describes the file that holds one.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/wiring.hpp"

namespace gamechip::boards {

/// The FPGAs that share a set of tools.
enum class Family : std::uint8_t { kIce40, kXilinx7, kSpartan, kIntel, kGowin, kTinyTapeout };

/// What a board has on a pin, or what a chip's signal is for.
enum class Kind : std::uint8_t {
  kSwitch,
  kButton,
  kLed,
  kOutput,         ///< The FPGA drives it, as it does a segment or a VGA signal.
  kInput,          ///< The board drives it, as it does an oscillator's pin or a UART's rx.
  kBidirectional,  ///< Either side drives it, as on PS/2.
  kHeader,         ///< It is free for any signal.
  kOther,          ///< It goes to a part that is not simulated, such as SDRAM.
};

constexpr bool is_contact(Kind kind) { return kind == Kind::kSwitch || kind == Kind::kButton; }
constexpr bool is_input(Kind kind) { return is_contact(kind) || kind == Kind::kInput; }
constexpr bool is_output(Kind kind) { return kind == Kind::kLed || kind == Kind::kOutput; }

struct Pin {
  std::string label;  ///< As on the board: "SW3", "J2.17".
  std::string ball;   ///< The package's name for the pin, in upper case: "W5", "35".
  Kind kind = Kind::kHeader;
  /// The part, header or other group that the pin belongs to: "DISPLAY", "JA", "SDRAM".
  std::string group;
  bool active_low = false;
  bool rests_high = false;  ///< The level while nothing drives the pin.
  std::string standard;     ///< The I/O standard, as the vendor's tool names it.
  /// What to wire to a pin that has a kind, but no such part on the board. `synth` uses it last.
  std::string wire;

  /// The pin's port in a top module: "SW3", "J2_17". No name inside a chip is in upper case.
  std::string port() const;
};

inline constexpr std::string_view kOscillatorGroup = "oscillator";

struct Oscillator {
  Pin pin;
  std::int64_t hz = 0;
  bool on_pll_pad = false;  ///< Whether the pin is the one that belongs to an iCE40's PLL.
};

/// The labels of the pins that signals are to have, by the signals' names.
using Places = std::map<std::string, std::vector<std::string>>;

struct Board {
  std::string name;  ///< As `--board` takes it.
  std::string title;
  std::vector<std::string> aliases;

  Family family = Family::kIce40;
  std::string device;   ///< "xc7a35t".
  std::string package;  ///< With the speed grade, if the tools need one: "cpg236-1".
  /// The device of each model that differs in nothing else, by the model's name.
  std::map<std::string, std::string> variants;
  std::string flash;  ///< The command that takes an iCE40's bitstream.
  std::vector<std::string> notes;

  std::vector<Oscillator> oscillators;  ///< There is at least one, and the first is the main one.
  std::vector<Pin> pins;                ///< All but the oscillators'.
  /// The `chip_pin` of each wire lists pins' labels; see pins_of(). A part may be plugged into a
  /// header, and then its pins are still of the kind kHeader.
  sim::Wiring wiring;
  std::map<std::string, Places, std::less<>> places;  ///< For `synth`, by machine.

  /// These look among the oscillators too, and give null if the board has no such pin.
  const Pin* find(std::string_view label) const;
  const Pin* at_ball(std::string_view ball) const;

  /// The pins of one of `wiring`'s wires, from the highest bit. If the wire has a pin for each
  /// element of its part, they are in the order of the elements.
  std::vector<const Pin*> pins_of(const sim::Wire& wire) const;
};

/// The boards of rtl/boards, in the order of their names.
const std::vector<Board>& built_in_boards();

/// By its name, an alias or a variant, in any case and with or without hyphens. Throws InputError.
Board find_built_in_board(const std::string& name);

/// A built-in board, or else the board in a file. Throws InputError.
Board find_board(const std::string& name_or_path, std::istream& standard_input);

}  // namespace gamechip::boards
