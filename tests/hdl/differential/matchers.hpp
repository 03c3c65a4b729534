// What the differential tests require of a design.
#pragma once

#include <gtest/gtest.h>

#include "hdl/differential/comparison.hpp"

namespace gamechip::hdl::differential {

/// The design is accepted and the same, and the reference knew enough of each output to tell.
inline testing::AssertionResult is_read_rightly(const Comparison& comparison) {
  constexpr double kLeastKnownShare = 0.4;
  if (comparison.verdict != Verdict::kAccepted) {
    return testing::AssertionFailure() << comparison.details;
  }
  if (comparison.known_bits == 0 || comparison.least_known_share < kLeastKnownShare) {
    return testing::AssertionFailure() << "the reference has too many bits of an output as x or z";
  }
  return testing::AssertionSuccess();
}

}  // namespace gamechip::hdl::differential
