#include "hdl/schedule/clocks.hpp"

#include <algorithm>
#include <numeric>

namespace gamechip::hdl {
namespace {

constexpr std::int64_t kStepsPerSecond = 1'000'000'000;
constexpr std::size_t kMostSources = 64;
/// Past this, unrelated clocks are rounded, by less than an attosecond.
constexpr std::uint64_t kMostUnitsPerStep = std::uint64_t{1} << 30;

/// A length of time, in steps.
struct Fraction {
  __extension__ using Integer = unsigned __int128;

  std::uint64_t numerator = 0;
  std::uint64_t denominator = 1;

  Fraction times(std::uint64_t above, std::uint64_t below) const {
    Integer top = Integer{numerator} * above;
    Integer bottom = Integer{denominator} * below;
    for (; (top | bottom) >> 63 != 0; top >>= 1) bottom >>= 1;
    const Fraction product{static_cast<std::uint64_t>(top),
                           std::max<std::uint64_t>(static_cast<std::uint64_t>(bottom), 1)};
    const std::uint64_t common = std::gcd(product.numerator, product.denominator);
    return {product.numerator / common, product.denominator / common};
  }

  std::uint64_t in_units(std::uint64_t units_per_step) const {
    return static_cast<std::uint64_t>(Integer{numerator} * units_per_step / denominator);
  }
};

struct Waveform {
  Bit bit = kZero;
  Bit enable = kOne;
  Fraction period;
  Fraction delay;
  Fraction high_time;
};

Waveform output_of(const Netlist::Pll& pll, const Waveform& reference) {
  constexpr std::int64_t kTurn = 360;
  const Fraction period = reference.period.times(pll.divide, pll.multiply);
  if (pll.multiply == 0 || period.in_units(1) == 0 || period.in_units(1) > kStepsPerSecond ||
      pll.duty_percent == 0 || pll.duty_percent >= 100) {
    throw unsupported(pll.place,
                      "this PLL's output must have between 1 Hz and 1 GHz, and a duty between 1% "
                      "and 99%",
                      "check its multiplier and its dividers");
  }
  return {pll.output, pll.enable, period,
          period.times((pll.phase_degrees % kTurn + kTurn) % kTurn, kTurn),
          period.times(pll.duty_percent, 100)};
}

void add_plls(const Netlist& netlist, std::vector<Waveform>& waveforms) {
  if (netlist.plls.size() > kMostSources) throw too_large(kMostSources, "outputs of PLLs");
  for (std::size_t i = 0; i < waveforms.size(); ++i) {
    for (const Netlist::Pll& pll : netlist.plls) {
      if (pll.reference == waveforms[i].bit) waveforms.push_back(output_of(pll, waveforms[i]));
    }
  }
  for (const Netlist::Pll& pll : netlist.plls) {
    if (std::ranges::count(waveforms, pll.output, &Waveform::bit) > 0) continue;
    throw unsupported(
        pll.place,
        fmt::format("this PLL's reference, {}, comes from neither an oscillator nor another PLL",
                    netlist.mention_bit(pll.reference, "which has no name")),
        "connect it straight to the port on the board's clock pin");
  }
}

}  // namespace

Clocks find_clocks(const Netlist& netlist, const Harness& harness, const Bits& oscillators) {
  Clocks clocks{.main_hz = harness.oscillators.at(0).hz, .units_per_step = 1};
  clocks.steps_per_clock = std::max<std::int64_t>(kStepsPerSecond / clocks.main_hz / 2, 1) * 2;

  std::vector<Waveform> waveforms;
  for (std::size_t i = 0; i < oscillators.size(); ++i) {
    const Fraction period =
        Fraction{clocks.steps_per_clock}.times(clocks.main_hz, harness.oscillators[i].hz);
    waveforms.push_back({oscillators[i], kOne, period, {}, period.times(1, 2)});
  }
  add_plls(netlist, waveforms);

  std::uint64_t& units = clocks.units_per_step;
  for (const Waveform& waveform : waveforms) {
    for (const Fraction& time : {waveform.period, waveform.delay, waveform.high_time}) {
      const std::uint64_t factor = time.denominator / std::gcd(units, time.denominator);
      units *= std::min(factor, kMostUnitsPerStep / units);
    }
  }
  for (const Waveform& waveform : waveforms) {
    clocks.sources.push_back({waveform.bit, waveform.enable, waveform.period.in_units(units),
                              clocks.steps_per_clock * units + waveform.delay.in_units(units),
                              std::max<std::uint64_t>(waveform.high_time.in_units(units), 1)});
  }
  return clocks;
}

}  // namespace gamechip::hdl
