// The colours of one board and its pieces, and which of them a square may be showing.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "machines/checkers/camera/lighting.hpp"

namespace gamechip::checkers {

/// All that a camera can tell of a square. A king looks like a man.
enum class Holds : std::uint8_t { kNothing, kNearPiece, kFarPiece };
inline constexpr std::array kAllHoldings{Holds::kNothing, Holds::kNearPiece, Holds::kFarPiece};

/// By the numbers of the squares, as in SampleList. The near pieces are the person's.
using Arrangement = std::array<Holds, kCells>;
Arrangement arrangement_of(const Position& position, Seat person);

/// How well each of the three explains one square.
struct Likelihoods {
  std::array<double, 3> misfits{};  ///< Squared distances, in standard deviations.
  std::array<double, 3> costs{};    ///< Minus twice the logarithm of each likelihood.

  Holds best() const;
  /// Whether it looks enough like that, and not far more like something else.
  bool allows(Holds holds) const;
};

class Palette {
 public:
  /// From a picture whose arrangement is known. What that has none of stays unknown.
  Palette(const Patches& patches, const Arrangement& arrangement,
          std::optional<int> cell_to_ignore = {});

  const Rgb& white() const { return white_; }
  LitBoard light(const Patches& patches) const { return {patches, white_}; }
  /// `glare` is any that is known to lie on the square, besides what the squares around it show.
  Likelihoods read(const LitBoard& board, int cell, double glare = 0) const;
  /// The levels of white on a square that is known to hold that.
  double glare_on(const LitBoard& board, int cell, Holds holds) const;
  /// Whether the two look different enough to be told apart.
  bool tells_apart(Holds one, Holds other, double noise = 1) const;
  /// Whether a square looks more like an empty one in a small shadow than like that piece.
  bool is_rather_shade(const LitBoard& board, int cell, Holds piece, double glare) const;
  /// Whether a square looks like some mixture of that piece and another colour.
  bool is_mixture(const LitBoard& board, int cell, Holds piece, const Rgb& other) const;

 private:
  struct Shade {
    Patch usual;
    double scatter = 0;  // Of each channel, from one square to the next.
    double contrast_scatter = 0;
  };

  Likelihoods read(const Patch& patch, const Light& light, double noise = 1,
                   const Rgb& ceiling = {255, 255, 255}) const;

  Rgb white_;
  std::array<std::optional<Shade>, 3> shades_;
};

/// The squared distance of a colour from a usual one, in standard deviations, if the light on it
/// may be stronger or weaker by `spread` and have `glare` added.
double colour_misfit(const Rgb& seen, const Rgb& usual, const Light& light, double scatter);

}  // namespace gamechip::checkers
