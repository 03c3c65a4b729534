#include "hdl/differential/stimulus.hpp"

#include <algorithm>

#include "support/random.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::differential {
namespace {

constexpr int kFirstResetClock = 4;
constexpr int kClocksPerReset = 32;

bool is_reset(const Port& port) {
  const std::string name = to_lower(port.name);
  return port.width == 1 && (name.find("rst") != std::string::npos ||
                             name.find("reset") != std::string::npos || name == "clear");
}

std::string reset_value(const Port& port, int clock, Random& random) {
  const std::string name = to_lower(port.name);
  const bool is_active_low = name.starts_with('n') || name.ends_with('n');
  const bool is_active =
      clock == kFirstResetClock || (clock > kFirstResetClock && random.below(kClocksPerReset) == 0);
  return is_active == is_active_low ? "0" : "1";
}

/// The corners are 0, a single 1, a run of low ones, a small number, and their complements. So
/// every low slice of a wide input also meets its own least and greatest values, signed or not.
std::string data_value(int width, Random& random) {
  std::string value(width, '0');
  const auto randomize = [&](int bits) {
    std::generate_n(value.rbegin(), std::min(bits, width),
                    [&] { return random.below(2) == 0 ? '0' : '1'; });
  };
  switch (random.below(8)) {
    case 0: break;
    case 1: value[random.below(width)] = '1'; break;
    case 2: std::fill_n(value.rbegin(), random.below(width), '1'); break;
    case 3: randomize(3); break;
    default: randomize(width);
  }
  if (random.below(2) == 0) {
    for (char& digit : value) digit = digit == '0' ? '1' : '0';
  }
  return value;
}

}  // namespace

Stimulus make_stimulus(std::span<const Port> inputs, int clocks, std::uint64_t seed) {
  Random random(seed);
  Stimulus stimulus;
  Values values(inputs.size());
  for (int clock = 0; clock < clocks; ++clock) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (is_reset(inputs[i])) {
        values[i] = reset_value(inputs[i], clock, random);
      } else if (clock == 0 || random.below(4) != 0) {
        values[i] = data_value(inputs[i].width, random);
      }
    }
    stimulus.push_back(values);
  }
  return stimulus;
}

}  // namespace gamechip::hdl::differential
