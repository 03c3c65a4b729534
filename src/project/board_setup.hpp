// Puts together all that is wired to a design: the user's parts, the board's own, and then a
// proposal for the ports that are left.
#pragma once

#include "project/hookup.hpp"
#include "project/selection.hpp"
#include "project/trial_run.hpp"

namespace gamechip::project {

struct BoardSetup {
  Hookup hookup;
  sim::Wiring wiring;  ///< Its parts are the hookup's devices, in their order.
  std::string proposal;
  std::vector<std::string> choices;
};

/// `trial` improves the proposal, and may be null. Throws InputError for a mistake in
/// gamechip.toml.
BoardSetup set_up_board(const Selection& design, const Pinout& pinout, TrialRun* trial);

}  // namespace gamechip::project
