#include "fpga/boards/clocks.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace gamechip::fpga {
namespace {

/// From the data sheets; for the 7 series, of the slowest speed grade.
struct PllLimits {
  struct Span {
    double least;
    double most;
    bool holds(double value) const { return value >= least && value <= most; }
  };

  int most_divide;
  int least_multiply;
  int most_multiply;
  int least_divide_after;
  int most_divide_after;
  bool halves;  ///< The last divider is a power of two.
  Span compared_mhz;
  Span vco_mhz;
  Span output_mhz;
};

constexpr PllLimits kIce40Pll{16, 1, 128, 2, 64, true, {10, 133}, {533, 1066}, {16, 275}};
constexpr PllLimits kXilinx7Mmcm{106, 2, 64, 1, 128, false, {10, 450}, {600, 1200}, {4.69, 464}};
/// Within those of the Cyclone II to V and of the MAX 10.
constexpr PllLimits kIntelPll{4, 1, 32, 1, 32, false, {10, 325}, {600, 1000}, {10, 400}};
/// These two only multiply and divide, so the limits of the VCO are those of the output.
constexpr PllLimits kSpartanDcm{32, 2, 32, 1, 1, false, {0.5, 333}, {5, 200}, {5, 200}};
constexpr PllLimits kGowinPll{64, 1, 64, 1, 1, false, {3, 400}, {4, 400}, {4, 400}};

const PllLimits& pll_limits(Family family) {
  switch (family) {
    case Family::kIce40: return kIce40Pll;
    case Family::kIntel: return kIntelPll;
    case Family::kSpartan: return kSpartanDcm;
    case Family::kGowin: return kGowinPll;
    default: return kXilinx7Mmcm;
  }
}

/// Calls `visit` with every setting that is within the limits.
template <class Visit>
void for_each_setting(const PllLimits& limits, double oscillator_mhz, Visit visit) {
  for (int divide = 1; divide <= limits.most_divide; ++divide) {
    if (!limits.compared_mhz.holds(oscillator_mhz / divide)) continue;
    for (int multiply = limits.least_multiply; multiply <= limits.most_multiply; ++multiply) {
      const double vco_mhz = oscillator_mhz / divide * multiply;
      if (!limits.vco_mhz.holds(vco_mhz)) continue;
      for (int after = limits.least_divide_after; after <= limits.most_divide_after;
           after += limits.halves ? after : 1) {
        if (limits.output_mhz.holds(vco_mhz / after)) visit(Pll{divide, multiply, after});
      }
    }
  }
}

}  // namespace

bool Clock::is_near_true() const { return std::abs(hz - true_hz) * 100 <= true_hz; }

double Clock::required_mhz() const { return in_mhz(is_near_true() ? std::max(hz, true_hz) : hz); }

int count_plls(const Board& board) {
  if (board.family != Family::kIce40) return 2;
  // The smallest packages have no pins for a PLL's supply.
  constexpr std::array<std::string_view, 5> kWithout{"vq100", "qn84", "cb81", "cm36", "swg16tr"};
  if (std::ranges::count(kWithout, board.package) > 0) return 0;
  const bool is_large = board.device.starts_with("hx") || board.device.starts_with("lp");
  return is_large && !board.device.ends_with("1k") && !board.package.starts_with("cm81") ? 2 : 1;
}

Clock make_clock(const Board& board, std::string name, std::int64_t true_hz,
                 std::int64_t wanted_hz) {
  Clock clock{.name = std::move(name), .true_hz = true_hz, .hz = board.oscillators.front().hz};
  if (count_plls(board) == 0) return clock;
  const PllLimits& limits = pll_limits(board.family);
  for_each_setting(limits, in_mhz(board.oscillators.front().hz), [&](const Pll& pll) {
    const std::int64_t hz =
        board.oscillators.front().hz * pll.multiply / pll.divide / pll.divide_after;
    if (std::abs(hz - wanted_hz) >= std::abs(clock.hz - wanted_hz)) return;
    clock.hz = hz;
    clock.pll = pll;
  });
  return clock;
}

}  // namespace gamechip::fpga
