#include "hdl/vhdl/synthesizer.hpp"

#include <algorithm>
#include <iterator>

#include "hdl/vhdl/inference.hpp"
#include "hdl/vhdl/inout_ports.hpp"
#include "hdl/vhdl/mends.hpp"
#include "hdl/vhdl/messages.hpp"
#include "hdl/vhdl/partial_assignments.hpp"
#include "hdl/vhdl/port_conversions.hpp"
#include "hdl/vhdl/stand_ins.hpp"
#include "hdl/vhdl/start_values.hpp"
#include "hdl/vhdl/top_entity.hpp"
#include "hdl/vhdl/verilog_instances.hpp"
#include "hdl/vhdl/wide_constants.hpp"

namespace gamechip::hdl::vhdl {
namespace {

void append(auto& to, const auto& more) { std::ranges::copy(more, std::back_inserter(to)); }

/// A design that is known to be good. GHDL 2.0 loses its constant; 5.0 does not.
constexpr const char* kProbe = R"(
library ieee; use ieee.numeric_std.all;
entity probe is port (y : out bit_vector(63 downto 0)); end;
architecture rtl of probe is begin y <= x"FFFFFFFF00000000"; end;)";

/// The files and the top entity are still to be added.
Job ghdl_job(Standard standard) {
  // -di, -dm and -de leave out the passes that infer registers and memories and that expand indexes
  // and rotations, which crash on some designs and miswire others. -dc keeps what nothing reads.
  return {
      .tool = tool::kGhdl,
      .arguments = {"--synth", standard == Standard::k2008 ? "--std=08" : "--std=93c", "-fsynopsys",
                    "-fexplicit", "-frelaxed", "-fno-caret-diagnostics", "-fno-color-diagnostics",
                    "-Wno-hide", "--no-formal", "-di", "-dm", "-de", "-dc", "--out=dump"},
      .outputs = {"stdout"}};
}

/// GHDL blames the design when its own libraries are missing, so the control uses them.
Job control_job(Standard standard) {
  Job control = ghdl_job(standard);
  control.inputs["probe.vhd"] = kProbe;
  control.arguments.insert(control.arguments.end(), {"probe.vhd", "-e", "probe"});
  return control;
}

/// What GHDL cannot build, it has understood.
bool may_be_older(const Problems& problems) {
  return std::ranges::any_of(problems, [](const Problem& problem) {
    return problem.is_error() && problem.kind != "unsupported";
  });
}

const Problem& first_error(const Synthesis& synthesis) {
  return *std::ranges::find_if(synthesis.problems, &Problem::is_error);
}

class Synthesizer {
 public:
  Synthesizer(Project& project, const DataFiles& data, bool is_project, const JobRunner& runner)
      : project_(project), data_(data), is_project_(is_project), runner_(runner) {}

  Synthesis synthesize() && {
    Synthesis synthesis = in_either_standard();
    if (!has_errors(synthesis.problems)) guard_constants(synthesis);
    append(synthesis.problems, warnings_);
    return synthesis;
  }

 private:
  Job job_with(Standard standard, const std::vector<Insertion>& more) {
    std::vector<Insertion> insertions = stand_ins(project_, standard);
    append(insertions, start_values(project_));
    append(insertions, inout_ports_as_buffers(project_));
    append(insertions, port_conversions_as_expressions(project_));
    append(insertions, constants_as_gates(project_, standard));
    if (is_project_) {
      append(insertions, generics_as_ports(project_));
      append(insertions, bounds_as_signals(project_));
    }
    append(insertions, more);
    project_.set_insertions(std::move(insertions));

    Job job = ghdl_job(standard);
    for (const auto& [name, file] : data_) job.inputs[name] = file->text;
    project_.add_to(job);
    job.arguments.insert(job.arguments.end(), {"-e", project_.units().front().name});
    return job;
  }

  Synthesis read(JobResult result, Standard standard) const {
    Synthesis synthesis{.problems = read_messages(result.log, project_), .standard = standard};
    if (result.ok) synthesis.modules = read_netlist(result.outputs["stdout"], project_);
    if (!synthesis.modules.empty()) {
      if (is_project_) {
        describe_ports(synthesis.modules.front(), project_);
        restore_inout_ports(synthesis.modules, project_);
        bind_verilog_instances(synthesis.modules, project_);
      }
      for (Module& module : synthesis.modules) infer_hardware(module, is_project_);
    } else if (!has_errors(synthesis.problems)) {
      const DesignUnit& top = project_.units().front();
      synthesis.problems.push_back({"unsupported", project_.place(top, top.line),
                                    "GHDL's synthesis fails on this design without saying where",
                                    "look for a rotation by a negative amount, `<` between arrays, "
                                    "a signal of type `real`, or a process that ends with `wait`, "
                                    "and otherwise comment out parts until it passes"});
    }
    return synthesis;
  }

  /// GHDL stops at the first unit that has errors, so each file may take a round.
  Synthesis with_mends(Standard standard) {
    constexpr int kMostRounds = 100;
    for (int round = 1;; ++round) {
      Edits edits;
      const auto can_mend = [&](const JobResult& failure) {
        if (is_project_ && round < kMostRounds)
          edits = mend(project_, located_errors(failure.log, project_), warnings_);
        return !edits.insertions.empty();
      };
      JobResult result = runner_.run(job_with(standard, {}), control_job(standard), can_mend);
      if (edits.insertions.empty()) return read(std::move(result), standard);
      project_.rewrite(std::move(edits));
    }
  }

  /// A file does not say which standard it follows, so one that fails as 2008 is tried as 1993.
  Synthesis in_either_standard() {
    Synthesis modern = with_mends(Standard::k2008);
    if (!may_be_older(modern.problems)) return modern;
    Synthesis older = with_mends(Standard::k1993);
    if (!has_errors(older.problems)) return older;
    const bool gets_further = first_error(modern).kind == "syntax" &&
                              (first_error(older).kind != "syntax" ||
                               first_error(older).place > first_error(modern).place);
    return gets_further ? older : modern;
  }

  bool is_old_ghdl() const {
    const Job probe = control_job(Standard::k2008);
    return has_blank_constant(read_netlist(runner_.run(probe, probe).outputs["stdout"], project_));
  }

  /// Mends or refuses what GHDL 2.0 may have made of the design's constants.
  void guard_constants(Synthesis& synthesis) {
    const Standard standard = synthesis.standard;
    const Problems unmended = check_partial_assignments(project_, standard);
    if ((unmended.empty() && !has_blank_constant(synthesis.modules)) || !is_old_ghdl()) return;
    append(synthesis.problems, unmended);

    std::vector<Insertion> padding = padded_tables(project_, synthesis.modules);
    const auto resynthesize = [&](std::vector<Insertion> changes) {
      changes.insert(changes.begin(), padding.begin(), padding.end());
      return read(runner_.run(job_with(standard, changes), control_job(standard)), standard)
          .modules;
    };
    if (!padding.empty()) {
      std::vector<Module> padded = resynthesize({});
      if (padded.empty())
        padding.clear();
      else
        synthesis.modules = std::move(padded);
    }
    append(synthesis.problems, check_wide_constants(project_, synthesis.modules, resynthesize));
  }

  Project& project_;
  const DataFiles& data_;
  bool is_project_;
  const JobRunner& runner_;
  Problems warnings_;  // About what has been mended.
};

}  // namespace

Synthesis synthesize(Project& project, const DataFiles& data, bool is_project,
                     const JobRunner& runner) {
  return Synthesizer(project, data, is_project, runner).synthesize();
}

}  // namespace gamechip::hdl::vhdl
