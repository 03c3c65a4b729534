// The instances in a Verilog or VHDL file, as far as its words show them.
#pragma once

#include <string>
#include <vector>

#include "hdl/tools/source_file.hpp"

namespace gamechip::project::ip {

/// Both names are in lower case.
struct Instance {
  std::string unit;
  std::string label;
  hdl::Place place;
};

/// It may include things that only look like instances, such as a function with its type.
std::vector<Instance> instances_in(const hdl::SourceFile& file);

}  // namespace gamechip::project::ip
