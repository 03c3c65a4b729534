// GHDL 2.0's synthesis overlooks the leftmost 32 bits of a constant of 64, 96, 128... bits when it
// asks whether all bits are 0, or all are 'X' or 'Z'. It then lists a blank constant, which looks
// just like one that the design does have.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

/// Whether any constant may have lost its leftmost bits.
bool has_blank_constant(std::span<const Module> modules);

/// Has each blank table that a signal indexes read from a copy that is one bit wider.
std::vector<Insertion> padded_tables(const Project& project, std::span<const Module> modules);

/// Synthesizes the design with these changes. It gives no modules if that fails.
using Resynthesize = std::function<std::vector<Module>(const std::vector<Insertion>&)>;

/// Refuses a blank constant that stems from a literal or an aggregate which is not blank, or from
/// a table or a computed value, of which that is unknown.
Problems check_wide_constants(const Project& project, std::span<const Module> modules,
                              const Resynthesize& resynthesize);

}  // namespace gamechip::hdl::vhdl
