// VHDL as Verilog that behaves as GHDL's simulator does; docs/vhdl.md has the limits.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "hdl/tools/job_runner.hpp"
#include "hdl/tools/module_header.hpp"
#include "hdl/tools/source_file.hpp"
#include "hdl/tools/translation.hpp"
#include "hdl/vhdl/data_files.hpp"

namespace gamechip::hdl::vhdl {

/// The entities and packages of a file. It takes any text, and runs no tool.
std::vector<Unit> outline(const SourceFile& file);

/// The generics and ports of an entity that the file has, with no ranges. It runs no tool.
ModuleHeader entity_header(const SourceFile& file, const std::string& name);

struct Options {
  Limits limits = kPlayerLimits;

  // The rest is for a project.
  FindModule find_verilog;
  FindFile find_file;
  std::map<std::string, std::string> generics;  ///< For the top entity; see set_generics().
  std::string suffix;  ///< For the names of all modules, to keep them from another translation's.
};

struct TranslatedEntity {
  Translation text;
  std::map<std::string, std::size_t> port_widths;
  std::set<std::string> verilog_modules;  ///< Those that it instantiates and does not define.
};

/// The entity `top` with all that it needs, from files in any order and language. Where two offer
/// the same unit, the earlier counts, and a file that is not needed is not compiled. Throws
/// DesignError.
TranslatedEntity translate(std::span<const SourceFile> files, const Unit& top,
                           const JobRunner& runner, const Options& options = {});

}  // namespace gamechip::hdl::vhdl
