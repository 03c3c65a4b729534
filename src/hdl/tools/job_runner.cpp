#include "hdl/tools/job_runner.hpp"

#include <map>
#include <mutex>

#include "hdl/tools/attempt.hpp"
#include "hdl/tools/job_cache.hpp"
#include "hdl/tools/problem.hpp"
#include "support/computer_fault.hpp"
#include "support/digest.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

std::string remembered_version(const Tool& tool) {
  static std::mutex mutex;
  static std::map<std::filesystem::path, std::string> versions;
  const std::lock_guard lock(mutex);
  std::string& version = versions[tool.require()];
  if (version.empty()) version = tool.version();
  return version;
}

std::string key_of(const Job& job, bool confined) {
  // An entry of the first revision may hold an output that a full disk cut short.
  Digester key{"revision 2", remembered_version(job.tool), confined ? "confined" : "free"};
  for (const std::string& argument : job.arguments) key.add(argument);
  for (const auto& [name, bytes] : job.inputs) key.add(name).add(bytes);
  for (const std::string& name : job.outputs) key.add(name);
  return key.hex();
}

void require_success(const Job& control, const JobRunner& runner, bool confined) {
  const JobResult result = attempt(control, {.stop = runner.stop}, confined).result;
  if (result.ok) return;
  throw ComputerFault("{} fails even on a design that is known to be good, saying: {}",
                      control.tool.program, printable(split(trim(result.log), '\n').front()));
}

}  // namespace

JobResult JobRunner::run(const Job& job, const Job& control) const {
  return run(job, control, [](const JobResult&) { return false; });
}

JobResult JobRunner::run(const Job& job, const Job& control,
                         const std::function<bool(const JobResult&)>& is_expected) const {
  const bool confined = will_confine(sandbox);
  const std::string key = key_of(job, confined);
  const JobCache kept(cache / "lab");
  if (!cache.empty()) {
    if (std::optional<JobResult> result = kept.find(key)) return *std::move(result);
  }

  Attempt last = attempt(job, *this, confined);
  if (!last.result.ok && !last.limit && is_expected(last.result)) return std::move(last.result);
  if (!last.result.ok && !last.limit) last = attempt(job, *this, confined);
  if (!last.result.ok) require_success(control, *this, confined);
  if (last.limit) {
    throw DesignError(Problem{
        "limit",
        {},
        fmt::format("{} needed more than {} for this design", job.tool.program, *last.limit),
        "look for a loop that never ends, a module that contains itself, or a huge vector or "
        "array"});
  }
  if (last.result.ok && !cache.empty()) kept.keep(key, last.result);
  return std::move(last.result);
}

}  // namespace gamechip::hdl
