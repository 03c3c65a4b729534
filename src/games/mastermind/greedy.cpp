#include "games/mastermind/greedy.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "games/mastermind/symmetry.hpp"

namespace gamechip::mastermind {
namespace {

/// With fewer secrets than this, trying every guess is quicker than finding the distinct ones.
constexpr std::size_t kSecretsWorthSymmetry = 200;

/// log2(n) in fixed point. Adding up the logarithms of n's prime factors keeps equal products
/// equal, so that guesses of equal entropy tie exactly.
std::vector<std::uint64_t> additive_logarithms(std::size_t most) {
  std::vector<std::uint64_t> logs(most + 1);
  for (std::size_t prime = 2; prime <= most; ++prime) {
    if (logs[prime] != 0) continue;
    const auto log = static_cast<std::uint64_t>(std::log2(static_cast<double>(prime)) * 0x1p36);
    for (std::size_t power = prime; power <= most; power *= prime) {
      for (std::size_t n = power; n <= most; n += power) logs[n] += log;
    }
  }
  return logs;
}

/// What a part of each size adds to a guess's penalty. Each is convex, so even splits are best.
std::vector<std::uint64_t> part_penalties(Criterion criterion, std::size_t most) {
  if (criterion == Criterion::kLargestPart) return {};
  std::vector<std::uint64_t> penalties = criterion == Criterion::kEntropy
                                             ? additive_logarithms(most)
                                             : std::vector<std::uint64_t>(most + 1);
  for (std::uint64_t size = 1; size <= most; ++size) {
    if (criterion == Criterion::kEntropy) penalties[size] *= size;
    if (criterion == Criterion::kExpectedSize) penalties[size] = size * size;
    if (criterion == Criterion::kMostParts) penalties[size] = size - 1;
  }
  return penalties;
}

}  // namespace

GreedyChooser::GreedyChooser(const Rules& rules, Criterion criterion, std::vector<Code> guesses)
    : rules_(rules),
      criterion_(criterion),
      guesses_(std::move(guesses)),
      tiles_(make_tiles(rules, guesses_)),
      penalty_of_size_(part_penalties(criterion, guesses_.size())) {}

Code GreedyChooser::choose(std::span<const Code> secrets) const {
  if (secrets.size() <= 2) return secrets.front();

  Choice best{{}, std::numeric_limits<std::uint64_t>::max()};
  const std::uint64_t floor = least_penalty(secrets.size(), rules_.hint_count() - 1);
  if (secrets.size() < kSecretsWorthSymmetry || guesses_.size() < rules_.code_count()) {
    improve(best, secrets, make_tiles(rules_, secrets), secrets, floor);
    improve(best, guesses_, tiles_, secrets, floor);
    return best.guess;
  }

  std::vector<Code> distinct = guesses_;
  Symmetry(rules_, secrets).keep_distinct(distinct);
  std::stable_partition(distinct.begin(), distinct.end(),
                        [&](Code code) { return std::ranges::binary_search(secrets, code); });
  improve(best, distinct, make_tiles(rules_, distinct), secrets, floor);
  return best.guess;
}

void GreedyChooser::improve(Choice& best, std::span<const Code> guesses,
                            std::span<const GuessTile> tiles, std::span<const Code> secrets,
                            std::uint64_t floor) const {
  const Kernels& run = kernels();
  std::array<ByteLanes, kMaxByteCount> hints;
  std::array<const ByteLanes*, kMaxByteCount> rows{};
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = &hints[i];

  PartSizes<std::uint8_t> sizes;
  const auto measure = [&](const GuessTile& tile, std::size_t first) {
    const auto batch = secrets.subspan(first, std::min(kMaxByteCount, secrets.size() - first));
    run.score(rules_.pegs, tile, batch, hints.data(), 1);
    run.measure_parts(rules_.hint_count(), {rows.data(), batch.size()}, 0, sizes);
  };

  for (std::size_t tile = 0; tile < tiles.size() && best.penalty > floor; ++tile) {
    if (secrets.size() <= kMaxByteCount) {
      measure(tiles[tile], 0);
      improve(best, guesses.subspan(tile * kTileWidth), sizes);
      continue;
    }
    PartSizes<std::uint32_t> totals{};
    for (std::size_t first = 0; first < secrets.size(); first += kMaxByteCount) {
      measure(tiles[tile], first);
      add_sizes(rules_.hint_count(), sizes, totals);
    }
    improve(best, guesses.subspan(tile * kTileWidth), totals);
  }
}

template <class Size>
void GreedyChooser::improve(Choice& best, std::span<const Code> guesses,
                            const PartSizes<Size>& sizes) const {
  // A lane past the last guess repeats it, and so never beats it.
  const auto take_best = [&](const auto& penalties) {
    auto least = penalties[0];
    for (const auto penalty : penalties) least = std::min(least, penalty);
    if (least >= best.penalty) return;
    best = {guesses[std::ranges::find(penalties, least) - penalties.begin()], least};
  };

  const auto parts = std::span(sizes).first(rules_.hint_count());
  if (criterion_ == Criterion::kLargestPart) {
    Lanes<Size> largest{};
    for (const Lanes<Size>& part : parts) {
      for (std::size_t i = 0; i < kTileWidth; ++i) largest[i] = std::max(largest[i], part[i]);
    }
    take_best(largest);
  } else {
    Lanes<std::uint64_t> sums{};
    for (const Lanes<Size>& part : parts) {
      for (std::size_t i = 0; i < kTileWidth; ++i) sums[i] += penalty_of_size_[part[i]];
    }
    take_best(sums);
  }
}

/// The penalty of the most even split.
std::uint64_t GreedyChooser::least_penalty(std::size_t secrets, std::size_t parts) const {
  if (criterion_ == Criterion::kLargestPart) return (secrets + parts - 1) / parts;
  const std::size_t size = secrets / parts;
  const std::size_t larger = secrets % parts;
  return larger * penalty_of_size_[size + 1] + (parts - larger) * penalty_of_size_[size];
}

}  // namespace gamechip::mastermind
