#include "sim/history.hpp"

#include <algorithm>

namespace gamechip::sim {

void History::add(const Change& change) {
  std::vector<Entry>& track = tracks_[change.probe];
  if (!track.empty()) ++size_;
  track.push_back({change.time, change.value});
  if (size_ > capacity_) make_room();
}

void History::forget(std::uint32_t probe) {
  if (!tracks_[probe].empty()) size_ -= tracks_[probe].size() - 1;
  tracks_[probe] = std::vector<Entry>();
}

/// Shortens the longest track by a quarter, and every other track to the same length.
void History::make_room() {
  std::size_t longest = 0;
  for (const std::vector<Entry>& track : tracks_) longest = std::max(longest, track.size());
  const std::size_t limit = longest * 3 / 4;
  for (std::vector<Entry>& track : tracks_) {
    if (track.size() <= limit) continue;
    size_ -= track.size() - limit;
    track.erase(track.begin(), track.end() - static_cast<std::ptrdiff_t>(limit));
    if (track.capacity() > 4 * limit) track.shrink_to_fit();
  }
}

bool History::empty() const {
  return std::ranges::all_of(tracks_, [](const auto& track) { return track.empty(); });
}

std::optional<Duration> History::kept_from(std::uint32_t probe) const {
  return tracks_[probe].empty() ? std::nullopt : std::optional(tracks_[probe].front().time);
}

std::span<const History::Entry> History::between(std::uint32_t probe, Duration from,
                                                 Duration end) const {
  const std::vector<Entry>& track = tracks_[probe];
  const auto after = std::ranges::upper_bound(track, from, {}, &Entry::time);
  return {after == track.begin() ? after : after - 1,
          std::ranges::upper_bound(track, end, {}, &Entry::time)};
}

void History::play(ChangeSink& sink) const {
  std::vector<Change> changes;
  for (std::uint32_t probe = 0; probe < tracks_.size(); ++probe) {
    for (const auto& [time, value] : tracks_[probe]) changes.push_back({time, probe, value});
  }
  std::ranges::stable_sort(changes, {}, &Change::time);
  for (const Change& change : changes) sink.add(change);
}

}  // namespace gamechip::sim
