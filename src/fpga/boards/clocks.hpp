// Making a chip's clocks from a board's oscillator.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fpga/boards/chip.hpp"

namespace gamechip::fpga {

/// It gives oscillator * multiply / (divide * divide_after).
struct Pll {
  int divide = 1;
  int multiply = 1;
  int divide_after = 1;
};

struct Clock {
  std::string name;          ///< The chip's port.
  std::int64_t true_hz = 0;  ///< What the chip was designed for.
  std::int64_t hz = 0;       ///< What it gets.
  std::optional<Pll> pll;    ///< Without one, it is the oscillator.
  std::optional<double> fmax_mhz;

  /// Within 1%. Monitors take that of a pixel clock: 25 MHz in place of 25.175 is usual.
  bool is_near_true() const;
  /// What timing must meet. For a clock that is just below the true one, it is the true one.
  double required_mhz() const;
  /// At least 1 if timing is met; 0 if it has not been timed.
  double margin() const { return fmax_mhz.value_or(0) / required_mhz(); }
};

constexpr double in_mhz(std::int64_t hz) { return static_cast<double>(hz) / 1e6; }
constexpr double period_ns(std::int64_t hz) { return 1e9 / static_cast<double>(hz); }

/// How many PLLs the FPGA has, up to the two that a chip may need.
int count_plls(const Board& board);

/// The nearest that the board can come to `wanted_hz`.
Clock make_clock(const Board& board, std::string name, std::int64_t true_hz,
                 std::int64_t wanted_hz);

}  // namespace gamechip::fpga
