// The models of primitives: the modules in rtl/vendor/, and the regular families of small cells.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "hdl/tools/source_file.hpp"

namespace gamechip::project::ip {

struct Model {
  std::string name;
  std::string verilog;    ///< One SystemVerilog module.
  bool is_intel = false;  ///< Quartus takes its name and its parameters in any case.
};

/// By name in lower case.
const std::map<std::string, Model>& all_models();

/// The name may be in any case. Null if there is no such model.
const Model* find_model(std::string_view name);

/// A model as one of a design's files.
hdl::SourceFile source_of(const Model& model);

/// Whether source_of() made the file of this name.
bool is_built_in(std::string_view file_name);

/// Whether a name is in the style of a vendor's primitives, such as `RAMB36E1` or `altlvds_tx`.
bool looks_like_primitive(std::string_view name);

}  // namespace gamechip::project::ip
