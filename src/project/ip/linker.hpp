// Adds to a design the models that it uses, and no others.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "hdl/sources.hpp"
#include "project/ip/instances.hpp"

namespace gamechip::project::ip {

struct Linkage {
  /// The instances of models in the user's files.
  std::vector<Instance> instances;
  /// For each added file, the first line of the user's that needs it.
  std::map<std::string, hdl::Place> origins;
  hdl::Problems warnings;
};

/// Changes the sources so that the design below `top` can be elaborated. Throws DesignError for a
/// core that has no model, and for a memory's file that cannot be read.
Linkage link_models(hdl::Sources& sources, const hdl::Unit& top);

}  // namespace gamechip::project::ip
