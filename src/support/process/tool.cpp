#include "support/process/tool.hpp"

#include <unistd.h>

#include <map>
#include <mutex>
#include <system_error>

#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/process/pinned_tools.hpp"
#include "support/process/process.hpp"
#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip {

namespace {

bool is_program(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

std::vector<std::filesystem::path> programs_on_path(std::string_view name) {
  std::vector<std::filesystem::path> programs;
  for (const std::filesystem::path folder : split(environment_variable("PATH"), ':')) {
    // A relative entry could find a program among the files that are being graded.
    if (folder.is_absolute() && is_program(folder / name)) programs.push_back(folder / name);
  }
  return programs;
}

/// The version of a package's main program: "0.23" if it prints "Yosys 0.23 (git sha1 7ce5011)".
/// Each program is asked once.
std::string version_number(const std::filesystem::path& program) try {
  static std::mutex mutex;
  static std::map<std::filesystem::path, std::string> known;
  const std::lock_guard lock(mutex);
  if (const auto found = known.find(program); found != known.end()) return found->second;

  const RunResult result = run_process({.program = program, .arguments = {"--version"}},
                                       {.wall_time = std::chrono::minutes(1)});
  const std::vector<std::string_view> words = words_of(trim(result.output));
  if (!result.ok() || words.size() < 2) return "unknown";
  std::string_view number = words[1];
  if (number.ends_with('+')) number.remove_suffix(1);  // A later commit would be "0.69+12".
  return known[program] = printable(number);
} catch (const MissingTool&) {
  return "unknown";
}

/// Links are resolved, because the tools find their libraries and data beside themselves.
std::optional<std::filesystem::path> find_pinned(const Pin& pin, std::string_view name) {
  std::error_code absent;
  for (const std::filesystem::path& folder : pin.program_folders()) {
    if (is_program(folder / name)) return canonical(folder / name, absent);
  }
  for (const std::filesystem::path& main : programs_on_path(pin.programs.front())) {
    std::filesystem::path program = canonical(main, absent).parent_path() / name;
    if (version_number(main) == pin.version && is_program(program)) return program;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> Tool::find() const {
  if (const std::optional<Pin> pin = pin_of(program)) return find_pinned(*pin, program);
  const std::vector<std::filesystem::path> programs = programs_on_path(program);
  if (programs.empty()) return std::nullopt;
  return programs.front();
}

std::filesystem::path Tool::require() const {
  if (auto path = find()) return *std::move(path);
  throw MissingTool("{} is needed for {}, and is not installed; {}", program, purpose, remedy());
}

std::string Tool::version() const {
  Launch launch{.program = require(), .arguments = {std::string(version_option)}};
  if (version_option.empty()) return "";
  const RunResult result = run_process(std::move(launch), {.wall_time = std::chrono::minutes(1)});
  std::string line = printable(trim(result.output.substr(0, result.output.find('\n'))));
  if (!result.ok()) {
    throw MissingTool("{} does not work: it {}{}{}", program, result.end.describe(),
                      line.empty() ? "" : ", saying: ", line);
  }
  // conda-forge's Yosys goes on to name the folder in which it was compiled.
  return pin_of(program) ? line.substr(0, line.find(" (")) : line;
}

std::string Tool::remedy() const {
  if (const std::optional<Pin> pin = pin_of(program)) {
    const std::vector<std::filesystem::path> others = programs_on_path(pin->programs.front());
    if (!others.empty() && version_number(others.front()) != pin->version) {
      return fmt::format("{} is version {}, not {}; run: {}", printable(others.front().string()),
                         version_number(others.front()), pin->version, install_command());
    }
  }
  return "run: " + install_command();
}

std::string Tool::install_command() const {
  if (pin_of(program)) return shell_program() + " doctor --install";
  return fmt::format("sudo apt-get install {}", package);
}

}  // namespace gamechip
