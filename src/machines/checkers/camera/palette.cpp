#include "machines/checkers/camera/palette.hpp"

#include <algorithm>
#include <cmath>

namespace gamechip::checkers {
namespace {

constexpr double kWorstMisfit = 30;
constexpr double kCostMargin = 8;
constexpr double kUnknownCost = 1e9;

/// The standard deviations that every square is allowed, however even the first picture was.
constexpr double kLeastScatter = 3;          // In levels.
constexpr double kLeastContrastScatter = 8;  // In levels.
constexpr double kLeastSpread = 0.07;        // Of the light's strength.
constexpr double kLeastTint = 0.03;          // Of each channel's own strength.
constexpr double kUncovered = 0.08;          // Of the square, by a piece that is off centre.

/// A normal distribution of colours, whose variance is built up along one direction at a time.
class Cloud {
 public:
  explicit Cloud(double scatter) : log_determinant_(6 * std::log(scatter)) {
    for (std::size_t i = 0; i < 3; ++i) inverse_[i][i] = 1 / (scatter * scatter);
  }

  /// By the Sherman-Morrison formula.
  void widen(Rgb direction, double deviation) {
    for (double& level : direction) level *= deviation;
    const Rgb along = times(direction);
    const double growth = 1 + dot(direction, along);
    for (std::size_t i = 0; i < 3; ++i) {
      for (std::size_t j = 0; j < 3; ++j) inverse_[i][j] -= along[i] * along[j] / growth;
    }
    log_determinant_ += std::log(growth);
  }

  double misfit(const Rgb& error) const { return dot(error, times(error)); }
  double log_determinant() const { return log_determinant_; }

