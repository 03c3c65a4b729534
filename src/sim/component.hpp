// Anything that is attached to a chip: a device, a player in a socket, a recorder.
#pragma once

#include "support/duration.hpp"

namespace gamechip::sim {

/// Later than any simulated time.
inline constexpr Duration kNever = Duration::max();

class Component {
 public:
  Component() = default;
  Component(const Component&) = delete;
  Component& operator=(const Component&) = delete;
  virtual ~Component() = default;

  /// Reads the chip's outputs and drives its inputs. The board calls this whenever an output has
  /// changed, and at the time that it returned last. It may come several times for one `now`.
  virtual Duration update(Duration now) = 0;

  /// A component with registers of its own gets clock(), just before the chip does, for as long as
  /// it asks to. The board runs much faster while none does.
  virtual bool wants_clock() const { return false; }
  virtual void clock() {}
};

}  // namespace gamechip::sim
