// The name of a port does not tell its polarity, or the order of a digit's segments. A short run of
// the design with the first guess at its wiring often does.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "project/hookup.hpp"
#include "project/project.hpp"
#include "project/signals.hpp"

namespace gamechip::project {

/// How a digit is laid on a port of seven or eight bits.
struct SegmentCode {
  bool active_low = true;
  bool is_a_highest = false;
  bool is_point_lowest = false;

  // `port` is in the order of falling indices.

  /// From g down to a.
  Bits segments_of(const Bits& port) const;
  /// One bit, or none.
  Bits point_of(const Bits& port) const;
};

/// It runs the design only when it is asked something.
class TrialRun {
 public:
  /// `project` is compiled with `hookup`, and both must outlive this. A design of many `cells` is
  /// run for a shorter time.
  TrialRun(const Project& project, const Hookup& hookup, std::size_t cells);

  /// Whether the design is held in reset until this button is pressed. Ask this first: such a
  /// button stays pressed for the other questions.
  bool is_reset_reversed(const PortBit& reset);

  /// Whether the one line of these that is selected at a time is low; nothing if none is.
  std::optional<bool> is_scanned_low(const Bits& lines);

  /// The code in which the ports show the most that can be read.
  SegmentCode segment_code(const std::vector<Bits>& ports);

 private:
  /// For each signal of up to 64 bits, its values at the moments that were sampled.
  using Samples = std::map<std::string, std::vector<std::uint64_t>>;

  Samples run(const std::vector<std::string>& pressed) const;
  const Samples& samples();
  std::vector<std::uint64_t> values_of(const Bits& bits);

  const Project& project_;
  const Hookup& hookup_;
  Duration length_;
  std::vector<std::string> pressed_;
  std::optional<Samples> samples_;
};

}  // namespace gamechip::project
