#include "hdl/tools/sandbox.hpp"

#include <csignal>
#include <fstream>
#include <mutex>

#include "support/computer_fault.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/process/tool.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {
namespace {

std::mutex warning_mutex;
const Console* warning_console = nullptr;
std::optional<std::string> warning_given;

void warn_on(const Console* console) {
  const std::lock_guard lock(warning_mutex);
  warning_console = console;
  warning_given.reset();
}

std::vector<std::string> visible_paths(const std::filesystem::path& program) {
  std::vector<std::string> paths{
      "/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives"};
  // Yosys asks for the number of processors thousands of times. Without this file, the C library
  // counts them in /proc/stat, which is slow.
  paths.emplace_back("/sys/devices/system/cpu/online");
  std::error_code absent;
  const std::filesystem::path real = std::filesystem::canonical(program, absent);
  if (!real.string().starts_with("/usr/")) {
    // Not the whole prefix, which may be somebody's home.
    const std::filesystem::path prefix = real.parent_path().parent_path();
    paths.push_back(real);
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include"}) {
      paths.push_back(prefix / part);
    }
    paths.push_back(prefix / "share" / program.filename());
  }
  if (!program.string().starts_with("/usr/") && program.parent_path() != "/bin") {
    paths.insert(paths.begin(), program);
  }
  return paths;
}

/// The kernel's setting, if it has one. Ubuntu sets it to 1 from 24.04 on.
std::optional<bool> apparmor_restricts_namespaces() {
  int setting = 0;
  std::ifstream file("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
  return file >> setting ? std::optional(setting != 0) : std::nullopt;
}

std::optional<std::string> try_sandbox() try {
  const TemporaryFolder folder;
  const RunResult result =
      run_process(in_sandbox({.program = "/bin/true", .folder = folder.path()}),
                  {.wall_time = std::chrono::minutes(2)});
  if (result.ok()) return std::nullopt;
  throw_if_killed(tool::kBubblewrap.program, signal_of(result.end));
  const std::string_view words = split(result.output, '\n').front();
  return explain_sandbox_failure(words.empty() ? "it " + result.end.describe() : printable(words),
                                 apparmor_restricts_namespaces());
} catch (const ComputerFault&) {
  throw;  // A passing fault is no reason to go without a sandbox.
} catch (const Error& error) {
  return error.what();
}

}  // namespace

Launch in_sandbox(Launch launch) {
  std::vector<std::string> words{"--unshare-all", "--die-with-parent", "--new-session",
                                 "--cap-drop", "ALL"};
  for (const std::string& path : visible_paths(launch.program)) {
    words.insert(words.end(), {"--ro-bind-try", path, path});
  }
  words.insert(words.end(),
               {"--proc", "/proc", "--dev-bind", "/dev/null", "/dev/null", "--bind", launch.folder,
                "/job", "--chdir", "/job", "--remount-ro", "/", "--", launch.program});
  launch.arguments.insert(launch.arguments.begin(), words.begin(), words.end());
  launch.program = tool::kBubblewrap.require();
  return launch;
}

int signal_of(const ProcessEnd& end) {
  constexpr int kSignalled = 128;
  const int passed_on = end.status - kSignalled;
  return passed_on > 0 && passed_on < NSIG ? passed_on : end.signal;
}

std::string explain_sandbox_failure(std::string_view complaint,
                                    std::optional<bool> apparmor_restricts) {
  std::string text = fmt::format("bubblewrap cannot make a sandbox here: {}", complaint);
  // AppArmor lets the namespace be made, and then denies the first use of a capability in it.
  const auto says = [&](std::string_view words) {
    return complaint.find(words) != std::string::npos;
  };
  const bool typical =
      says("setting up uid map: Permission denied") || says("RTM_NEWADDR: Operation not permitted");
  const bool denied = says("Permission denied") || says("not permitted") || says("No permissions");
  if (!(apparmor_restricts ? *apparmor_restricts && denied : typical)) return text;

  return fmt::format(
      "{}. The {}cause is AppArmor, which denies it user namespaces while "
      "kernel.apparmor_restrict_unprivileged_userns is 1, as on Ubuntu 24.04. To allow bubblewrap "
      "alone, run: echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) {{ userns, "
      "}}' | sudo tee /etc/apparmor.d/bwrap && sudo apparmor_parser -r /etc/apparmor.d/bwrap",
      text, apparmor_restricts ? "" : "likely ");
}

std::optional<std::string> sandbox_trouble() {
  static std::mutex mutex;
  static std::optional<std::filesystem::path> known_to_work;
  const std::lock_guard lock(mutex);
  if (known_to_work && known_to_work == tool::kBubblewrap.find()) return std::nullopt;
  std::optional<std::string> trouble = try_sandbox();
  if (!trouble) known_to_work = tool::kBubblewrap.find();
  return trouble;
}

bool will_confine(Sandbox wish) {
  if (wish == Sandbox::kOff) return false;
  const std::optional<std::string> trouble = sandbox_trouble();
  if (!trouble) return true;
  if (wish == Sandbox::kRequired) throw MissingTool("{}", *trouble);
  const std::lock_guard lock(warning_mutex);
  if (warning_console != nullptr && !warning_given) {
    warning_given = fmt::format(
        "Warning: with no sandbox a circuit can read your files, so use only those that you "
        "trust: {}",
        *trouble);
    warning_console->tell(*warning_given);
  }
  return false;
}

UnconfinedWarning::UnconfinedWarning(const Console& console) { warn_on(&console); }
UnconfinedWarning::~UnconfinedWarning() { warn_on(nullptr); }

std::optional<std::string> UnconfinedWarning::given() {
  const std::lock_guard lock(warning_mutex);
  return warning_given;
}

}  // namespace gamechip::hdl
