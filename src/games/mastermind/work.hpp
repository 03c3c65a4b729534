// Progress through a recursive job whose size is not known in advance.
#pragma once

#include <atomic>
#include <functional>
#include <utility>

namespace gamechip::mastermind {

/// Is told how much is done, from 0 to 1. Several threads may call it at once.
using OnProgress = std::function<void(double)>;

class ProgressMeter {
 public:
  explicit ProgressMeter(OnProgress report) : report_(std::move(report)) {}
  void add(double share) {
    if (report_) report_(done_.fetch_add(share) + share);
  }

 private:
  OnProgress report_;
  std::atomic<double> done_ = 0;
};

/// A share of the job. Whatever it has not handed on counts as done when it is destroyed.
class Work {
 public:
  /// Work that nobody is watching.
  Work() = default;
  Work(ProgressMeter* meter, double share) : meter_(meter), share_(share), left_(share) {}
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  ~Work() {
    if (share_ > 0) meter_->add(left_);
  }

  /// Hands on a fraction of the original share. Any thread may call it.
  Work part(double fraction) {
    constexpr double kTooSmallToShow = 1e-5;
    if (share_ * fraction < kTooSmallToShow) return {meter_, 0};
    left_ -= share_ * fraction;
    return {meter_, share_ * fraction};
  }

  /// Reports that the job is alive, however small this share of it is.
  void pulse() const {
    if (meter_ != nullptr) meter_->add(0);
  }

 private:
  ProgressMeter* meter_ = nullptr;
  double share_ = 0;
  std::atomic<double> left_ = 0;
};

}  // namespace gamechip::mastermind
