// The keys with which a project is played, until its user binds others.
#pragma once

#include "project/hookup.hpp"

namespace gamechip::project {

/// A board has keys for its own switches and buttons. This changes them where the names of the
/// ports say what a button does, and gives keys to the controls that have none:
///
/// - `up`, `down`, `left` and `right` get the arrows, and a second player's get W, S, A and D.
/// - A reset gets no arrow and no Enter, so that it is not pressed by accident.
/// - A keypad keeps the characters on its caps to itself.
void assign_keys(Hookup& hookup);

}  // namespace gamechip::project
