// A design's signals as the inspector shows them.
#pragma once

#include <string>
#include <vector>

#include "hdl/netlist/netlist.hpp"
#include "project/hookup.hpp"
#include "project/project.hpp"

namespace gamechip::project {

/// The ports first, and then the other signals in the order of their declarations. An oscillator's
/// clock is left out under all of its names, since it would be most of any recording.
std::vector<Project::Signal> list_signals(const hdl::Netlist& netlist, const Pinout& pinout,
                                          const Hookup& hookup);

}  // namespace gamechip::project
