#include "sim/history.hpp"

#include <algorithm>

namespace gamechip::sim {

History::History(std::size_t probes, std::size_t capacity) : ring_(capacity), before_(probes) {}

void History::add(const Change& change) {
  if (size_ == ring_.size()) {
    before_[oldest(0).probe] = oldest(0).value;
    first_ = (first_ + 1) % ring_.size();
    --size_;
    has_dropped_ = true;
  }
  ring_[(first_ + size_++) % ring_.size()] = change;
}

void History::play(ChangeSink& sink, Duration from) const {
  if (size_ == 0) return;
  from = std::max(from, oldest(0).time);

  std::vector<std::uint64_t> values = before_;
  std::size_t next = 0;
  for (; next < size_ && oldest(next).time <= from; ++next) {
    values[oldest(next).probe] = oldest(next).value;
  }
  for (std::uint32_t probe = 0; probe < values.size(); ++probe) {
    sink.add({from, probe, values[probe]});
  }
  for (; next < size_; ++next) sink.add(oldest(next));
}

}  // namespace gamechip::sim
