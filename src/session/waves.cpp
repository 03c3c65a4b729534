#include "session/waves.hpp"

#include <utility>

#include "sim/trace_file.hpp"
#include "support/error.hpp"

namespace gamechip::session {

Waves::Waves(sim::Board& board, const sim::Inspector& inspector, Recording recording)
    : board_(board),
      inspector_(inspector),
      recording_(recording),
      history_(inspector.probe_count(), kMostChanges),
      recorder_(board.attach<sim::Recorder>(board, inspector, history_)) {
  select_probes();
}

void Waves::request(std::span<const std::uint32_t> probes) {
  const std::size_t count = inspector_.probe_count();
  for (const std::uint32_t probe : probes) {
    if (probe >= count) throw InputError("there is no probe {}", probe);
  }
  if (recording_ == Recording::kEverything) return;
  const std::size_t before = requested_at_.size();
  for (const std::uint32_t probe : probes) requested_at_[probe] = real_now_;
  if (requested_at_.size() != before) select_probes();
}

void Waves::set_stepping(bool stepping) {
  if (recording_ == Recording::kEverything) return;
  if (std::exchange(stepping_, stepping) != stepping) select_probes();
}

void Waves::advance(Duration real_time) {
  real_now_ += real_time;
  const auto has_run_out = [&](const auto& entry) {
    return real_now_ - entry.second > kRequestLasts;
  };
  if (std::erase_if(requested_at_, has_run_out) > 0) select_probes();
}

const sim::History& Waves::history() {
  recorder_.flush();
  return history_;
}

void Waves::write_trace(const std::filesystem::path& path, const std::string& top) {
  if (history().empty()) {
    throw Failure("no signal is being recorded; choose some signals first, or step by clocks");
  }
  const auto trace = sim::create_trace(path, top, inspector_);
  history_.play(*trace);
  trace->finish(board_.now());
}

void Waves::select_probes() {
  recorder_.flush();
  std::vector<std::uint32_t> selected;
  const std::size_t count = inspector_.probe_count();
  for (std::uint32_t probe = 0; probe < count; ++probe) {
    if (recording_ == Recording::kEverything || stepping_ || requested_at_.contains(probe)) {
      selected.push_back(probe);
    } else {
      history_.forget(probe);
    }
  }
  recorder_.select(selected);
}

}  // namespace gamechip::session
