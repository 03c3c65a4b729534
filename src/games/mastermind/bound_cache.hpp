// What the search has proved about each set of secrets that it has met.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/mastermind/hint_table.hpp"

namespace gamechip::mastermind {

/// No strategy finds each secret of some set in fewer guesses, added up, than `total`.
struct Bound {
  int total = 0;
  bool exact = false;  ///< Some strategy needs no more.
};

/// It keeps whole sets, not just their hashes, so that no collision can spoil a proof. Any thread
/// may use it.
class BoundCache {
 public:
  /// Past about `most_bytes` it forgets the smaller sets.
  explicit BoundCache(std::size_t most_bytes) : bytes_per_shard_(most_bytes / kShards) {}

  std::optional<Bound> find(SecretSet secrets);
  /// Keeps the stronger of this and what it knew.
  void record(SecretSet secrets, Bound bound);

 private:
  static constexpr std::size_t kShards = 256;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t start = 0;  // In `members`.
    std::int32_t total = 0;
    std::uint16_t size = 0;  // 0 in a free slot.
    bool exact = false;
  };

  struct alignas(64) Shard {
    /// The set's slot, or the free one where it belongs.
    Slot& slot_for(std::uint32_t hash, SecretSet secrets);
    void insert(Slot& slot, Slot value, SecretSet secrets);
    void rebuild(std::size_t slot_count, std::size_t smallest_kept);
    std::size_t bytes() const;
    void lock();
    void unlock() { busy.clear(std::memory_order_release); }

    std::atomic_flag busy;
    std::vector<Slot> slots = std::vector<Slot>(8);
    std::vector<SecretId> members;
    std::size_t used = 0;
  };

  std::size_t bytes_per_shard_;
  std::vector<Shard> shards_ = std::vector<Shard>(kShards);
};

}  // namespace gamechip::mastermind
