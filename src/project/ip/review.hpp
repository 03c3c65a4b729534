// After elaboration: hides the models' insides, so that the user hears only of their own lines and
// signals.
//
// A model speaks through wires of agreed names. `unmodelled_X` must be constant 0, or else the
// instance uses the setting or the pin X in a way that has no model. `pulled_up` is a pin that has
// its pull-up resistor on, and `state` is the one bit of a flip-flop or a latch.
#pragma once

#include "project/ip/linker.hpp"
#include "project/ip/models.hpp"

namespace gamechip::project::ip {

/// Moves each error in a model to the line that uses the model, drops the warnings about models,
/// names the primitives that have none, and adds the linker's warnings.
hdl::Problems in_users_terms(hdl::Problems problems, const Linkage& linkage);

/// Heeds the agreed wires, and then removes all the models' wires, and the outputs of PLLs that
/// nothing uses. What is left of a model is placed at its instance.
void review_instances(Design& design, const Linkage& linkage);

}  // namespace gamechip::project::ip
