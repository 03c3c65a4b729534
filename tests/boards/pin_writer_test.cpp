#include "boards/pin_writer.hpp"

#include <gtest/gtest.h>

#include "boards/pin_file.hpp"
#include "support/random.hpp"

namespace gamechip::boards {
namespace {

/// Some of the board's pins, as single ports and bits of buses. Some on headers are pulled up.
std::vector<PlacedBit> random_bits(const Board& board, Random& random) {
  std::vector<PlacedBit> bits;
  for (const Pin& pin : board.pins) {
    if (random.below(3) > 0) continue;
    const bool is_bus = random.below(2) == 0;
    bits.push_back({.port = is_bus ? "Bus" : "port_" + std::to_string(bits.size()),
                    .index = is_bus ? std::optional(bits.size()) : std::nullopt,
                    .pin = pin,
                    .pulled_up = pin.kind == Kind::kHeader && random.below(2) == 0});
  }
  return bits;
}

TEST(PinWriter, WhatIsWrittenForAnyBoardIsReadBackTheSame) {
  Random random(21);
  for (const Board& board : built_in_boards()) {
    if (board.family == Family::kTinyTapeout) continue;
    SCOPED_TRACE(board.name);
    const std::vector<PlacedBit> bits = random_bits(board, random);
    const std::string name = "pins" + std::string(pin_file_extension(board));
    const PinFile file = parse_pin_file(write_pins(board, bits), pin_format_of(name).value(), name);

    EXPECT_TRUE(file.warnings.empty());
    ASSERT_EQ(file.assignments.size(), bits.size());
    for (std::size_t i = 0; i < bits.size(); ++i) {
      const Assignment& read = file.assignments[i];
      EXPECT_EQ(read.port, bits[i].port);
      EXPECT_EQ(read.index.value_or(-1), bits[i].index ? static_cast<int>(i) : -1);
      EXPECT_EQ(read.ball, bits[i].pin.ball);
      EXPECT_EQ(read.pull == Pull::kUp, bits[i].pulled_up || board.family == Family::kGowin);
    }
  }
}

}  // namespace
}  // namespace gamechip::boards
