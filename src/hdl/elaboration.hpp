// Yosys turns a design's text into a netlist.
#pragma once

#include <optional>
#include <string>

#include "hdl/netlist/netlist.hpp"
#include "hdl/tools/job_runner.hpp"

namespace gamechip::hdl {

struct Elaboration {
  Rtlil written;                   ///< Flat, but with every wire and driver as the user wrote it.
  std::optional<Netlist> netlist;  ///< None if signals have several drivers.
  Problems problems;               ///< Those, and warnings.
};

/// With `may_be_old`, a text that uses SystemVerilog's keywords as names is read as plain Verilog.
/// Throws as JobRunner::run() does, and DesignError for what Yosys refuses.
Elaboration elaborate(const Translation& source, const std::string& top, bool may_be_old,
                      const JobRunner& runner);

/// Whether a name can stand in a Yosys script as it is.
bool is_plain_name(std::string_view name);

}  // namespace gamechip::hdl
