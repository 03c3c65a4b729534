#include "support/process/pinned_tools.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <string>

#include "support/embedded_file.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip {

std::span<const EmbeddedFile> installer_files();

namespace {

/// The group of pins that the program uses. The other groups serve the tests.
constexpr const char* kPinGroup = "tools";

std::string_view installer_script() { return installer_files()[0].bytes; }
std::string_view pins_text() { return installer_files()[1].bytes; }

/// The folder that tools are installed in. The path is empty for a user with no home.
std::filesystem::path tools_folder() {
  const std::filesystem::path named = environment_variable("GAMECHIP_TOOLS");
  if (!named.empty()) return absolute(named);
  return data_folder().empty() ? std::filesystem::path() : data_folder() / "tools";
}

/// Runs a command in our own process group, unlike run_process(), so that it can ask a question at
/// the terminal and Ctrl-C reaches it. Its standard output is dropped. Returns whether it
/// succeeded.
bool run_in_foreground(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int error = posix_spawn(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw MissingTool("cannot start {}: {}", words[0], std::generic_category().message(error));
  }
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

std::vector<std::filesystem::path> Pin::program_folders() const {
  const std::string programs_below = fmt::format("{}-{}/bin", package, version);
  std::vector<std::filesystem::path> folders;
  if (!tools_folder().empty()) folders.push_back(tools_folder() / programs_below);
  std::error_code unknown;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (environment_variable("GAMECHIP_TOOLS").empty() && !unknown) {
    folders.push_back(self.parent_path() / "pinned-tools" / programs_below);
  }
  return folders;
}

std::optional<Pin> pin_of(std::string_view program) {
  for (const std::string_view line : split(pins_text(), '\n')) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() < 4 || words[0] != kPinGroup) continue;
    Pin pin{words[1], words[2], {words.begin() + 3, words.end()}};
    if (std::ranges::count(pin.programs, program) > 0) return pin;
  }
  return std::nullopt;
}

void install_pinned_tools() {
  const std::filesystem::path folder = tools_folder();
  if (folder.empty()) throw MissingTool("there is no data folder; set HOME or GAMECHIP_TOOLS");
  if (!run_in_foreground({"/bin/bash", "-c", std::string(installer_script()), "install_pinned.sh",
                          folder, std::string(pins_text()), kPinGroup})) {
    throw MissingTool("the pinned tools were not installed");
  }
}

}  // namespace gamechip
