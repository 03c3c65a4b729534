// Which pixels the camera's block is to measure, and its model. See checkers_camera.sv.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "machines/checkers/camera/perspective.hpp"
#include "machines/checkers/link/chip_board.hpp"
#include "sim/picture.hpp"

namespace gamechip::checkers {

/// The block measures the 32 playing squares, and for the light that falls on them the other 32.
/// It numbers them all row by row from the far left.
inline constexpr int kCells = kRows * kRows;
constexpr Cell cell_at(int number) { return {number % kRows, number / kRows}; }
constexpr int number_of(Cell cell) { return kRows * cell.y + cell.x; }
constexpr bool is_playing(int number) { return (number % kRows + number / kRows) % 2 == 1; }

/// What the block gives: four words for each square.
using CameraSums = std::array<std::uint16_t, 4 * kCells>;

/// The middle of one square, in levels from 0 to 255.
struct Patch {
  std::array<double, 3> colour{};  ///< The mean red, green and blue.
  double contrast = 0;             ///< From its darkest pixel to its brightest.
};
using Patches = std::array<Patch, kCells>;

class SampleList {
 public:
  /// For pictures that a camera can give. Throws InputError if a square is outside them, or tiny.
  SampleList(const Perspective& perspective, int width, int height);

  /// As the block takes it.
  const std::vector<std::uint16_t>& words() const { return words_; }
  /// The model: what the block gives for the picture whose pixels these are.
  CameraSums measure(const std::function<sim::Colour(int x, int y)>& pixel) const;
  Patches patches(const CameraSums& sums) const;

 private:
  int pairs_in_row_;
  int pairs_;
  std::vector<std::uint16_t> words_;
  std::array<int, kCells> counts_{};
};

}  // namespace gamechip::checkers
