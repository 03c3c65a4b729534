// Serves a workspace as a web page. All open pages show the same board.
#pragma once

#include <string>

#include "panel/browser/broadcaster.hpp"
#include "panel/browser/http_server.hpp"
#include "panel/protocol/publisher.hpp"
#include "panel/protocol/shared_workspace.hpp"

namespace gamechip::panel {

class BrowserPanel {
 public:
  /// Starts to listen. Throws InputError if it cannot.
  BrowserPanel(Workspace& workspace, int port);
  ~BrowserPanel();
  BrowserPanel(const BrowserPanel&) = delete;
  BrowserPanel& operator=(const BrowserPanel&) = delete;

  int port() const { return server_.port(); }
  std::string url() const;

  /// Keeps the board running in real time until `should_stop` says so.
  void run(const std::function<bool()>& should_stop);

 private:
  Response answer(const Request& request);
  void stream(const Request& request, const SendMessage& send);

  SharedWorkspace shared_;
  Broadcaster broadcaster_;
  Publisher publisher_;  // Used only under the workspace's lock.
  HttpServer server_;
};

}  // namespace gamechip::panel
