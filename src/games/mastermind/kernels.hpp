// The inner loops of every solver. Each works on many guesses at once, a byte for each.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "games/mastermind/rules.hpp"

namespace gamechip::mastermind {

/// Guesses are handled in tiles of this many: two of the widest vectors.
inline constexpr std::size_t kTileWidth = 128;

/// A value for each guess of a tile.
template <class T>
struct alignas(64) Lanes : std::array<T, kTileWidth> {};
using ByteLanes = Lanes<std::uint8_t>;

struct GuessTile {
  std::array<ByteLanes, kMaxPegs> digit_at;
  std::array<ByteLanes, kMaxColors> count_of;
};

/// Copies of the last guess fill up the last tile.
std::vector<GuessTile> make_tiles(const Rules& rules, std::span<const Code> guesses);

/// A row holds the Hint::index() that one secret gives to each guess, tile after tile.
using HintRows = std::span<const ByteLanes* const>;

/// A guess splits a set of secrets into parts, one for each hint. These are the parts' sizes.
template <class T>
using PartSizes = std::array<Lanes<T>, (kMaxHints + 7) / 8 * 8>;

/// The most secrets that a byte can count.
inline constexpr std::size_t kMaxByteCount = 255;

struct Kernels {
  /// Writes the hints of `secrets[i]` to `hints[i * stride]`.
  void (*score)(int pegs, const GuessTile& guesses, std::span<const Code> secrets, ByteLanes* hints,
                std::size_t stride);

  /// Writes into how many parts each guess splits the rows' secrets, and returns the most.
  int (*count_parts)(int hint_count, HintRows rows, std::span<ByteLanes> parts);

  /// Writes the part sizes of one tile, for at most kMaxByteCount rows.
  void (*measure_parts)(int hint_count, HintRows rows, std::size_t tile,
                        PartSizes<std::uint8_t>& sizes);
};

/// The kernels for the widest vectors that this processor has.
const Kernels& kernels();

/// Plain loops with the same results.
const Kernels& scalar_kernels();

/// Adds one batch of secrets to the sizes of a set that is too large for bytes.
inline void add_sizes(int hint_count, const PartSizes<std::uint8_t>& batch,
                      PartSizes<std::uint32_t>& sizes) {
  for (int hint = 0; hint < hint_count; ++hint) {
    const ByteLanes counts = batch[hint];  // A copy cannot alias the sums, so this vectorises.
    for (std::size_t lane = 0; lane < kTileWidth; ++lane) sizes[hint][lane] += counts[lane];
  }
}

}  // namespace gamechip::mastermind
