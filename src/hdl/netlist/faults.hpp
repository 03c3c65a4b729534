// The mistakes that compile, and then go wrong on a board.
#pragma once

#include <span>
#include <string>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// The error for a combinational loop.
Problem loop_through(const Place& place, std::string_view signals);

/// Latches, loops, clocks other than the rising edge of `clk`, and what cannot be simulated. If
/// there are none, the cells are left in order.
Problems logic_faults(Netlist& netlist);

/// Signals that nothing drives, in a live part. That is an error for an output that is not among
/// `optional`, and for a name that `warnings` say was never declared.
Problems undriven_signals(const Netlist& netlist, std::span<const std::string> optional,
                          const Problems& warnings);

/// A loop that closes outside a netlist with none of its own, where the inputs `answers` follow
/// the outputs `probes`.
Problems outer_loop(Netlist netlist, std::span<const std::string> probes,
                    std::span<const std::string> answers);

}  // namespace gamechip::hdl
