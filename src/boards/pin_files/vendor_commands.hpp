// What the commands of an XDC or QSF file say about pins, once Tcl has made their words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "boards/pin_files/constraints.hpp"

namespace gamechip::boards {

using TclWords = std::vector<std::string>;

/// The vendors' tools go on after a command that fails, so that only gets a warning. Their commands
/// for timing and the like do not change what a design does, and are passed over.
/// `has_open_wildcard` says that `get_ports` has been given a pattern while no port was known.
void take_vendor_command(const TclWords& words, bool has_open_wildcard, Constraints& constraints);

}  // namespace gamechip::boards
