// Follows the inspector's signals, and passes on each change.
#pragma once

#include <cstdint>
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
  /// Changes come in order of time, starting with every probe's first value.
  virtual void add(const Change& change) = 0;
};

/// Attach it last, so that it sees what the other components did. It passes on settled values
/// only, and so reports each moment's changes once time has moved on, or on flush().
class Recorder final : public Component {
 public:
  /// The sink must last as long as the board runs.
  Recorder(Board& board, const Inspector& inspector, ChangeSink& sink);

  Duration update(Duration now) override;
  void flush();

 private:
  struct Track {
    Signal signal;
    std::uint64_t latest = 0;
    std::uint64_t reported = 0;
  };

  ChangeSink& sink_;
  std::vector<Track> tracks_;
  Duration moment_;
  bool started_ = false;
};

}  // namespace gamechip::sim
