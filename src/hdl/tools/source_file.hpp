// A user's file, and the modules in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hdl/tools/problem.hpp"

namespace gamechip::hdl {

enum class Language : std::uint8_t {
  kOther,  ///< What Verilog may include, or read with $readmemh.
  kVerilog,
  kSystemVerilog,
  kVhdl,
};

/// By the extension, in any case.
Language language_of(std::string_view file_name);

struct SourceFile {
  std::string name;  ///< For messages only. No tool is ever given it.
  std::string text;  ///< UTF-8, with "\n" after every line.
  /// It lies beside the files that were named, and counts only if they need something in it.
  bool is_neighbour = false;

  Language language() const { return language_of(name); }
};

/// A module, entity or package, as far as one can tell without compiling it. VHDL's names are in
/// lower case.
struct Unit {
  std::string name;
  Place place;
  bool is_package = false;  ///< Or an interface. Neither can be a top module.
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;
  std::vector<std::string> uses;  ///< The units that it instantiates or refers to.
};

}  // namespace gamechip::hdl
