#include <algorithm>
#include <bit>

#include "games/mastermind/kernels.hpp"

namespace gamechip::mastermind {
namespace {

void scalar_score(int pegs, const GuessTile& guesses, std::span<const Code> secrets,
                  ByteLanes* hints, std::size_t stride) {
  const Rules rules{.pegs = pegs};
  for (std::size_t lane = 0; lane < kTileWidth; ++lane) {
    Code guess;
    for (int peg = pegs - 1; peg >= 0; --peg)
      guess = guess.followed_by(guesses.digit_at[peg][lane]);
    for (std::size_t i = 0; i < secrets.size(); ++i) {
      hints[i * stride][lane] = static_cast<std::uint8_t>(rules.score(guess, secrets[i]).index());
    }
  }
}

int scalar_count_parts(int /*hint_count*/, HintRows rows, std::span<ByteLanes> parts) {
  int most = 0;
  for (std::size_t tile = 0; tile < parts.size(); ++tile) {
    for (std::size_t lane = 0; lane < kTileWidth; ++lane) {
      std::uint64_t seen = 0;
      for (const ByteLanes* row : rows) seen |= std::uint64_t{1} << row[tile][lane];
      parts[tile][lane] = static_cast<std::uint8_t>(std::popcount(seen));
      most = std::max(most, std::popcount(seen));
    }
  }
  return most;
}

void scalar_measure_parts(int hint_count, HintRows rows, std::size_t tile,
                          PartSizes<std::uint8_t>& sizes) {
  std::fill_n(sizes.begin(), hint_count, ByteLanes{});
  for (const ByteLanes* row : rows) {
    for (std::size_t lane = 0; lane < kTileWidth; ++lane) ++sizes[row[tile][lane]][lane];
  }
}

}  // namespace

const Kernels& scalar_kernels() {
  static constexpr Kernels kScalar{scalar_score, scalar_count_parts, scalar_measure_parts};
  return kScalar;
}

std::vector<GuessTile> make_tiles(const Rules& rules, std::span<const Code> guesses) {
  std::vector<GuessTile> tiles((guesses.size() + kTileWidth - 1) / kTileWidth);
  for (std::size_t i = 0; i < tiles.size() * kTileWidth; ++i) {
    const Code guess = guesses[std::min(i, guesses.size() - 1)];
    GuessTile& tile = tiles[i / kTileWidth];
    for (int peg = 0; peg < rules.pegs; ++peg) {
      tile.digit_at[peg][i % kTileWidth] = static_cast<std::uint8_t>(guess.digit(peg));
      ++tile.count_of[guess.digit(peg)][i % kTileWidth];
    }
  }
  return tiles;
}

}  // namespace gamechip::mastermind
