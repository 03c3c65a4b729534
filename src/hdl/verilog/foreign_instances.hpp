// Instances of VHDL entities in a Verilog text.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>

#include "hdl/tools/module_header.hpp"
#include "hdl/verilog/editor.hpp"
#include "hdl/verilog/slang.hpp"

namespace gamechip::hdl::verilog {

struct ForeignInstance {
  const ModuleHeader* entity = nullptr;
  std::size_t token = 0;  ///< Of the entity's name.
  bool sets_generics = false;
};

std::vector<ForeignInstance> find_foreign_instances(const Syntax& syntax,
                                                    const FindModule& find_entity);

/// Makes it an instance of this module, and puts the names of its generics and ports in lower case.
void bind(Editor& editor, const ForeignInstance& instance, const std::string& module);

/// Values by the generic's name, as `%0d`, `%b`, `%s` or `%f` prints them.
using GenericValues = std::map<std::string, std::string>;

/// An entity as it has been translated for some values of its generics.
struct Variant {
  GenericValues values;
  std::string module;
  std::map<std::string, std::size_t> port_widths;
};

/// One line with a module that has the entity's name, and that instantiates the variant for its
/// parameters. If there is none, it has slang report their values.
std::string variant_selector(const ModuleHeader& entity, std::span<const Variant> variants);

/// The variants that those modules have asked for, by the entity.
std::set<std::pair<std::string, GenericValues>> missing_variants(
    std::span<const Diagnostic> diagnostics);

}  // namespace gamechip::hdl::verilog
