#include "support/process/interrupt.hpp"

#include <atomic>

namespace gamechip {
namespace {

std::atomic<bool> interrupt_requested = false;

extern "C" void note_interrupt(int /*signal*/) { interrupt_requested = true; }

}  // namespace

InterruptWatch::InterruptWatch() {
  struct sigaction action{};
  action.sa_handler = note_interrupt;
  action.sa_flags = SA_RESETHAND;
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], nullptr, &previous_[i]);
    const bool under_nohup = kSignals[i] == SIGHUP && previous_[i].sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(kSignals[i], &action, nullptr);
  }
}

InterruptWatch::~InterruptWatch() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) sigaction(kSignals[i], &previous_[i], nullptr);
  interrupt_requested = false;
}

bool InterruptWatch::requested() { return interrupt_requested; }

}  // namespace gamechip
