// What a script can expect of a device at one moment.
#pragma once

#include <string>
#include <variant>

namespace gamechip::sim {

class Board;

/// Numbers match in any base, and other text in any case.
struct ReadsAs {
  std::string value;
};

/// The text is somewhere in the device's reading, in just that case.
struct Contains {
  std::string text;
};

/// A buzzer sounds this pitch, within 2%.
struct Sounds {
  double hz = 0;
};

/// A screen's pixel has a colour: one of `kColourNames`, or exactly "0xRRGGBB".
struct HasPixel {
  int x = 0;
  int y = 0;
  std::string colour;
};

using Condition = std::variant<ReadsAs, Contains, Sounds, HasPixel>;

struct Observation {
  std::string reading;  ///< What to report if the condition is not met.
  bool is_met = false;
};

Observation observe(const Board& board, const std::string& device, const Condition& condition);

/// The words that follow "expected DEVICE to be".
std::string describe(const Condition& condition);

}  // namespace gamechip::sim
