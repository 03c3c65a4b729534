// Ctrl-C as a request, for commands that have something to finish or to put back first.
#pragma once

#include <array>
#include <csignal>

namespace gamechip {

/// While one exists, SIGINT, SIGTERM and SIGHUP only set a flag. A second signal of the same kind
/// ends the program as usual.
class InterruptWatch {
 public:
  InterruptWatch();
  ~InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;

  /// Any thread may ask.
  static bool requested();

 private:
  static constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP};
  std::array<struct sigaction, kSignals.size()> previous_{};
};

}  // namespace gamechip
