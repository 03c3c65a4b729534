// The desk, served as a web page. All open pages show the same board.
#pragma once

#include <mutex>
#include <string>

#include "panel/browser/bulletin.hpp"
#include "panel/browser/http_server.hpp"
#include "panel/desk.hpp"

namespace gamechip::panel {

class BrowserPanel {
 public:
  /// Starts to listen. Throws InputError if it cannot.
  BrowserPanel(Desk& desk, int port);
  ~BrowserPanel();
  BrowserPanel(const BrowserPanel&) = delete;
  BrowserPanel& operator=(const BrowserPanel&) = delete;

  int port() const { return server_.port(); }
  std::string url() const;

  /// Keeps the board running in real time until `should_stop` says so.
  void run(const std::function<bool()>& should_stop);

 private:
  HttpResponse respond(const HttpRequest& request);
  void stream(const HttpRequest& request, const SendMessage& send);
  /// Publishes what is due in that frame: the lights always, the words and the signals less
  /// often. In frame 0 all are due.
  void publish(std::uint64_t frame = 0);

  std::mutex mutex_;  // Guards the desk, and the published generation.
  Desk& desk_;
  int published_generation_ = -1;
  Bulletin bulletin_;
  HttpServer server_;
};

}  // namespace gamechip::panel
