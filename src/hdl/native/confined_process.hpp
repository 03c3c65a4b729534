// The process of a compiled netlist, which can do nothing but compute.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string_view>

#include "support/error.hpp"
#include "support/process/descriptor.hpp"
#include "support/process/process.hpp"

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

  void* memory() const { return mapping_.get(); }
  bool is_running() const { return process_.has_value(); }
  pid_t id() const { return process_ ? process_->id() : 0; }

  /// Throws ComputerFault.
  void start(std::string_view executable);
  /// Has the process serve what the memory asks for, and waits until it has.
  void request();

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* memory) const;
  };

  std::optional<char> receive();

  Terms terms_;
  Descriptor memory_;
  std::unique_ptr<void, Unmap> mapping_;
  Descriptor socket_;
  std::optional<Process> process_;
};

}  // namespace gamechip::hdl
