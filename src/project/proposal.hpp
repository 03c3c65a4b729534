// Guesses from the names of ports which devices they are wired to.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "project/pinout.hpp"
#include "project/trial_run.hpp"

namespace gamechip::project {

struct Proposal {
  std::string text;                  ///< Of a gamechip.toml. Empty if there is nothing to wire.
  std::vector<std::string> summary;  ///< A phrase for each clock and part.
};

struct ProposalRules {
  std::int64_t usual_hz = 0;  ///< Of a clock whose name gives no frequency.
  bool needs_clock = true;
  /// Whether an output of no known purpose gets an LED. On a header, it is more likely a debug pin.
  bool shows_all_outputs = true;
  /// Whether a button gives 0 when it is pressed, as on nearly all boards with an Intel FPGA.
  bool are_buttons_low = false;
  TrialRun* trial = nullptr;  ///< Null for the first guess.
};

/// `ports` are those that lead to nothing yet.
Proposal propose_wiring(const std::vector<Port>& ports, const ProposalRules& rules);

}  // namespace gamechip::project
