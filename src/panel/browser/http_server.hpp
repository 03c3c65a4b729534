// A small web server for one person on this computer. It knows nothing of games.
#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <string_view>

#include "panel/protocol/request.hpp"

struct mg_connection;
struct mg_context;

namespace gamechip::panel {

/// Sends one message on a WebSocket, or only a ping for an empty one. False once it has closed.
using SendMessage = std::function<bool(const Message&)>;

/// Listens on loopback only, and refuses requests that a page from elsewhere could make: those
/// with a foreign Host or Origin. Its handlers run on threads of its own.
///
/// The WebSocket only sends. CivetWeb would hold a frame of any size in memory before a handler
/// could refuse it, so commands come as requests, whose size is known first.
class HttpServer {
 public:
  static constexpr std::size_t kMaxBodyBytes = 1 << 20;
  /// For the paths that start with kUploadPath, which take a file.
  static constexpr std::size_t kMaxUploadBytes = 32 << 20;
  static constexpr std::string_view kUploadPath = "/api/game";
  static constexpr int kMaxStreams = 64;

  using Respond = std::function<Response(const Request&)>;
  /// Serves a WebSocket at /events until it returns.
  using Stream = std::function<void(const Request&, const SendMessage&)>;

  /// Port 0 takes any that is free. Throws InputError if it cannot listen.
  HttpServer(int port, Respond respond, Stream stream);
  /// Waits for the handlers, so every stream must have been told to return.
  ~HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  int port() const;

 private:
  int begin_request(mg_connection* connection);
  void serve_stream(mg_connection* connection);

  Respond respond_;
  Stream stream_;
  std::atomic<int> streams_ = 0;
  mg_context* context_ = nullptr;
};

}  // namespace gamechip::panel
