#include "devices/contact.hpp"

#include <algorithm>
#include <functional>

namespace gamechip::devices {

void Contact::move(bool on, Duration now, sim::Bounce& bounce) {
  constexpr int kMostBounces = 6;
  if (on == position_) return;
  position_ = on;
  edges_.clear();
  if (bounce.length == Duration::zero()) return;

  edges_.resize(2 * (1 + bounce.random.below(kMostBounces)));
  for (Duration& edge : edges_)
    edge = now + Duration(1 + bounce.random.below(bounce.length.count()));
  std::ranges::sort(edges_, std::greater{});
}

bool Contact::is_closed(Duration now) {
  while (next_edge() <= now) edges_.pop_back();
  return position_ == (edges_.size() % 2 == 0);
}

}  // namespace gamechip::devices
