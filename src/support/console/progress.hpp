// The progress bar of a long job.
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "support/console/command.hpp"

namespace gamechip {

/// Shows nothing for a job that ends quickly. On a terminal it redraws one line, and erases it at
/// the end; in a log it writes a line now and then.
class ProgressBar {
 public:
  using Clock = std::chrono::steady_clock;

  ProgressBar(const Console& console, std::string title);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// `done` runs from 0 to 1. Any thread may call this, as often as it likes.
  void update(double done, std::string_view note = {}, Clock::time_point now = Clock::now());

 private:
  const Console& console_;
  std::string title_;
  std::mutex mutex_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_draw_ = start_ + std::chrono::seconds(1);
  bool drawn_ = false;
};

}  // namespace gamechip
