// Stands in for the chip's digit source, where a game is to have a given code or given digits.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/ppm/rules.hpp"
#include "sim/board.hpp"

namespace gamechip::ppm {

/// What is given holds for one game. Past that, digits and codes come from the seed if there is
/// one, and otherwise from the chip's own source.
class Dealer final : public sim::Component {
 public:
  Dealer(sim::Board& board, std::optional<std::uint64_t> seed);

  /// Before the game starts.
  void give(std::optional<Code> code, std::vector<std::uint8_t> digits);

  /// The digit that the chip will draw next. Asking settles it, if it was still open.
  std::uint8_t next_digit();

  Duration update(Duration now) override;
  bool wants_clock() const override { return grd_.high(); }
  void clock() override;

 private:
  sim::Signal grd_, reset_, clear_, random_digit_;
  sim::Signal digit_is_given_, given_digit_, code_is_given_, given_code_;
  std::optional<Random> random_;
  std::optional<Code> code_;
  std::vector<std::uint8_t> digits_;
  std::size_t drawn_ = 0;
  bool in_game_ = false;
};

}  // namespace gamechip::ppm
