#include "games/checkers/transposition.hpp"

#include <algorithm>
#include <bit>

namespace gamechip::checkers {
namespace {

/// A win or loss as seen from `plies` earlier in the game.
Score seen_earlier(Score score, int plies) {
  if (!is_decisive(score)) return score;
  return score > 0 ? score - plies : score + plies;
}

}  // namespace

TranspositionTable::TranspositionTable(std::size_t bytes)
    : buckets_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1))) {}

void TranspositionTable::clear() {
  std::ranges::fill(buckets_, Bucket{});
  generation_ = 0;
}

std::optional<TranspositionTable::Entry> TranspositionTable::find(std::uint64_t hash,
                                                                  int ply) const {
  for (const Slot& slot : buckets_[bucket_index(hash)].slots) {
    if (slot.check == check_of(hash) && slot.bound != Bound::kNone) {
      return Entry{seen_earlier(slot.score, ply), slot.depth, slot.bound, slot.move};
    }
  }
  return std::nullopt;
}

void TranspositionTable::store(std::uint64_t hash, int ply, const Entry& entry) {
  const auto worth_keeping = [&](const Slot& slot) {
    if (slot.check == check_of(hash)) return -1;
    return slot.generation == generation_ ? kMaxPly + slot.depth : slot.depth;
  };
  *std::ranges::min_element(buckets_[bucket_index(hash)].slots, {}, worth_keeping) = {
      .check = check_of(hash),
      .score = static_cast<std::int16_t>(seen_earlier(entry.score, -ply)),
      .depth = static_cast<std::uint8_t>(entry.depth),
      .move = static_cast<std::uint8_t>(entry.move),
      .generation = generation_,
      .bound = entry.bound};
}

}  // namespace gamechip::checkers
