// The clocks, parts and keys of a gamechip.toml.
#pragma once

#include "project/config.hpp"
#include "project/hookup.hpp"

namespace gamechip::project {

// These throw InputError, with the file's line.

/// Adds the clocks and the parts. The parts have no place yet.
void add_user_wiring(Hookup& hookup, const Config& config, const Pinout& pinout);

/// Makes each key that the file names hold its switch or button, and no other.
void bind_keys(sim::Wiring& wiring, const Config& config);

}  // namespace gamechip::project
