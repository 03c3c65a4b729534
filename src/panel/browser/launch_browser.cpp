#include "panel/browser/launch_browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>
#include <vector>

#include "support/environment.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

std::vector<std::string> browser_launchers() {
  std::vector<std::string> programs;
  for (const std::string_view program : split(environment_variable("BROWSER"), ':')) {
    if (!program.empty()) programs.emplace_back(program);
  }
  if (!environment_variable("WSL_DISTRO_NAME").empty()) programs.emplace_back("wslview");
  // Without a display, xdg-open would start a text browser on top of our terminal.
  if (!environment_variable("DISPLAY").empty() ||
      !environment_variable("WAYLAND_DISPLAY").empty()) {
    programs.insert(programs.end(), {"xdg-open", "x-www-browser"});
  }
#ifdef __APPLE__
  programs.emplace_back("open");
#endif
  return programs;
}

/// A launcher that is still running after a moment is taken to be the browser itself.
bool ends_well_or_lives(pid_t child) {
  using namespace std::chrono_literals;
  for (auto waited = 0ms; waited < 1s; waited += 20ms) {
    int status = 0;
    if (waitpid(child, &status, WNOHANG) == child) return status == 0;
    std::this_thread::sleep_for(20ms);
  }
  return true;
}

bool try_launcher(std::string program, std::string url) {
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_RDWR, 0);
  }
  // In a process group of its own, the browser outlives a Ctrl-C here.
  posix_spawnattr_t apart;
  posix_spawnattr_init(&apart);
  posix_spawnattr_setflags(&apart, POSIX_SPAWN_SETPGROUP);

  const std::array<char*, 3> arguments{program.data(), url.data(), nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &quiet, &apart, arguments.data(), environ);
  posix_spawnattr_destroy(&apart);
  posix_spawn_file_actions_destroy(&quiet);
  return error == 0 && ends_well_or_lives(child);
}

}  // namespace

bool launch_browser(const std::string& url) {
  return std::ranges::any_of(
      browser_launchers(), [&](const std::string& program) { return try_launcher(program, url); });
}

}  // namespace gamechip::panel
