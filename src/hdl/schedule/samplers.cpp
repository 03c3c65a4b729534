#include "hdl/schedule/samplers.hpp"

#include <map>

#include "hdl/schedule/rates.hpp"

namespace gamechip::hdl {

void enable_samplers(Netlist& netlist, const Clocks& clocks, std::vector<FlipFlopWord>& words) {
  constexpr double kLeastSampledRate = 1e5;
  constexpr double kLeastSlowness = 64;
  const Rates rates(netlist, clocks, words);
  std::map<Bit, Bit> has_moved;  // By clock.
  for (std::size_t i = 0, count = words.size(); i < count; ++i) {
    const Bit clock = words[i].clock.bit;
    if (is_constant(clock) ||
        rates.fastest(words[i].d) < std::max(kLeastSampledRate, kLeastSlowness * rates.of(clock)))
      continue;
    if (!has_moved.contains(clock)) {
      // A latch that is always open follows the clock together with the edge's registers.
      const Bits old = netlist.new_bits(1);
      words.push_back({.q = old, .d = old, .loaded = {clock}, .load = kOne});
      has_moved[clock] = netlist.add_cell("$xor", 1, {clock}, old).front();
    }
    words[i].enable = netlist.add_cell("$and", 1, {words[i].enable}, {has_moved[clock]}).front();
  }
}

}  // namespace gamechip::hdl
