// What Vivado, ISE and Quartus accept in a project's names and `use` clauses, written as what GHDL
// accepts.
#pragma once

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

/// Makes an extended identifier of each name that only VHDL-2008 reserves, such as `default`. Files
/// of both standards can then be read together.
Edits escape_new_keywords(const Project& project);

/// Takes every library but `ieee` and `std` for `work`, and drops the vendors' packages of
/// components.
Edits merge_libraries(const Project& project);

/// `numeric_std` and `std_logic_arith` both declare `signed` and `unsigned`, so a unit that uses
/// both packages can see neither type. It keeps those of the package whose functions it calls.
Edits choose_arithmetic_package(const Project& project);

/// Leaves out a signal's initial value if that reads another signal.
Edits drop_varying_initial_values(const Project& project, Problems& warnings);

}  // namespace gamechip::hdl::vhdl
