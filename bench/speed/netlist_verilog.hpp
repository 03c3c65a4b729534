// A design as the module `bench`, which peer.cpp drives in Verilator.
//
// Its ports are `clocks`, a bit for each source; `runs`, their enables; `inN` and `outN`, the buses
// of the harness; `started`, which rises at power-on; and `look`.
#pragma once

#include <string>
#include <vector>

#include "hdl/netlist/harness.hpp"
#include "hdl/netlist/netlist.hpp"
#include "hdl/tools/job.hpp"

namespace gamechip::bench {

/// bench.sv and its memories' files, from the netlist as it is before any pass of our compiler.
/// When `look` rises, it prints the value of each register.
hdl::Files netlist_bench(hdl::Netlist netlist, const hdl::Harness& harness);

/// An instance of the design's own top module. It has no PLLs, and prints nothing.
std::string source_bench(const hdl::Netlist& netlist, const hdl::Harness& harness,
                         const std::string& top);

/// The named registers that netlist_bench() prints, in its order.
std::vector<const hdl::Netlist::Wire*> registers_of(const hdl::Netlist& netlist);

}  // namespace gamechip::bench
