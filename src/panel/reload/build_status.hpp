// The outcome of building a user's files again, as a builder's thread reports it to the panel.
#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hdl/sources.hpp"

namespace gamechip::panel {

struct BuildStatus {
  enum class State : std::uint8_t { kReady, kBuilding, kBroken };

  struct Note {
    hdl::Problem problem;
    std::string line;  ///< Of the source, as it was at the build.
  };

  /// Of a build that has ended with these errors and warnings.
  static BuildStatus of(hdl::Problems problems, const hdl::Sources& sources);
  /// Of a build that failed for a reason outside the design.
  static BuildStatus of(const std::exception& error);

  State state = State::kReady;
  std::vector<Note> notes;  ///< Errors first.
};

/// A player's circuit or a project, as the panels list it.
struct UserDesign {
  std::string name;
  BuildStatus status;  ///< Of the latest build.
  int version = 0;     ///< Counts the good builds, from 1.
};

/// Carries the latest result from one thread to another. A Product is null unless it is new.
template <class Product>
class BuildMailbox {
 public:
  struct Result {
    BuildStatus status;
    Product product;
  };

  /// A product that has not been taken yet stays, unless the result has a newer one.
  void post(Result result) {
    const std::lock_guard lock(mutex_);
    if (result_ && !result.product) result.product = std::move(result_->product);
    result_ = std::move(result);
  }

  std::optional<Result> take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(result_, std::nullopt);
  }

 private:
  std::mutex mutex_;
  std::optional<Result> result_;
};

}  // namespace gamechip::panel
