#include "sim/recorder.hpp"

#include <algorithm>
#include <numeric>

namespace gamechip::sim {

Recorder::Recorder(Board& board, const Inspector& inspector, ChangeSink& sink)
    : board_(board), sink_(sink), moment_(board.now()) {
  for (const Block& block : inspector.blocks) {
    for (const Probe& probe : block.probes) signals_.push_back(probe.signal);
  }
}

void Recorder::select(std::span<const std::uint32_t> probes) {
  update(board_.now());
  std::vector<Track> tracks;
  std::vector<Signal> traced;
  for (const std::uint32_t probe : probes) {
    const Signal signal = signals_.at(probe);
    const auto old = std::ranges::lower_bound(tracks_, probe, {}, &Track::probe);
    const bool is_new = old == tracks_.end() || old->probe != probe;
    tracks.push_back(is_new ? Track{probe, signal, signal.read()} : *old);
    traced.push_back(signal);
  }
  tracks_ = std::move(tracks);
  board_.trace(std::move(traced));
}

void Recorder::select_all() {
  std::vector<std::uint32_t> all(signals_.size());
  std::iota(all.begin(), all.end(), 0);
  select(all);
}

Duration Recorder::update(Duration now) {
  if (now != moment_) flush();
  moment_ = now;
  for (Track& track : tracks_) track.latest = track.signal.read();
  return kNever;
}

void Recorder::flush() {
  for (Track& track : tracks_) {
    if (track.reported == track.latest) continue;
    track.reported = track.latest;
    sink_.add({moment_, track.probe, track.latest});
  }
}

}  // namespace gamechip::sim
