// What Yosys makes of a netlist: a size, or Verilog for other tools. Both throw as
// JobRunner::run().
#pragma once

#include <string>

#include "hdl/netlist/netlist.hpp"
#include "hdl/size.hpp"
#include "hdl/tools/job_runner.hpp"

namespace gamechip::hdl {

/// Synthesizes the netlist for an iCE40, which takes a second or more unless it is in the cache.
Size measure(const Netlist& netlist, const JobRunner& runner);

/// One flat Verilog-2005 module of that name, before any mapping to a device.
std::string to_verilog(const Netlist& netlist, const std::string& module, const JobRunner& runner);

}  // namespace gamechip::hdl
