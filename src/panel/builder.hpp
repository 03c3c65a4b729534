// How new builds of a user's design reach the panel. The builders that watch files are in reload/.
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

/// Builds a design whenever it changes, on any thread, and keeps the latest result for the panel. A
/// Product is null unless it is new.
template <class Product>
class Builder {
 public:
  struct Result {
    BuildStatus status;
    Product product;
  };

  virtual ~Builder() = default;

  /// What has been built since the last call, if anything. The first call has a product.
  std::optional<Result> take_result() {
    const std::lock_guard lock(mutex_);
    return std::exchange(result_, std::nullopt);
  }

 protected:
  /// A product that has not been taken yet stays, unless the result has a newer one.
  void post(Result result) {
    const std::lock_guard lock(mutex_);
    if (result_ && !result.product) result.product = std::move(result_->product);
    result_ = std::move(result);
  }

 private:
  std::mutex mutex_;
  std::optional<Result> result_;
};

}  // namespace gamechip::panel
