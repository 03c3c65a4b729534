// What a search has learned about positions that it may reach again.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/checkers/score.hpp"

namespace gamechip::checkers {

class TranspositionTable {
 public:
  enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

  struct Entry {
    Score score;
    int depth;
    Bound bound;
    /// A place in legal_moves(). Two positions may share an entry, so check it before use.
    int move;

    /// Whether the score answers a search with this window.
    bool settles(Score alpha, Score beta) const {
      return bound == Bound::kExact || (bound == Bound::kLower ? score >= beta : score <= alpha);
    }
  };

  /// Takes the largest power of two that fits.
  explicit TranspositionTable(std::size_t bytes);

  void clear();
  /// Lets the entries of earlier searches give way to new ones.
  void age() { ++generation_; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&buckets_[bucket_index(hash)]); }

  /// `ply` is the distance from the root, from which wins and losses are measured.
  std::optional<Entry> find(std::uint64_t hash, int ply) const;
  void store(std::uint64_t hash, int ply, const Entry& entry);

 private:
  struct Slot {
    std::uint32_t check;
    std::int16_t score;
    std::uint8_t depth;
    std::uint8_t move;
    std::uint8_t generation;
    Bound bound;
  };
  struct alignas(64) Bucket {
    std::array<Slot, 5> slots;
  };
  static_assert(sizeof(Bucket) == 64, "a bucket is one cache line");

  std::size_t bucket_index(std::uint64_t hash) const { return hash & (buckets_.size() - 1); }
  static std::uint32_t check_of(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> 32);
  }

  std::vector<Bucket> buckets_;
  std::uint8_t generation_ = 0;
};

}  // namespace gamechip::checkers
