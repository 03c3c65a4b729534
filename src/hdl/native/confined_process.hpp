// The process of a compiled netlist, which can do nothing but compute.
#pragma once

#include <sys/types.h>

#include <exception>
#include <memory>
#include <optional>
#include <string_view>

#include "support/duration.hpp"
#include "support/error.hpp"

namespace gamechip::hdl {

class ConfinedProcess {
 public:
  struct Terms {
    bool must_confine = false;  ///< Refuse to run where the kernel cannot filter system calls.
    Duration patience = std::chrono::minutes(5);  ///< Processor time for any one request.
    /// What a method throws when the process has crashed or hung. If the process is killed or
    /// stopped from outside, the method throws ComputerFault instead.
    std::exception_ptr crash =
        std::make_exception_ptr(Failure("the simulation crashed, or stopped answering"));
  };

  /// Makes the memory that both processes share, all zero. Throws ComputerFault.
  ConfinedProcess(std::size_t bytes, Terms terms);
  ~ConfinedProcess();

  void* memory() const;
  bool is_running() const;
  pid_t id() const;

  /// Throws ComputerFault.
  void start(std::string_view executable);
  /// Has the process serve what the memory asks for, and waits until it has.
  void request();

 private:
  struct Child;

  std::optional<char> receive();

  Terms terms_;
  std::unique_ptr<Child> child_;
};

}  // namespace gamechip::hdl
