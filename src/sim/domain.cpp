#include "sim/domain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace gamechip::sim {

Domain::Domain(const Circuit& chip, std::unique_ptr<Circuit> circuit, std::int64_t clock_hz)
    : circuit_(std::move(circuit)), clock_hz_(clock_hz) {
  constexpr int kWord = 32;
  for (const auto& [name, net] : circuit_->nets()) {
    if (net.direction != Net::Direction::kInput || name == "clk") continue;
    for (int lsb = 0; lsb < net.width; lsb += kWord) {
      const auto bits = fmt::format("{}[{}:{}]", name, std::min(lsb + kWord, net.width) - 1, lsb);
      inputs_.push_back({chip.signal(bits), circuit_->signal(bits)});
    }
  }
}

bool Domain::follow_chip() {
  bool changed = false;
  for (const auto& [from, to] : inputs_) {
    changed = changed || from.read() != to.read();
    to.write(from.read());
  }
  if (changed) circuit_->settle();
  return changed;
}

}  // namespace gamechip::sim
