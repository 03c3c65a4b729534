// Decides when each message is made for the pages.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "panel/workspace.hpp"

namespace gamechip::panel {

/// The lights are published in every frame, and the words and the signals less often.
class Publisher {
 public:
  using Post = std::function<void(std::string_view type, std::string message)>;

  explicit Publisher(Post post) : post_(std::move(post)) {}

  /// Publishes what is due after that much more real time.
  void advance(const Workspace& workspace, Duration real_time);
  /// Publishes everything at once, as after a command. Only the signals of a large design that is
  /// running wait for their turn.
  void refresh(const Workspace& workspace);

 private:
  Post post_;
  int generation_ = -1;
  Duration until_guide_{};
  Duration until_signals_{};
};

}  // namespace gamechip::panel
