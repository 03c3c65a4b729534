#include "machines/checkers/camera/lighting.hpp"

#include <algorithm>
#include <cmath>

namespace gamechip::checkers {
namespace {

/// Levels that are added to both sides of a ratio, so that a dark colour does not make it wild.
constexpr double kBrightnessFloor = 4;
constexpr double kTintFloor = 40;

/// How far a bare square is brighter than those around it.
double glare_on(int cell, const Patches& patches) {
  constexpr int kReach = 3;
  std::vector<double> around;
  for (int other = 0; other < kCells; ++other) {
    if (!is_playing(other) && std::abs(cell_at(other).x - cell_at(cell).x) <= kReach &&
        std::abs(cell_at(other).y - cell_at(cell).y) <= kReach)
      around.push_back(brightness(patches[other].colour));
  }
  return std::max(brightness(patches[cell].colour) - median(around), 0.0);
}

}  // namespace

LitBoard::LitBoard(const Patches& seen, const Rgb& white) : patches(seen) {
  const Rgb now = bare_colour(seen);
  const double gain = (brightness(white) + kBrightnessFloor) / (brightness(now) + kBrightnessFloor);
  noise = std::max(gain, 1.0);
  for (Patch& patch : patches) patch.contrast *= gain;
  for (std::size_t i = 0; i < white.size(); ++i) {
    const double correction = gain * (white[i] + kTintFloor) / (gain * now[i] + kTintFloor);
    for (Patch& patch : patches) patch.colour[i] *= correction;
    ceiling[i] = 255 * correction;
  }

  for (int cell = 0; cell < kCells; ++cell) {
    if (is_playing(cell)) continue;
    light[cell] = {.gain = (brightness(patches[cell].colour) + kBrightnessFloor) /
                           (brightness(white) + kBrightnessFloor),
                   .glare = glare_on(cell, patches)};
  }
  for (int cell = 0; cell < kCells; ++cell) {
    if (!is_playing(cell)) continue;
    const std::vector<int> around = neighbours_of(cell);
    double sum = 0;
    double squares = 0;
    for (const int neighbour : around) {
      const double level = std::log(light[neighbour].gain);
      sum += level / static_cast<double>(around.size());
      squares += level * level / static_cast<double>(around.size());
      light[cell].glare = std::max(light[cell].glare, light[neighbour].glare);
    }
    light[cell].gain = std::exp(sum);
    light[cell].spread = std::sqrt(std::max(squares - sum * sum, 0.0));
  }
}

Rgb bare_colour(const Patches& patches) {
  Rgb colour{};
  for (std::size_t i = 0; i < colour.size(); ++i) {
    std::vector<double> levels;
    for (int cell = 0; cell < kCells; ++cell) {
      if (!is_playing(cell)) levels.push_back(patches[cell].colour[i]);
    }
    colour[i] = std::max(median(levels), 0.0);
  }
  return colour;
}

std::vector<int> neighbours_of(int cell) {
  const auto [x, y] = cell_at(cell);
  std::vector<int> cells;
  if (x > 0) cells.push_back(cell - 1);
  if (x < kRows - 1) cells.push_back(cell + 1);
  if (y > 0) cells.push_back(cell - kRows);
  if (y < kRows - 1) cells.push_back(cell + kRows);
  return cells;
}

double brightness(const Rgb& colour) {
  return std::max((colour[0] + colour[1] + colour[2]) / 3, 0.0);
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace gamechip::checkers
