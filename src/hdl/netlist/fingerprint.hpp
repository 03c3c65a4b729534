#pragma once

#include <string>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// A digest of a live part's structure, whose cells must be in order. No name but a port's goes
/// into it, nor any order: of cells, of the branches of a `case`, or of a sum's terms.
std::string fingerprint_of(const Netlist& netlist);

}  // namespace gamechip::hdl
