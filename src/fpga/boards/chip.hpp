// What a chip needs of a board, from rtl/<machine>/chip.toml. docs/hardware/fpga.md gives the
// format.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "boards/board.hpp"

namespace gamechip::fpga {

using boards::Board;
using boards::Family;
using boards::Kind;
using boards::Pin;

/// The clock whose frequency the parameter CLK_HZ gives.
inline constexpr const char* kSystemClock = "clk";

/// Whole numbers by name: the values of a module's parameters, or clocks in Hz.
using Numbers = std::map<std::string, std::int64_t>;

/// A port, or some bits of one, that serve one purpose.
struct Signal {
  std::string name;  ///< "done_n", "sw[7:4]".
  std::string port;
  bool is_bus = false;
  int high = 0;
  int low = 0;

  Kind kind = Kind::kOutput;
  std::vector<std::string> does;  ///< For all of it, or for each bit from the highest.
  std::vector<std::string> at;    ///< Its pins on a trainer board, from the highest bit.
  bool optional = false;          ///< The game can be played without it.
  /// On a row of buttons, its highest bit goes on the right and not on the left.
  bool from_right = false;
  /// It is an optional output that another board has a part for, and is not worth wiring by hand.
  bool stays_off_headers = false;
  std::string drive;  ///< The port that turns a bidirectional one outward.
  Numbers when;       ///< The chip uses it only with these values of its parameters.

  std::size_t width() const { return high - low + 1; }
  bool active_low() const { return port.ends_with("_n"); }
  /// "[7]" for the first bit of "sw[7:4]", and nothing for a single wire.
  std::string subscript(std::size_t nth) const;
};

/// A signal with only its name and its bits, from a text such as "sw[7:4]".
std::optional<Signal> parse_signal_name(std::string_view name);

/// One way to put a chip on a board.
struct Layout {
  Numbers clocks;
  bool system_clock_is_fixed = false;  ///< As a pixel clock is.
  std::vector<Signal> signals;         ///< Those that go to pins.
  std::string adapter;                 ///< A module that stands beside the chip, if any.
  std::vector<Signal> absorbed;        ///< The chip's signals that go only to the adapter.
  std::vector<Signal> unused;          ///< Those that the chip's parameters leave out.
  std::string glue;  ///< Lines of the top module that fit the signals to the board's own parts.
  bool has_static_digits = false;  ///< Whether the glue needs that module.
};

struct Chip {
  struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;
  };

  std::string name;
  Numbers core;                             ///< What leaves only the report's features.
  std::map<std::string, Range> parameters;  ///< Those that a user may set.
  std::map<std::string, Numbers> players;   ///< The built-in players that parameters put in.

  Layout plain;
  /// For a board with switches, buttons, digits and VGA; see trainer.hpp.
  Layout trainer;

  /// The parameters from a user's NAME and VALUE, in any case. Throws InputError.
  Numbers parse_parameters(const std::map<std::string, std::string>& given) const;
};

/// The machines that have a chip.toml.
std::vector<std::string> chip_names();

/// With the signals that it has under these parameters. Throws InputError.
Chip find_chip(std::string_view machine, const Numbers& parameters = {});

}  // namespace gamechip::fpga
