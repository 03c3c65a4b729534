#include "hdl/vhdl/translate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "hdl/vhdl/inout_ports.hpp"
#include "hdl/vhdl/latches.hpp"
#include "hdl/vhdl/literals.hpp"
#include "hdl/vhdl/messages.hpp"
#include "hdl/vhdl/partial_assignments.hpp"
#include "hdl/vhdl/port_conversions.hpp"
#include "hdl/vhdl/sensitivity.hpp"
#include "hdl/vhdl/stand_ins.hpp"
#include "hdl/vhdl/start_values.hpp"
#include "hdl/vhdl/verilog_writer.hpp"
#include "hdl/vhdl/wide_constants.hpp"
#include "support/text/unicode.hpp"

namespace gamechip::hdl::vhdl {
namespace {

struct Synthesis {
  std::vector<Module> modules;  // None if there are errors.
  Problems problems;
  Standard standard = Standard::k2008;
};

void append(auto& to, const auto& more) { std::ranges::copy(more, std::back_inserter(to)); }

/// A design that is known to be good. GHDL 2.0 loses its constant; 5.0 does not.
constexpr const char* kProbe = R"(
library ieee; use ieee.numeric_std.all;
entity probe is port (y : out bit_vector(63 downto 0)); end;
architecture rtl of probe is begin y <= x"FFFFFFFF00000000"; end;)";

/// The files and the top entity are still to be added.
Job ghdl_job(Standard standard) {
  // -dm and -de leave out the passes that infer memories and expand indexes and rotations, which
  // crash on some designs and miswire others.
  return {
      .tool = tool::kGhdl,
      .arguments = {"--synth", standard == Standard::k2008 ? "--std=08" : "--std=93c", "-fsynopsys",
                    "-fexplicit", "-frelaxed", "-fno-caret-diagnostics", "-fno-color-diagnostics",
                    "-Wno-hide", "--no-formal", "--latches", "-dm", "-de", "--out=dump"},
      .outputs = {"stdout"}};
}

Synthesis synthesize(Project& project, Standard standard, const JobRunner& runner,
                     const std::vector<Insertion>& more = {}) {
  std::vector<Insertion> insertions = stand_ins(project, standard);
  append(insertions, start_values(project));
  append(insertions, inout_ports_as_buffers(project));
  append(insertions, port_conversions_as_expressions(project));
  append(insertions, constants_as_gates(project, standard));
  append(insertions, more);
  project.set_insertions(std::move(insertions));

  const DesignUnit& top = project.units().front();
  Job job = ghdl_job(standard);
  project.add_to(job);
  job.arguments.insert(job.arguments.end(), {"-e", top.name});
  // GHDL blames the design when its own libraries are missing, so the control uses them.
  Job control = ghdl_job(standard);
  control.inputs["probe.vhd"] = kProbe;
  control.arguments.insert(control.arguments.end(), {"probe.vhd", "-e", "probe"});
  JobResult result = runner.run(job, control);

  Synthesis synthesis{.problems = read_messages(result.log, project), .standard = standard};
  if (result.ok) synthesis.modules = read_netlist(result.outputs["stdout"], project);
  if (synthesis.modules.empty() && !has_errors(synthesis.problems)) {
    synthesis.problems.push_back({"unsupported", project.place(top, top.line),
                                  "GHDL's synthesis fails on this design without saying where",
                                  "look for a rotation by a negative amount, `<` between arrays, "
                                  "a signal of type `real`, or a process that ends with `wait`, "
                                  "and otherwise comment out parts until it passes"});
  }
  return synthesis;
}

/// What GHDL cannot build, it has understood.
bool may_be_older(const Problems& problems) {
  return std::ranges::any_of(problems, [](const Problem& problem) {
    return problem.is_error() && problem.kind != "unsupported";
  });
}

Place first_error(const Problems& problems) {
  return std::ranges::find_if(problems, &Problem::is_error)->place;
}

/// A file does not say which standard it follows, so one that fails as 2008 is tried as 1993.
Synthesis synthesize_in_either_standard(Project& project, const JobRunner& runner) {
  Synthesis modern = synthesize(project, Standard::k2008, runner);
  if (!may_be_older(modern.problems)) return modern;
  Synthesis older = synthesize(project, Standard::k1993, runner);
  if (!has_errors(older.problems)) return older;
  const auto is_parsed = [](const Synthesis& synthesis) {
    return std::ranges::find_if(synthesis.problems, &Problem::is_error)->kind != "syntax";
  };
  const bool gets_further =
      !is_parsed(modern) &&
      (is_parsed(older) || first_error(older.problems) > first_error(modern.problems));
  return gets_further ? older : modern;
}

bool is_old_ghdl(const JobRunner& runner) {
  const std::vector<SourceFile> files{{"probe.vhd", kProbe}};
  Project project(files, "probe");
  return has_blank_constant(synthesize(project, Standard::k2008, runner).modules);
}

/// Mends or refuses what GHDL 2.0 may have made of the design's constants.
void guard_constants(Synthesis& synthesis, Project& project, const JobRunner& runner) {
  const Problems unmended = check_partial_assignments(project, synthesis.standard);
  if ((unmended.empty() && !has_blank_constant(synthesis.modules)) || !is_old_ghdl(runner)) return;
  append(synthesis.problems, unmended);

  std::vector<Insertion> padding = padded_tables(project, synthesis.modules);
  const auto resynthesize = [&](std::vector<Insertion> changes) {
    changes.insert(changes.begin(), padding.begin(), padding.end());
    return synthesize(project, synthesis.standard, runner, changes).modules;
  };
  if (!padding.empty()) {
    std::vector<Module> padded = resynthesize({});
    if (padded.empty())
      padding.clear();
    else
      synthesis.modules = std::move(padded);
  }
  append(synthesis.problems, check_wide_constants(project, synthesis.modules, resynthesize));
}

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

}  // namespace

std::vector<Unit> outline(const SourceFile& file) {
  const std::vector<Token> tokens = tokenize(utf8_to_latin1(file.text));
  const std::vector<DesignUnit> units = find_units(Tokens(tokens), 0);
  std::vector<Unit> outlines;
  for (const DesignUnit& unit : units)
    if (!unit.is_secondary()) outlines.push_back(outline_of(unit, units, file));
  return outlines;
}

Translation translate(std::span<const SourceFile> files, const std::string& top,
                      const JobRunner& runner) {
  Project project(files, utf8_to_latin1(top));
  if (Problems problems = check_literals(project); !problems.empty())
    throw DesignError(std::move(problems));

  Synthesis synthesis = synthesize_in_either_standard(project, runner);
  if (!has_errors(synthesis.problems)) guard_constants(synthesis, project, runner);
  const std::vector<Module>& modules = synthesis.modules;
  Problems& problems = synthesis.problems;
  if (has_errors(problems)) throw DesignError(std::move(problems));
  if (modules.front().name != top) {
    throw unsupported(modules.front().place, fmt::format("the name `{}` is not supported", top),
                      "name the top entity with the letters a to z, digits and `_`");
  }
  for (const DesignUnit& unit : project.units())
    if (unit.kind == DesignUnit::Kind::kArchitecture &&
        (!has_rival(project, unit) || is_built(project, unit, modules)))
      append(problems, check_sensitivity(project, unit));
  for (const Module& module : modules) append(problems, find_latches(module));
  if (has_errors(problems)) throw DesignError(std::move(problems));

  Translation translation = write_verilog(modules);
  translation.problems = std::move(problems);
  return translation;
}

}  // namespace gamechip::hdl::vhdl