 private:
  static double dot(const Rgb& a, const Rgb& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
  Rgb times(const Rgb& v) const {
    return {dot(inverse_[0], v), dot(inverse_[1], v), dot(inverse_[2], v)};
  }

  std::array<Rgb, 3> inverse_{};
  double log_determinant_;
};

Rgb scaled(Rgb colour, double gain) {
  for (double& level : colour) level *= gain;
  return colour;
}

Rgb minus(const Rgb& a, const Rgb& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }

Cloud cloud_round(const Rgb& lit, const Light& light, double scatter) {
  Cloud cloud(scatter);
  cloud.widen(lit, std::hypot(kLeastSpread, light.spread));
  cloud.widen({1, 1, 1}, light.glare);
  for (const Rgb& channel : {Rgb{lit[0], 0, 0}, Rgb{0, lit[1], 0}, Rgb{0, 0, lit[2]}})
    cloud.widen(channel, kLeastTint);
  return cloud;
}

/// The standard deviation that the median of these errors implies. A few wild ones do not matter.
double deviation_of(std::vector<double> errors) {
  for (double& error : errors) error = std::abs(error);
  return 1.48 * median(errors);
}

}  // namespace

Arrangement arrangement_of(const Position& position, Seat person) {
  Arrangement arrangement{};
  for (Square square = 1; square <= kSquares; ++square) {
    if (const std::optional<Piece> piece = position.at(square))
      arrangement[number_of(cell_of(square, person))] =
          piece->side == person ? Holds::kNearPiece : Holds::kFarPiece;
  }
  return arrangement;
}

Holds Likelihoods::best() const {
  return static_cast<Holds>(std::ranges::min_element(costs) - costs.begin());
}

bool Likelihoods::allows(Holds holds) const {
  const auto index = static_cast<std::size_t>(holds);
  return misfits[index] <= kWorstMisfit && costs[index] <= std::ranges::min(costs) + kCostMargin;
}

Palette::Palette(const Patches& patches, const Arrangement& arrangement,
                 std::optional<int> cell_to_ignore)
    : white_(bare_colour(patches)) {
  const LitBoard board = light(patches);
  for (const Holds holds : kAllHoldings) {
    std::vector<Patch> examples;
    for (int cell = 0; cell < kCells; ++cell) {
      if (!is_playing(cell) || arrangement[cell] != holds || cell == cell_to_ignore) continue;
      const double gain = board.light[cell].gain;
      examples.push_back(
          {scaled(board.patches[cell].colour, 1 / gain), board.patches[cell].contrast});
    }
    if (examples.empty()) continue;

    const auto each = [&](const auto& measure) {
      std::vector<double> values;
      values.reserve(examples.size());
      for (const Patch& example : examples) values.push_back(measure(example));
      return values;
    };
    Shade shade;
    Patch& usual = shade.usual;
    for (std::size_t i = 0; i < 3; ++i)
      usual.colour[i] = median(each([&](const Patch& patch) { return patch.colour[i]; }));
    usual.contrast = median(each([](const Patch& patch) { return patch.contrast; }));
    // Brightness has its own allowance, so this counts only what that does not explain.
    shade.scatter = median(each([&](const Patch& patch) {
      return std::sqrt(colour_misfit(patch.colour, usual.colour, {}, kLeastScatter)) *
             kLeastScatter;
    }));
    shade.contrast_scatter =
        deviation_of(each([&](const Patch& patch) { return patch.contrast - usual.contrast; }));
    shades_[static_cast<std::size_t>(holds)] = shade;
  }
}

Likelihoods Palette::read(const LitBoard& board, int cell, double glare) const {
  Light light = board.light[cell];
  light.glare = std::max(light.glare, glare);
  return read(board.patches[cell], light, board.noise, board.ceiling);
}

double Palette::glare_on(const LitBoard& board, int cell, Holds holds) const {
  const std::optional<Shade>& shade = shades_[static_cast<std::size_t>(holds)];
  if (!shade) return 0;
  const Rgb lit = scaled(shade->usual.colour, board.light[cell].gain);
  return brightness(minus(board.patches[cell].colour, lit));
}

Likelihoods Palette::read(const Patch& patch, const Light& light, double noise,
                          const Rgb& ceiling) const {
  Likelihoods likelihoods;
  for (std::size_t i = 0; i < shades_.size(); ++i) {
    likelihoods.misfits[i] = likelihoods.costs[i] = kUnknownCost;
    if (!shades_[i]) continue;
    const auto& [usual, scatter, contrast_scatter] = *shades_[i];
    Rgb lit = scaled(usual.colour, light.gain);
    for (std::size_t channel = 0; channel < 3; ++channel)
      lit[channel] = std::min(lit[channel], ceiling[channel]);
    Cloud cloud = cloud_round(lit, light, std::hypot(kLeastScatter * noise, scatter));
    const double edge = 2 * light.spread * brightness(lit) + light.glare;
    if (shades_[0]) {
      const Rgb to_square = minus(scaled(shades_[0]->usual.colour, light.gain), lit);
      cloud.widen(to_square, kUncovered);
    }
    likelihoods.misfits[i] = cloud.misfit(minus(patch.colour, lit));

    // Contrast can tell a black piece from a black square, but any edge adds to it. So it only
    // tips the balance.
    const double allowed = std::hypot(kLeastContrastScatter * noise, contrast_scatter, edge);
    const double excess = std::pow((patch.contrast - usual.contrast) / allowed, 2);
    likelihoods.costs[i] = likelihoods.misfits[i] + cloud.log_determinant() +
                           3 * std::log1p(excess / 2) + 2 * std::log(allowed);
  }
  return likelihoods;
}

bool Palette::tells_apart(Holds one, Holds other, double noise) const {
  const auto& first = shades_[static_cast<std::size_t>(one)];
  const auto& second = shades_[static_cast<std::size_t>(other)];
  return first && second &&
         (!read(first->usual, {}, noise).allows(other) ||
          !read(second->usual, {}, noise).allows(one));
}

bool Palette::is_rather_shade(const LitBoard& board, int cell, Holds piece, double glare) const {
  constexpr double kShadowSpread = 0.35;
  constexpr double kMargin = 4;
  Light light = board.light[cell];
  light.spread = std::max(light.spread, kShadowSpread);
  const double as_piece = read(board, cell, glare).misfits[static_cast<std::size_t>(piece)];
  return read(board.patches[cell], light, board.noise, board.ceiling).misfits[0] + kMargin <
         as_piece;
}

bool Palette::is_mixture(const LitBoard& board, int cell, Holds piece, const Rgb& other) const {
  const std::optional<Shade>& shade = shades_[static_cast<std::size_t>(piece)];
  if (!shade) return false;
  Cloud cloud = cloud_round(other, {.spread = 0.2}, 2 * kLeastScatter * board.noise);
  cloud.widen(minus(shade->usual.colour, other), 0.4);
  return cloud.misfit(minus(board.patches[cell].colour, other)) <= kWorstMisfit / 2;
}

double colour_misfit(const Rgb& seen, const Rgb& usual, const Light& light, double scatter) {
  const Rgb lit = scaled(usual, light.gain);
  return cloud_round(lit, light, scatter).misfit(minus(seen, lit));
}

}  // namespace gamechip::checkers
