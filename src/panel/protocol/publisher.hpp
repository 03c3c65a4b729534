// Decides when each message is made for the pages.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string_view>
#include <utility>

#include "panel/protocol/request.hpp"
#include "panel/workspace.hpp"

namespace gamechip::panel {

/// The lights and pictures are published in every frame, and the words and the signals less often.
class Publisher {
 public:
  using Post = std::function<void(std::string_view topic, Message message)>;

  explicit Publisher(Post post) : post_(std::move(post)) {}

  /// Publishes what is due after that much more real time.
  void advance(const Workspace& workspace, Duration real_time);
  /// Publishes everything at once, as after a command. Only the signals of a large design that is
  /// running wait for their turn.
  void refresh(const Workspace& workspace);

 private:
  void post_pictures(const session::Session& session);

  Post post_;
  int generation_ = -1;
  Duration until_guide_{};
  Duration until_signals_{};
  std::map<int, std::uint64_t> picture_serials_;  // Of the last one posted, by the part's index.
};

}  // namespace gamechip::panel
