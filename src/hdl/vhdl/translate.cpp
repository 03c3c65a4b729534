#include "hdl/vhdl/translate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "hdl/vhdl/clocking.hpp"
#include "hdl/vhdl/components.hpp"
#include "hdl/vhdl/dialect.hpp"
#include "hdl/vhdl/drivers.hpp"
#include "hdl/vhdl/latches.hpp"
#include "hdl/vhdl/literals.hpp"
#include "hdl/vhdl/sensitivity.hpp"
#include "hdl/vhdl/synthesizer.hpp"
#include "hdl/vhdl/top_entity.hpp"
#include "hdl/vhdl/verilog_writer.hpp"
#include "support/text/text.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// Not so for an architecture that another one has replaced.
bool is_built(const Project& project, const DesignUnit& unit, std::span<const Module> modules) {
  const Place first = project.place(unit, unit.line);
  const Place last = project.place(unit, unit.tokens[unit.tokens.size() - 1].line);
  return std::ranges::any_of(modules, [&](const Module& module) {
    return std::ranges::any_of(
        module.gates, [&](const Gate& gate) { return gate.place >= first && gate.place <= last; });
  });
}

bool has_rival(const Project& project, const DesignUnit& architecture) {
  return std::ranges::count_if(project.units(), [&](const DesignUnit& unit) {
           return unit.is_secondary() && unit.name == architecture.name;
         }) > 1;
}

Unit outline_of(const DesignUnit& unit, std::span<const DesignUnit> all, const SourceFile& file) {
  Unit result{.name = latin1_to_utf8(unit.name),
              .place = {file.name, unit.line},
              .is_package = unit.kind != DesignUnit::Kind::kEntity};
  if (!result.is_package)
    for (const Declaration& port : ports_of(unit))
      for (const Token& name : port.names)
        if (name.is_word())
          (port.mode == "in" ? result.inputs : result.outputs).push_back(latin1_to_utf8(name.text));
  for (const DesignUnit& part : all)
    if (part.name == unit.name)
      for (const std::string& used : units_used_by(part))
        result.uses.push_back(latin1_to_utf8(used));
  return result;
}

/// Returns warnings.
Problems rewrite_for_ghdl(Project& project, const Options& options, DataFiles& data) {
  Problems warnings;
  project.rewrite(set_generics(project, options.generics));
  project.rewrite(merge_libraries(project));
  project.rewrite(declare_components(project));
  project.rewrite(escape_new_keywords(project));
  project.rewrite(choose_arithmetic_package(project));
  project.rewrite(drop_varying_initial_values(project, warnings));
  project.rewrite(normalize_waits(project, warnings));
  project.rewrite(name_implied_edges(project, warnings));
  project.rewrite(spell_out_events(project));
  project.rewrite(rename_data_files(project, options.find_file, data));
  return warnings;
}

/// GHDL also warns of an `inout` port that is only read, and of a signal whose drivers have copies.
bool is_about_a_bus(const Problem& problem, const Project& project) {
  const std::vector<std::string_view> pieces = split(problem.message, '`');
  if (problem.kind != "undriven" || pieces.size() < 3) return false;
  const std::string name(pieces[1]);
  return name.find(kDriverSuffix) != std::string::npos ||
         project.mentions(name + std::string(kDriverSuffix)) ||
         project.mentions(name + std::string(kVariableSuffix)) ||
         std::ranges::any_of(project.units(), [&](const DesignUnit& unit) {
           return std::ranges::any_of(ports_of(unit), [&](const Declaration& port) {
             return port.mode == "inout" && port.names.has(name);
           });
         });
}

/// A project may have latches, and is built whatever its sensitivity lists say.
Problems faults_of_processes(const Project& project, std::span<const Module> modules,
                             bool is_project) {
  Problems problems;
  for (const DesignUnit& unit : project.units())
    if (unit.kind == DesignUnit::Kind::kArchitecture &&
        (!has_rival(project, unit) || is_built(project, unit, modules)))
      std::ranges::move(check_sensitivity(project, unit), std::back_inserter(problems));
  if (is_project) {
    for (Problem& problem : problems) problem.severity = Problem::Severity::kWarning;
  } else {
    for (const Module& module : modules)
      std::ranges::move(find_latches(module), std::back_inserter(problems));
  }
  return problems;
}

TranslatedEntity translation_of(std::span<const Module> modules, const Options& options) {
  TranslatedEntity entity{.text = write_verilog(modules, options.limits, options.suffix)};
  for (const auto* ports : {&modules.front().inputs, &modules.front().outputs})
    for (const Module::Port& port : *ports) entity.port_widths[port.name] = port.net.width;
  for (const Module& module : modules)
    for (const Gate& gate : module.gates)
      if (gate.is_verilog) entity.verilog_modules.insert(gate.kind);
  return entity;
}

}  // namespace

std::vector<Unit> outline(const SourceFile& file) {
  const std::vector<Token> tokens = tokenize(utf8_to_latin1(file.text));
  const std::vector<DesignUnit> units = find_units(Tokens(tokens), 0);
  std::vector<Unit> outlines;
  for (const DesignUnit& unit : units)
    if (!unit.is_secondary()) outlines.push_back(outline_of(unit, units, file));
  return outlines;
}

ModuleHeader entity_header(const SourceFile& file, const std::string& name) {
  return header_of(Project({&file, 1}, {.name = name}).units().front());
}

TranslatedEntity translate(std::span<const SourceFile> files, const Unit& top,
                           const JobRunner& runner, const Options& options) {
  const bool is_project = options.limits.is_project;
  Project project(files, top, options.find_verilog);
  Problems problems = check_literals(project);
  if (!problems.empty()) throw DesignError(std::move(problems));
  DataFiles data;
  if (is_project) problems = rewrite_for_ghdl(project, options, data);

  Synthesis synthesis = synthesize(project, data, is_project, runner);
  const std::vector<Module>& modules = synthesis.modules;
  std::ranges::copy_if(synthesis.problems, std::back_inserter(problems), [&](const Problem& each) {
    return each.is_error() || !is_project || !is_about_a_bus(each, project);
  });
  if (has_errors(problems)) throw DesignError(std::move(problems));
  if (modules.front().name != top.name) {
    throw unsupported(modules.front().place,
                      fmt::format("the name `{}` is not supported", top.name),
                      "name the top entity with the letters a to z, digits and `_`");
  }
  std::ranges::move(faults_of_processes(project, modules, is_project),
                    std::back_inserter(problems));
  if (has_errors(problems)) throw DesignError(std::move(problems));

  TranslatedEntity entity = translation_of(modules, options);
  entity.text.problems = std::move(problems);
  // GHDL has read these, so only their names are still needed.
  for (const auto& [name, file] : data) entity.text.data["_read_" + name] = {.name = file->name};
  return entity;
}

}  // namespace gamechip::hdl::vhdl
