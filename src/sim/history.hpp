// The recent past of the inspector's signals, in a fixed amount of memory.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/recorder.hpp"

namespace gamechip::sim {

/// When it is full, the probes that have the most changes lose their oldest. So a fast counter does
/// not push the few changes of a state register out.
class History final : public ChangeSink {
 public:
  struct Entry {
    Duration time{};
    std::uint64_t value = 0;
  };

  /// `capacity` counts changes, and not the first value of each probe.
  History(std::size_t probes, std::size_t capacity) : tracks_(probes), capacity_(capacity) {}

  void add(const Change& change) override;
  /// Drops all that is known of a probe.
  void forget(std::uint32_t probe);

  bool empty() const;
  /// The time from which a probe's value is known; nothing if it is not known at all.
  std::optional<Duration> kept_from(std::uint32_t probe) const;
  /// The entry that gives a probe's value at `from`, if that is known, and the later ones to `end`.
  std::span<const Entry> between(std::uint32_t probe, Duration from, Duration end) const;
  /// Sends the entries of all the probes, in order of time.
  void play(ChangeSink& sink) const;

 private:
  void make_room();

  std::vector<std::vector<Entry>> tracks_;  // By probe.
  std::size_t capacity_;
  std::size_t size_ = 0;
};

}  // namespace gamechip::sim
