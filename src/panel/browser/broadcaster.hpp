// The latest message on each topic, for any number of readers at their own pace.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "panel/browser/http_server.hpp"

namespace gamechip::panel {

/// A new message replaces the last on its topic, so a slow reader skips some and delays nobody,
/// and a new reader gets the whole present state.
class Broadcaster {
 public:
  /// Readers get topics in the order in which they were first posted. A repeat is not sent.
  void post(std::string_view topic, Message message);

  /// Sends a reader all that is posted, until it goes away or close() is called.
  void stream(const SendMessage& send);
  void close();

 private:
  struct Topic {
    std::string name;
    std::shared_ptr<const Message> message;
    std::uint64_t revision = 0;
  };

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Topic> topics_;
  std::uint64_t revision_ = 0;
  bool closed_ = false;
};

}  // namespace gamechip::panel
