// Runs GHDL's synthesis on a design, as often as it takes to get a netlist that can be trusted.
#pragma once

#include "hdl/tools/job_runner.hpp"
#include "hdl/vhdl/data_files.hpp"
#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

struct Synthesis {
  std::vector<Module> modules;  ///< The top one first. None if GHDL has errors.
  Problems problems;
  Standard standard = Standard::k2008;
};

/// With registers inferred. A project's text may be mended on the way. Throws as JobRunner::run()
/// does.
Synthesis synthesize(Project& project, const DataFiles& data, bool is_project,
                     const JobRunner& runner);

}  // namespace gamechip::hdl::vhdl
