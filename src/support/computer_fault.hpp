// Tells the failures of the computer from those of a user's input.
#pragma once

#include <string_view>
#include <utility>

#include "support/error.hpp"

namespace gamechip {

/// The computer failed, as when a disk is full or a process is killed. The same input may well
/// succeed later, so nothing is concluded from the attempt and nothing of it is kept.
class ComputerFault : public ErrorWithStatus<ExitStatus::kMissingTool> {
 public:
  template <class... Args>
  explicit ComputerFault(fmt::format_string<Args...> format, Args&&... args)
      : ErrorWithStatus(format, std::forward<Args>(args)...) {}
};

/// Throws "ACTION: CAUSE" for an errno: a ComputerFault if space, memory or a device has failed,
/// and otherwise an InputError.
[[noreturn]] void throw_system_error(int error, std::string_view action);

/// Throws ComputerFault if `program` was ended by a signal that neither its own mistakes nor its
/// limits raise, such as the out-of-memory killer's. The signal 0 stands for none.
void throw_if_killed(std::string_view program, int signal);

}  // namespace gamechip
