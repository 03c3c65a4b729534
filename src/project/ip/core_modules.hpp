// The modules of Xilinx's cores. rtl/vendor/xilinx/cores.sv has their insides.
#pragma once

#include <optional>
#include <string>

#include "hdl/sources.hpp"
#include "project/ip/catalog.hpp"
#include "project/ip/core.hpp"

namespace gamechip::project::ip {

struct CoreModule {
  Model model;
  std::optional<hdl::SourceFile> contents;  ///< The file that a memory loads.
  hdl::Problems warnings;
};

/// Nothing if this type of core has no model. A memory's contents come from `sources`. Throws
/// DesignError for a setting that has no model.
std::optional<CoreModule> write_module(const Core& core, const std::string& name,
                                       const hdl::Sources& sources);

}  // namespace gamechip::project::ip
