#include "session/pacing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gamechip::session {
namespace {

/// Each slice has a fixed cost. On a busy computer that alone can exceed the wall time allowed, and
/// ever shorter slices would then stop the simulation.
constexpr std::int64_t kFewestClocks = 200;

}  // namespace

SliceSizer::SliceSizer(std::int64_t clock_hz, Duration longest)
    : longest_(longest),
      shortest_(std::min(longest, Duration(std::chrono::seconds(kFewestClocks)) / clock_hz)),
      length_(shortest_) {}

void SliceSizer::add(Duration simulated, Duration wall) {
  if (wall <= kWallTime && simulated < length_) return;  // The slice was cut short.
  const double factor =
      std::clamp(in_seconds(kWallTime) / in_seconds(wall + Duration(1)), 0.25, 2.0);
  length_ = std::clamp(std::chrono::round<Duration>(length_ * factor), shortest_, longest_);
}

Duration PicturePacer::interval() const {
  constexpr std::array<Duration, 3> kIntervals{Duration::zero(), std::chrono::microseconds(33'700),
                                               kLongest};
  return kIntervals.at(level_);
}

void PicturePacer::add(Duration simulated, Duration wall) {
  constexpr double kFullLoad = 0.8;  // The rest is for sending the pictures.
  simulated_ += simulated;
  wall_ += wall;
  if (simulated_ < 4 * kLongest && wall_ < 4 * kLongest) return;
  const double load = in_seconds(wall_) / in_seconds(simulated_ + Duration(1));
  if (load > kFullLoad) {
    level_ = std::min(level_ + 1, 2);
  } else if (level_ > 0 && load * (level_ + 1) / level_ < 0.85 * kFullLoad) {
    --level_;
  }
  simulated_ = wall_ = {};
}

void SpeedMeter::add(Duration simulated, Duration real) {
  simulated_ += simulated;
  real_ += real;
  if (real_ < kPeriod) return;
  last_period_ = in_seconds(simulated_) / in_seconds(real_);
  simulated_ = real_ = {};
}

double SpeedMeter::speed() const {
  constexpr double kNearlyFull = 0.95;
  const double so_far = real_ > Duration::zero() ? in_seconds(simulated_) / in_seconds(real_) : 1;
  const double share = last_period_.value_or(so_far);
  if (share >= kNearlyFull) return 1;
  if (share <= 0) return 0;
  const double scale = std::pow(10, 1 - std::floor(std::log10(share)));
  return std::round(share * scale) / scale;
}

}  // namespace gamechip::session
