// The recent past of the inspector's signals, in a fixed amount of memory.
#pragma once

#include <vector>

#include "sim/recorder.hpp"

namespace gamechip::sim {

/// Keeps the last `capacity` changes, and each probe's value before them.
class History final : public ChangeSink {
 public:
  History(std::size_t probes, std::size_t capacity);

  void add(const Change& change) override;

  /// Sends the values as they stood at `from`, or as far back as are known, and each later change.
  void play(ChangeSink& sink, Duration from = {}) const;

  /// The changes before this time have been dropped to make room. Zero if none have.
  Duration kept_from() const { return has_dropped_ ? oldest(0).time : Duration::zero(); }

 private:
  const Change& oldest(std::size_t index) const { return ring_[(first_ + index) % ring_.size()]; }

  std::vector<Change> ring_;
  std::size_t first_ = 0;
  std::size_t size_ = 0;
  bool has_dropped_ = false;
  std::vector<std::uint64_t> before_;
};

}  // namespace gamechip::sim
