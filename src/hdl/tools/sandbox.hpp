// Bubblewrap: a program sees the system's programs and libraries, one folder, and nothing else.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/console/command.hpp"
#include "support/process/process.hpp"

namespace gamechip::hdl {

enum class Sandbox : std::uint8_t {
  kRequired,   ///< A job throws MissingTool if there is none that works.
  kPreferred,  ///< If there is none that works, only the limits hold.
  kOff,
};

/// Why bubblewrap cannot confine a program on this computer; nothing if it can. Throws
/// ComputerFault.
std::optional<std::string> sandbox_trouble();

/// The message for bubblewrap's complaint, with the remedy if AppArmor is the cause.
/// `apparmor_restricts` is the kernel's setting for user namespaces, if that can be read.
std::string explain_sandbox_failure(std::string_view complaint,
                                    std::optional<bool> apparmor_restricts);

/// Whether a job with this wish gets a sandbox. Throws MissingTool.
bool will_confine(Sandbox wish);

/// While it lives, the first job that prefers a sandbox and gets none says so on the console.
class UnconfinedWarning {
 public:
  explicit UnconfinedWarning(const Console& console);
  ~UnconfinedWarning();
  UnconfinedWarning(const UnconfinedWarning&) = delete;
  UnconfinedWarning& operator=(const UnconfinedWarning&) = delete;

  /// The warning, if a job has given it.
  static std::optional<std::string> given();
};

/// The same launch with only `launch.folder` to write in, no network and no view of other
/// processes. Throws MissingTool.
Launch in_sandbox(Launch launch);

/// The signal that ended a program, or 0. Bubblewrap and shells pass one on as the status 128 more.
int signal_of(const ProcessEnd& end);

}  // namespace gamechip::hdl
