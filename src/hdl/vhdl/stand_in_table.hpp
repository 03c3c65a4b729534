// The functions that take the place of GHDL's; see stand_ins.hpp.
#pragma once

#include <span>
#include <string_view>

namespace gamechip::hdl::vhdl {

/// Overloads that share a body. The types and the body have these short forms:
///
///   @  the function's name           $  its package, such as `ieee.std_logic_arith`
///   &  its result's type             ^  `ieee.numeric_std`
///   %  numeric_std's operator of the same name, to be called as a function
struct StandIn {
  std::string_view package;  ///< Empty for what is always visible.
  std::string_view names;    ///< With spaces between them.
  std::string_view left;     ///< The type of the parameter `l`.
  std::string_view right;    ///< That of `r`, if there is one.
  std::string_view result;
  std::string_view body;  ///< From its declarations up to the last `end`.
  bool needs_2008 = false;
};

std::span<const StandIn> stand_in_table();

}  // namespace gamechip::hdl::vhdl
