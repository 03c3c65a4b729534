// Gives the same inputs to our simulator and to a reference, and compares every output bit before
// and after each rising edge of the clock.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "hdl/differential/design.hpp"
#include "hdl/differential/reference.hpp"

namespace gamechip::hdl::differential {

enum class Verdict : std::uint8_t {
  kAccepted,     ///< Every bit that the reference knows is the same.
  kRefused,      ///< Our front end does not read the design.
  kUnplayable,   ///< It is read, but has what a player may not: a latch, a loop or another clock.
  kDifferent,    ///< Our front end or the reference has misread it.
  kNoReference,  ///< It is read, but no reference runs it.
};

struct Comparison {
  Verdict verdict = Verdict::kAccepted;
  Problem problem;                           ///< Our first error, if there is one.
  Reference reference = Reference::kIcarus;  ///< The one that ran.
  /// Our error, or why no reference ran, or a line with the first difference in each output.
  std::string details;

  // A bit that the reference has as x or z is not compared.
  std::size_t known_bits = 0;
  double least_known_share = 1;  ///< Of the bits of the output with the most x and z.
};

struct ComparisonOptions {
  /// The first that runs the design is used.
  std::vector<Reference> references{Reference::kIcarus, Reference::kVerilator};
  int clocks = 200;
  std::uint64_t seed = 1;
};

/// The design's only clock may have any name. Throws MissingTool.
Comparison compare(const Design& design, const ComparisonOptions& options = {});

}  // namespace gamechip::hdl::differential
