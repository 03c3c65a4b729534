// Follows the inspector's signals, and passes on each change.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/board.hpp"
#include "sim/inspector.hpp"

namespace gamechip::sim {

struct Change {
  Duration time{};
  std::uint32_t probe = 0;  ///< An index into Inspector::probes().
  std::uint64_t value = 0;

  bool operator==(const Change&) const = default;
};

class ChangeSink {
 public:
  virtual ~ChangeSink() = default;
  /// Changes come in order of time, and each probe's first is the value that it had when its
  /// recording began.
  virtual void add(const Change& change) = 0;
};

/// Attach the recorder last, so that it sees what the other components did. It passes on settled
/// values only, and so reports each moment's changes once time has moved on, or on flush().
class Recorder final : public Component {
 public:
  /// No probe is selected at first. The sink must last as long as the board runs.
  Recorder(Board& board, const Inspector& inspector, ChangeSink& sink);

  /// Records these probes from now on, and no others. They must be in ascending order.
  void select(std::span<const std::uint32_t> probes);
  void select_all();

  Duration update(Duration now) override;
  void flush();

 private:
  struct Track {
    std::uint32_t probe = 0;
    Signal signal;
    std::uint64_t latest = 0;
    std::optional<std::uint64_t> reported;
  };

  Board& board_;
  ChangeSink& sink_;
  std::vector<Signal> signals_;  // Of all the probes.
  std::vector<Track> tracks_;    // Of the selected probes.
  Duration moment_;
};

}  // namespace gamechip::sim
