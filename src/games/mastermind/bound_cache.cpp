#include "games/mastermind/bound_cache.hpp"

#include <algorithm>
#include <mutex>
#include <thread>
#include <utility>

namespace gamechip::mastermind {
namespace {

std::uint64_t hash_of(SecretSet secrets) {
  std::uint64_t hash = 0;
  for (const SecretId secret : secrets) hash = (hash + secret + 1) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 29;
}

}  // namespace

std::optional<Bound> BoundCache::find(SecretSet secrets) {
  const std::uint64_t hash = hash_of(secrets);
  Shard& shard = shards_[(hash >> 48) % kShards];
  const std::lock_guard lock(shard);
  const Slot& slot = shard.slot_for(static_cast<std::uint32_t>(hash), secrets);
  if (slot.size == 0) return std::nullopt;
  return Bound{slot.total, slot.exact};
}

void BoundCache::record(SecretSet secrets, Bound bound) {
  const std::uint64_t hash = hash_of(secrets);
  Shard& shard = shards_[(hash >> 48) % kShards];
  const std::lock_guard lock(shard);
  Slot& slot = shard.slot_for(static_cast<std::uint32_t>(hash), secrets);
  if (slot.size != 0) {
    slot.total = std::max(slot.total, bound.total);
    slot.exact = slot.exact || bound.exact;
    return;
  }

  shard.insert(
      slot, {.hash = static_cast<std::uint32_t>(hash), .total = bound.total, .exact = bound.exact},
      secrets);
  if (shard.used * 2 > shard.slots.size()) shard.rebuild(shard.slots.size() * 2, 0);
  if (shard.bytes() <= bytes_per_shard_) return;
  for (std::size_t smallest = 16; shard.bytes() > bytes_per_shard_ / 2; smallest *= 2) {
    shard.rebuild(shard.slots.size(), smallest);
  }
}

BoundCache::Slot& BoundCache::Shard::slot_for(std::uint32_t hash, SecretSet secrets) {
  for (std::size_t probe = hash;; ++probe) {
    Slot& slot = slots[probe & (slots.size() - 1)];
    if (slot.size == 0) return slot;
    if (slot.hash == hash &&
        std::ranges::equal(secrets, SecretSet(&members[slot.start], slot.size))) {
      return slot;
    }
  }
}

void BoundCache::Shard::insert(Slot& slot, Slot value, SecretSet secrets) {
  slot = value;
  slot.start = static_cast<std::uint32_t>(members.size());
  slot.size = static_cast<std::uint16_t>(secrets.size());
  members.insert(members.end(), secrets.begin(), secrets.end());
  ++used;
}

void BoundCache::Shard::rebuild(std::size_t slot_count, std::size_t smallest_kept) {
  const std::vector<Slot> old_slots = std::exchange(slots, std::vector<Slot>(slot_count));
  const std::vector<SecretId> old_members = std::exchange(members, {});
  used = 0;
  for (const Slot& old : old_slots) {
    if (old.size == 0 || old.size < smallest_kept) continue;
    const SecretSet secrets(&old_members[old.start], old.size);
    insert(slot_for(old.hash, secrets), old, secrets);
  }
}

/// Each set has between two and four slots.
std::size_t BoundCache::Shard::bytes() const {
  return used * 3 * sizeof(Slot) + members.size() * sizeof(SecretId);
}

void BoundCache::Shard::lock() {
  while (busy.test_and_set(std::memory_order_acquire)) std::this_thread::yield();
}

}  // namespace gamechip::mastermind
