// The errors that a user is told about. Anything else that is thrown is a bug.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>

namespace gamechip {

enum class ExitStatus { kSuccess = 0, kFailure = 1, kBadInput = 2, kMissingTool = 3 };

/// An error whose message is written for the user: lower case, with the place and the cause.
class Error : public std::runtime_error {
 public:
  Error(ExitStatus status, const std::string& message) : runtime_error(message), status_(status) {}
  ExitStatus status() const { return status_; }

 private:
  ExitStatus status_;
};

template <ExitStatus Status>
class ErrorWithStatus : public Error {
 public:
  template <class... Args>
  explicit ErrorWithStatus(fmt::format_string<Args...> format, Args&&... args)
      : Error(Status, fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A game, check or expectation failed.
using Failure = ErrorWithStatus<ExitStatus::kFailure>;
/// Bad usage, or a file that cannot be read or written.
using InputError = ErrorWithStatus<ExitStatus::kBadInput>;
/// A program that this command needs is not installed.
using MissingTool = ErrorWithStatus<ExitStatus::kMissingTool>;

/// What errno says, such as "No such file or directory".
std::string last_system_error();

}  // namespace gamechip
