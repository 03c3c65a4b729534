// Decides which of the inspector's probes are recorded, and keeps their recent changes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "sim/history.hpp"

namespace gamechip::session {

class Waves {
 public:
  enum class Recording : std::uint8_t {
    kEverything,
    /// For a design whose signals may change 100 million times a second. Each recorded probe slows
    /// it, so a probe is recorded only while viewers keep asking for it.
    kOnRequest,
  };

  /// 4 MB, which holds some minutes of a built-in machine.
  static constexpr std::size_t kMostChanges = 250'000;
  /// In real time, and not counting pauses.
  static constexpr Duration kRequestLasts = std::chrono::seconds(10);

  /// The board must have all its other components. The inspector must outlast this.
  Waves(sim::Board& board, const sim::Inspector& inspector, Recording recording);
  Waves(const Waves&) = delete;
  Waves& operator=(const Waves&) = delete;

  /// Starts to record these probes, or renews the request. Throws InputError for an unknown one.
  void request(std::span<const std::uint32_t> probes);
  /// While the board is stepped by clocks, every probe is recorded.
  void set_stepping(bool stepping);
  /// Lets real time pass, and drops the probes whose requests have run out.
  void advance(Duration real_time);

  /// Up to the present moment.
  const sim::History& history();
  /// Writes the history as VCD or FST, by the path's extension. Throws Failure if it is empty.
  void write_trace(const std::filesystem::path& path, const std::string& top);

 private:
  void select_probes();

  sim::Board& board_;
  const sim::Inspector& inspector_;
  Recording recording_;
  sim::History history_;
  sim::Recorder& recorder_;
  std::map<std::uint32_t, Duration> requested_at_;
  Duration real_now_{};
  bool stepping_ = false;
};

}  // namespace gamechip::session
