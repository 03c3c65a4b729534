// One mechanical contact, which chatters for a while each time that it is moved.
#pragma once

#include <vector>

#include "sim/board.hpp"

namespace gamechip::devices {

class Contact {
 public:
  /// Where the hand has put it.
  bool position() const { return position_; }

  /// The contact follows at once, then falls back a few times within the bounce's length.
  void move(bool on, Duration now, sim::Bounce& bounce);

  /// Whether it conducts. Time must not go backwards from one call to the next.
  bool is_closed(Duration now);

  /// When is_closed() will next differ from its last answer.
  Duration next_edge() const { return edges_.empty() ? sim::kNever : edges_.back(); }

 private:
  bool position_ = false;
  std::vector<Duration> edges_;  // Those still to come, the latest first.
};

}  // namespace gamechip::devices
