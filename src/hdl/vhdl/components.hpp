// Components for the instances of a project that have none.
#pragma once

#include <string>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// GHDL can instantiate a Verilog module only as a component, and a vendor's package of those is
/// not there. So each such instance gets one of its own, with the generics and ports that it maps.
/// An undeclared component that has an entity becomes that entity.
Edits declare_components(const Project& project);

/// The name of the module that a component stands for.
std::string module_name_of(const std::string& component);

}  // namespace gamechip::hdl::vhdl
