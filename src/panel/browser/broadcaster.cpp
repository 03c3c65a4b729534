#include "panel/browser/broadcaster.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace gamechip::panel {

void Broadcaster::post(std::string_view topic, Message message) {
  const std::lock_guard lock(mutex_);
  auto found = std::ranges::find(topics_, topic, &Topic::name);
  if (found == topics_.end()) {
    found = topics_.insert(found, {std::string(topic)});
  } else if (found->message->bytes == message.bytes) {
    return;
  }
  found->message = std::make_shared<const Message>(std::move(message));
  found->revision = ++revision_;
  changed_.notify_all();
}

void Broadcaster::stream(const SendMessage& send) {
  // A reader that has gone is noticed only by writing to it.
  constexpr std::chrono::seconds kPingAfter{1};
  for (std::uint64_t seen = 0;;) {
    std::vector<std::shared_ptr<const Message>> news;
    {
      std::unique_lock lock(mutex_);
      changed_.wait_for(lock, kPingAfter, [&] { return closed_ || revision_ > seen; });
      if (closed_) return;
      for (const Topic& topic : topics_) {
        if (topic.revision > seen) news.push_back(topic.message);
      }
      seen = revision_;
    }
    if (news.empty() && !send({})) return;
    for (const auto& message : news) {
      if (!send(*message)) return;
    }
  }
}

void Broadcaster::close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

}  // namespace gamechip::panel
