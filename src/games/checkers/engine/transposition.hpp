// What a search has learned about positions that it may reach again.
#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "games/checkers/score.hpp"

namespace gamechip::checkers {

/// Threads share it without locks: an entry is one word, so it is never seen half written.
class TranspositionTable {
 public:
  enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

  /// Stands for the move of an entry that has none.
  static constexpr int kNoMove = 127;

  struct Entry {
    Score score;
    int depth;  ///< Below 128.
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
  void age() { generation_ = (generation_ + 1) % kGenerations; }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucket_of(hash)); }

  /// `ply` is the distance from the root, from which wins and losses are measured.
  std::optional<Entry> find(std::uint64_t hash, int ply) const {
    for (const std::atomic<Slot>& place : bucket_of(hash).slots) {
      const Slot slot = place.load(std::memory_order_relaxed);
      if (slot.check != check_of(hash) || slot.bound == 0) continue;
      return Entry{seen_earlier(static_cast<Score>(slot.score), ply), static_cast<int>(slot.depth),
                   static_cast<Bound>(slot.bound), static_cast<int>(slot.move)};
    }
    return std::nullopt;
  }

  void store(std::uint64_t hash, int ply, const Entry& entry);

 private:
  static constexpr unsigned kGenerations = 16;
  static constexpr int kCheckBits = 28;

  struct Slot {
    std::int64_t score : 16;
    std::uint64_t depth : 7;
    std::uint64_t move : 7;
    std::uint64_t bound : 2;
    std::uint64_t generation : 4;
    std::uint64_t check : kCheckBits;
  };
  static_assert(std::atomic<Slot>::is_always_lock_free);

  struct alignas(32) Bucket {
    std::array<std::atomic<Slot>, 4> slots;
  };

  static std::uint64_t check_of(std::uint64_t hash) { return hash >> (64 - kCheckBits); }

  /// A win or loss as seen from `plies` earlier in the game.
  static Score seen_earlier(Score score, int plies) {
    if (!is_proven(score)) return score;
    return score > 0 ? score - plies : score + plies;
  }

  struct Free {
    void operator()(Bucket* buckets) const { std::free(buckets); }
  };

  static Bucket* allocate(std::size_t count);
  Bucket& bucket_of(std::uint64_t hash) const { return buckets_.get()[hash & mask_]; }

  std::uint64_t mask_;
  std::unique_ptr<Bucket, Free> buckets_;  // The first of them.
  unsigned generation_ = 0;
};

}  // namespace gamechip::checkers
