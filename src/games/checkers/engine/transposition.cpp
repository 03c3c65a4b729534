#include "games/checkers/engine/transposition.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <limits>
#include <new>
#include <span>

namespace gamechip::checkers {

TranspositionTable::TranspositionTable(std::size_t bytes)
    : mask_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) - 1),
      buckets_(allocate(mask_ + 1)) {}

/// In huge pages if the system has them, or else nearly every look would wait for its address.
TranspositionTable::Bucket* TranspositionTable::allocate(std::size_t count) {
  constexpr std::size_t kHugePage = 2 << 20;
  const std::size_t bytes = count * sizeof(Bucket);
  void* const memory = std::aligned_alloc(std::min(bytes, kHugePage), bytes);
  if (memory == nullptr) throw std::bad_alloc();
  if (bytes >= kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
  return new (memory) Bucket[count]{};
}

void TranspositionTable::clear() {
  for (Bucket& bucket : std::span(buckets_.get(), mask_ + 1)) {
    for (std::atomic<Slot>& place : bucket.slots) place.store({}, std::memory_order_relaxed);
  }
  generation_ = 0;
}

void TranspositionTable::store(std::uint64_t hash, int ply, const Entry& entry) {
  constexpr int kDepthLostWithAge = 4;
  std::array<std::atomic<Slot>, 4>& slots = bucket_of(hash).slots;
  std::atomic<Slot>* victim = slots.data();
  int least_worth = std::numeric_limits<int>::max();
  for (std::atomic<Slot>& place : slots) {
    const Slot slot = place.load(std::memory_order_relaxed);
    const auto depth = static_cast<int>(slot.depth);
    const auto age = static_cast<int>((generation_ - slot.generation) % kGenerations);
    if (slot.check == check_of(hash)) {
      // The result of a probe must not push out that of the full search.
      if (age == 0 && entry.bound != Bound::kExact && entry.depth + 3 < depth) return;
      victim = &place;
      break;
    }
    if (const int worth = depth - kDepthLostWithAge * age; worth < least_worth) {
      least_worth = worth;
      victim = &place;
    }
  }
  victim->store({.score = static_cast<std::int16_t>(seen_earlier(entry.score, -ply)),
                 .depth = static_cast<std::uint64_t>(entry.depth) & 127,
                 .move = static_cast<std::uint64_t>(entry.move) & 127,
                 .bound = static_cast<std::uint64_t>(entry.bound) & 3,
                 .generation = generation_ % kGenerations,
                 .check = check_of(hash) & ((1 << kCheckBits) - 1)},
                std::memory_order_relaxed);
}

}  // namespace gamechip::checkers
