// One line of 16 LED characters, with a font and a memory of its own.
#pragma once

#include <optional>
#include <string>

#include "sim/board.hpp"

namespace gamechip::devices {

/// Pins: `address`, four bits with 0 on the left; `data`, seven bits of ASCII; and `write`, at the
/// end of whose pulse the character is stored. A pulse must last 100 ns, with the address and the
/// data steady; any other is complained of, and dropped.
///
/// The levels are the 16 codes. It reads as its text without the spaces at either end, and a code
/// that is not printable as "?".
class TextDisplay final : public sim::Device {
 public:
  static constexpr int kColumns = 16;
  static constexpr Duration kShortestPulse{100};

  TextDisplay(sim::Board& board, const sim::Part& part);

  Duration update(Duration now) override;
  sim::Look look(Duration now) const override;

 private:
  struct Pulse {
    Duration since{};
    int address = 0;
    int data = 0;
    bool steady = true;
  };

  sim::Board& board_;
  sim::Part part_;
  sim::Signal address_, data_, write_;
  std::optional<Pulse> pulse_;
  std::string codes_ = std::string(kColumns, ' ');
};

}  // namespace gamechip::devices
