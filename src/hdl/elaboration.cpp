#include "hdl/elaboration.hpp"

#include <algorithm>
#include <cctype>

#include "hdl/netlist/faults.hpp"
#include "hdl/verilog/complaints.hpp"
#include "hdl/verilog/syntax_hints.hpp"
#include "support/text.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::string_view kElaborationScript = R"(
read_verilog {dialect} -defer -nodpi -noblackbox design.v
hierarchy -check -top \{top}

# Where the choices of a `unique case` overlap, the first is to win, as in a simulator.
attrmap -remove parallel_case
proc -noopt
chformal -remove
tribuf
rename -hide w:_[0123456789]* w:*gamechip_write_*

# A cell's place is to be its own, and not that of the instance around it.
setattr -unset src -unset keep_hierarchy t:* t:$* %d t:$paramod* %u
setattr -mod -unset keep_hierarchy
flatten
hierarchy -top \{top}
write_rtlil written.il

# The user's signals stay for the inspector, and registers stay as they were written.
setattr -set keep 1 w:* w:*$* %d
tee -q opt -noff
write_rtlil optimised.il
)";

JobResult run_elaboration(const Translation& source, const std::string& top,
                          std::string_view dialect, const JobRunner& runner) {
  Job job{.tool = tool::kYosys,
          .arguments = {"-Q", "-T", "-q", "-l", "log", "-s", "script"},
          .inputs = {{std::string(Translation::kFileName), source.verilog},
                     {"script", fmt::format(kElaborationScript, fmt::arg("dialect", dialect),
                                            fmt::arg("top", top))}},
          .outputs = {"log", "written.il", "optimised.il"}};
  for (const auto& [name, file] : source.data) job.inputs[name] = file.text;
  try {
    return runner.run(job);
  } catch (const DesignError&) {
    const std::optional<verilog::Hint> loop = verilog::endless_loop(verilog::scan(source.verilog));
    if (!loop) throw;
    throw DesignError(Problem{loop->kind, source.place_of(loop->line), loop->message, loop->fix});
  }
}

}  // namespace

bool is_plain_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_';
  });
}

Elaboration elaborate(const Translation& source, const std::string& top, bool may_be_old,
                      const JobRunner& runner) {
  if (!is_plain_name(top)) {
    throw DesignError(Problem{"top",
                              {},
                              fmt::format("{} cannot be a top module's name", quote(top)),
                              "use only letters, digits and underscores"});
  }
  JobResult result = run_elaboration(source, top, "-sv", runner);
  if (const int line = verilog::syntax_error_line(result.outputs["log"]); line > 0 && may_be_old) {
    JobResult old = run_elaboration(source, top, "", runner);
    const int old_line = verilog::syntax_error_line(old.outputs["log"]);
    if (old_line == 0 || old_line > line) result = std::move(old);
  }

  Elaboration made{.problems = verilog::complaints_in(result.outputs["log"], source)};
  if (has_errors(made.problems)) throw DesignError(made.problems);
  made.written = read_rtlil(result.outputs["written.il"], source);
  std::ranges::move(driver_faults(made.written), std::back_inserter(made.problems));
  if (has_errors(made.problems)) return made;
  if (!result.ok) {
    throw unsupported({}, "Yosys crashed on this design",
                      "look for a function or a module that uses itself without end");
  }

  std::string& text = result.outputs["optimised.il"];
  made.netlist = make_netlist(read_rtlil(text, source), made.written);
  made.netlist->rtlil = std::move(text);
  return made;
}

}  // namespace gamechip::hdl
