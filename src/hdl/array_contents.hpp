// Puts into a design's arrays the initial contents that were kept from Yosys.
#pragma once

#include "hdl/netlist/module.hpp"
#include "hdl/sources.hpp"

namespace gamechip::hdl {

/// Applies the markers that tools/contents_marker.hpp describes, in a module as read_slang leaves
/// it. Adds its warnings, and the files that it finds, to the source. Throws DesignError if a file
/// is missing or does not fit.
void load_array_contents(Module& module, Translation& source, const Sources& files);

}  // namespace gamechip::hdl
