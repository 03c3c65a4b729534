#include "project/trial_run.hpp"

#include <algorithm>
#include <bit>
#include <cctype>
#include <set>

#include "devices/seven_segment.hpp"

namespace gamechip::project {
namespace {

constexpr std::size_t kSampleCount = 97;

/// How much a reading speaks for the code that gave it. An 8 is a dark digit in the other polarity,
/// and a 0 is a dash.
int plausibility(char reading) {
  if (reading == '?' || reading == '8') return 0;
  return std::isdigit(reading) != 0 ? 3 : reading == ' ' ? 1 : 2;
}

/// Long enough for a reset to pass a debouncer, and then for every digit to have its turn.
Duration length_for(const Hookup& hookup, std::size_t cells) {
  constexpr double kLongestSeconds = 0.04;
  constexpr double kMostCellCycles = 2e9;
  const auto hz = static_cast<double>(std::ranges::max(hookup.clocks, {}, &Hookup::Clock::hz).hz);
  return std::chrono::duration_cast<Duration>(std::chrono::duration<double>(
      std::min(kLongestSeconds, kMostCellCycles / hz / static_cast<double>(cells + 1))));
}

}  // namespace

Bits SegmentCode::segments_of(const Bits& port) const {
  Bits segments(is_point_lowest ? port.begin() : port.end() - 7,
                is_point_lowest ? port.begin() + 7 : port.end());
  if (is_a_highest) std::ranges::reverse(segments);
  return segments;
}

Bits SegmentCode::point_of(const Bits& port) const {
  return port.size() == 7 ? Bits() : Bits{is_point_lowest ? port.back() : port.front()};
}

TrialRun::TrialRun(const Project& project, const Hookup& hookup, std::size_t cells)
    : project_(project), hookup_(hookup), length_(length_for(hookup, cells)) {}

/// Samples the second half of the run.
TrialRun::Samples TrialRun::run(const std::vector<std::string>& pressed) const {
  const std::unique_ptr<sim::Board> board = project_.power_on();
  for (const std::string& name : pressed) board->operate(name, true);
  board->run_for(length_ / 2);

  Samples samples;
  for (std::size_t sample = 0; sample < kSampleCount; ++sample) {
    board->run_for(length_ / 2 / kSampleCount);
    for (const Project::Signal& each : project_.signals) {
      if (const sim::Signal signal = board->chip().find(each.path))
        samples[each.path].push_back(signal.read());
    }
  }
  return samples;
}

const TrialRun::Samples& TrialRun::samples() {
  if (!samples_) samples_ = run(pressed_);
  return *samples_;
}

std::vector<std::uint64_t> TrialRun::values_of(const Bits& bits) {
  std::vector<std::uint64_t> values(kSampleCount);
  for (const PortBit* bit : bits) {
    const auto port = samples().find(bit->pad.port);
    if (port == samples().end()) return {};
    for (std::size_t i = 0; i < kSampleCount; ++i)
      values[i] = values[i] << 1 | (port->second[i] >> bit->pad.bit & 1);
  }
  return values;
}

bool TrialRun::is_reset_reversed(const PortBit& reset) {
  const auto count_moving = [](const Samples& samples) {
    return std::ranges::count_if(samples, [](const auto& signal) {
      return std::ranges::adjacent_find(signal.second, std::not_equal_to()) != signal.second.end();
    });
  };
  std::vector<std::string> pressed = pressed_;
  for (const Hookup::Control& control : hookup_.controls()) {
    if (control.bit != nullptr && control.bit->name == reset.name)
      pressed.push_back(project_.wiring.parts[control.device].elements[control.element].name);
  }
  // A design that is not in reset moves more. The margin is for the button's own debouncer.
  Samples other = run(pressed);
  if (2 * count_moving(other) <= 3 * count_moving(samples())) return false;
  pressed_ = std::move(pressed);
  samples_ = std::move(other);
  return true;
}

std::optional<bool> TrialRun::is_scanned_low(const Bits& lines) {
  int lead = 0;
  for (const std::uint64_t value : values_of(lines)) {
    const auto high = static_cast<std::size_t>(std::popcount(value));
    lead += static_cast<int>(high + 1 == lines.size()) - static_cast<int>(high == 1);
  }
  return lead == 0 ? std::nullopt : std::optional(lead > 0);
}

SegmentCode TrialRun::segment_code(const std::vector<Bits>& ports) {
  constexpr std::uint64_t kAllSegments = 0x7F;
  const auto score = [&](const SegmentCode& code) {
    std::set<std::uint64_t> shapes;
    for (const Bits& port : ports) {
      for (const std::uint64_t value : values_of(code.segments_of(port)))
        shapes.insert(code.active_low ? value ^ kAllSegments : value);
    }
    int sum = 0;
    for (const std::uint64_t shape : shapes)
      sum += plausibility(devices::SevenSegment::reading_of(shape));
    return sum;
  };
  std::vector<SegmentCode> codes;  // The commonest first.
  for (const auto& [is_a_highest, is_point_lowest] :
       {std::pair{false, false}, {true, true}, {true, false}}) {
    for (const bool active_low : {true, false})
      codes.push_back({active_low, is_a_highest, is_point_lowest});
  }
  return std::ranges::max(codes, {}, score);
}

}  // namespace gamechip::project
