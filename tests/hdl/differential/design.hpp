// A design under test, and the signals through which it is driven and watched.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hdl/sources.hpp"

namespace gamechip::hdl::differential {

struct Design {
  Sources sources;
  Unit top;
  Limits limits = kPlayerLimits;
  /// What the reference reads instead, if it refuses the sources or simulates them otherwise than
  /// an FPGA runs them.
  Sources standard_form;
};

/// The top is a module that no other uses, or the last such module if there are several. Returns
/// nothing if the sources declare no module.
std::optional<Design> design_of(Sources sources);

/// The design in a file or a folder. Throws as read_sources() does.
std::optional<Design> read_design(const std::filesystem::path& path);

struct Port {
  std::string name;
  int width = 0;
};

struct Ports {
  std::string clock;  ///< Empty if the design has no clock.
  std::vector<Port> inputs;
  std::vector<Port> outputs;  ///< A design with no outputs has its top module's signals here.
};

/// A value for each of some ports, in the digits 0, 1, x and z, with the highest bit first.
using Values = std::vector<std::string>;

/// The inputs for each clock.
using Stimulus = std::vector<Values>;

/// The outputs before and after each rising edge, so two entries for each clock.
using Trace = std::vector<Values>;

}  // namespace gamechip::hdl::differential
