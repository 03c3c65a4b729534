#include "sim/recorder.hpp"

namespace gamechip::sim {

Recorder::Recorder(Board& board, const Inspector& inspector, ChangeSink& sink)
    : sink_(sink), moment_(board.now()) {
  std::vector<Signal> signals;
  for (const Probe& probe : inspector.probes()) {
    signals.push_back(probe.signal);
    tracks_.push_back({.signal = probe.signal, .latest = probe.signal.read()});
  }
  board.trace(std::move(signals));
}

Duration Recorder::update(Duration now) {
  if (now != moment_) flush();
  moment_ = now;
  for (Track& track : tracks_) track.latest = track.signal.read();
  return kNever;
}

void Recorder::flush() {
  for (std::uint32_t probe = 0; probe < tracks_.size(); ++probe) {
    Track& track = tracks_[probe];
    if (started_ && track.latest == track.reported) continue;
    track.reported = track.latest;
    sink_.add({moment_, probe, track.latest});
  }
  started_ = true;
}

}  // namespace gamechip::sim
