#include "support/computer_fault.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace gamechip {

void throw_system_error(int error, std::string_view action) {
  constexpr std::array kOfTheComputer{ENOSPC, EDQUOT, EIO, ENOMEM, EMFILE, ENFILE};
  const std::string cause = std::generic_category().message(error);
  if (std::ranges::count(kOfTheComputer, error) > 0) throw ComputerFault("{}: {}", action, cause);
  throw InputError("{}: {}", action, cause);
}

void throw_if_killed(std::string_view program, int signal) {
  // SIGBUS is absent, because it comes when a mapped file finds no room.
  constexpr std::array kOwn{SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGSYS, SIGXCPU, SIGXFSZ};
  if (signal == 0 || std::ranges::count(kOwn, signal) > 0) return;
  throw ComputerFault("{} was killed from outside by signal {}; the computer may be out of memory",
                      program, signal);
}

}  // namespace gamechip
