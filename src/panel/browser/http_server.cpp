#include "panel/browser/http_server.hpp"

#include <civetweb.h>
#include <malloc.h>

#include <array>
#include <future>
#include <optional>
#include <utility>

#include "support/error.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip::panel {
namespace {

constexpr std::string_view kStreamPath = "/events";

Response refusal(int status, std::string_view reason) {
  return {status, "text/plain; charset=utf-8", fmt::format("{}\n", reason)};
}

/// Any port will do, since ssh may forward this one under another number.
bool is_loopback_host(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && parse_unsigned(host.substr(colon + 1))) {
    host = host.substr(0, colon);
  }
  return host == "127.0.0.1" || host == "[::1]" || equal_ignoring_case(host, "localhost");
}

std::optional<Response> screen_request(const mg_connection* connection) {
  const char* host = mg_get_header(connection, "Host");
  if (host == nullptr || !is_loopback_host(host)) {
    return refusal(403, "This server answers only to localhost and 127.0.0.1.");
  }
  const char* origin = mg_get_header(connection, "Origin");
  if (origin != nullptr && !equal_ignoring_case(origin, fmt::format("http://{}", host))) {
    return refusal(403, "This server answers only to its own page.");
  }
  if (mg_get_header(connection, "Transfer-Encoding") != nullptr) {
    return refusal(411, "A request must state its length.");
  }
  const mg_request_info& info = *mg_get_request_info(connection);
  const bool is_upload = std::string_view(info.local_uri).starts_with(HttpServer::kUploadPath);
  const std::size_t limit = is_upload ? HttpServer::kMaxUploadBytes : HttpServer::kMaxBodyBytes;
  if (std::cmp_greater(info.content_length, limit)) {
    return refusal(413,
                   fmt::format("The request is larger than the limit of {}.", format_bytes(limit)));
  }
  return std::nullopt;
}

std::string url_decoded(std::string_view text) {
  std::string decoded(text.size() + 1, '\0');
  const int length = mg_url_decode(text.data(), static_cast<int>(text.size()), decoded.data(),
                                   static_cast<int>(decoded.size()), 1);
  decoded.resize(std::max(length, 0));
  return decoded;
}

/// HEAD is answered as GET is, and send_response() leaves the body out.
Request without_body(const mg_request_info& info) {
  const bool is_head = std::string_view(info.request_method) == "HEAD";
  Request request{is_head ? "GET" : info.request_method, info.local_uri};
  for (const auto item : split(info.query_string != nullptr ? info.query_string : "", '&')) {
    if (const auto given = name_and_value(item)) {
      request.query.emplace(given->first, url_decoded(given->second));
    }
  }
  return request;
}

std::optional<Request> read_request(mg_connection* connection) {
  const mg_request_info& info = *mg_get_request_info(connection);
  Request request = without_body(info);
  request.body.resize(std::max<std::int64_t>(info.content_length, 0));
  for (std::size_t done = 0; done < request.body.size();) {
    const int count = mg_read(connection, &request.body[done], request.body.size() - done);
    if (count <= 0) return std::nullopt;
    done += count;
  }
  return request;
}

int send_response(mg_connection* connection, const Response& response) {
  std::string text = fmt::format(
      "HTTP/1.1 {} {}\r\n"
      "Content-Type: {}\r\n"
      "Content-Length: {}\r\n"
      "Cache-Control: no-store\r\n"
      "Connection: close\r\n"
      "X-Content-Type-Options: nosniff\r\n"
      "Cross-Origin-Resource-Policy: same-origin\r\n"
      "Content-Security-Policy: default-src 'self'; img-src 'self' data: blob:; "
      "frame-ancestors 'none'\r\n",
      response.status, mg_get_response_code_text(connection, response.status), response.type,
      response.body.size());
  if (!response.download_as.empty()) {
    text +=
        fmt::format("Content-Disposition: attachment; filename=\"{}\"\r\n", response.download_as);
  }
  text += "\r\n";
  mg_write(connection, text.data(), text.size());
  if (std::string_view(mg_get_request_info(connection)->request_method) != "HEAD") {
    mg_write(connection, response.body.data(), response.body.size());
  }
  return response.status;
}

/// Any of the many threads may serve the next request. With a heap for each, as glibc would have
/// it, every one would come to keep as much memory as the largest request ever needed.
void share_one_heap() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): the threads start after this.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_THRESHOLD, 1 << 20);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

}  // namespace

HttpServer::HttpServer(int port, Respond respond, Stream stream)
    : respond_(std::move(respond)), stream_(std::move(stream)) {
  share_one_heap();
  const std::string address = fmt::format("127.0.0.1:{}", port);
  const std::string threads = std::to_string(kMaxStreams + 16);
  std::array<const char*, 11> options{
      "listening_ports", address.c_str(),      "num_threads", threads.c_str(), "max_request_size",
      "16384",           "request_timeout_ms", "10000",       "tcp_nodelay",   "1"};
  mg_callbacks callbacks{};
  callbacks.log_message = [](const mg_connection* /*connection*/, const char* /*text*/) {
    return 1;
  };
  callbacks.begin_request = [](mg_connection* connection) {
    return static_cast<HttpServer*>(mg_get_request_info(connection)->user_data)
        ->begin_request(connection);
  };

  context_ = mg_start(&callbacks, this, options.data());
  if (context_ == nullptr) {
    throw InputError("cannot listen on port {}: it is in use, or needs privileges", port);
  }
  mg_set_websocket_handler(
      context_, kStreamPath.data(), nullptr,
      [](mg_connection* connection, void* self) {
        static_cast<HttpServer*>(self)->serve_stream(connection);
      },
      nullptr, nullptr, this);
}

HttpServer::~HttpServer() {
  // CivetWeb's listener sleeps for two seconds at a time, unless a connection wakes it.
  const int listening = port();
  const auto stopping = std::async(std::launch::async, mg_stop, context_);
  while (stopping.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    std::array<char, 100> error{};
    mg_close_connection(mg_connect_client("127.0.0.1", listening, 0, error.data(), error.size()));
  }
}

int HttpServer::port() const {
  mg_server_port listening{};
  mg_get_server_ports(context_, 1, &listening);
  return listening.port;
}

/// Returns the status that it sent, or 0 to let CivetWeb open a WebSocket.
int HttpServer::begin_request(mg_connection* connection) {
  if (const auto refused = screen_request(connection)) return send_response(connection, *refused);

  const char* upgrade = mg_get_header(connection, "Upgrade");
  if (upgrade != nullptr && mg_get_request_info(connection)->local_uri == kStreamPath) {
    if (streams_ < kMaxStreams) return 0;
    return send_response(connection, refusal(503, "Too many pages are open."));
  }

  const std::optional<Request> request = read_request(connection);
  if (!request) return send_response(connection, refusal(400, "The request was cut short."));
  try {
    return send_response(connection, respond_(*request));
  } catch (const std::exception& bug) {  // Nothing may be thrown through CivetWeb.
    return send_response(connection, refusal(500, bug.what()));
  }
}

void HttpServer::serve_stream(mg_connection* connection) {
  const auto send = [connection](const Message& message) {
    const auto& [bytes, is_binary] = message;
    int opcode = is_binary ? MG_WEBSOCKET_OPCODE_BINARY : MG_WEBSOCKET_OPCODE_TEXT;
    if (bytes.empty()) opcode = MG_WEBSOCKET_OPCODE_PING;
    const int written = mg_websocket_write(connection, opcode, bytes.data(), bytes.size());
    return written > 0 && std::cmp_greater_equal(written, bytes.size());
  };
  // Pages that come together can all pass begin_request() before any is counted.
  if (++streams_ <= kMaxStreams) stream_(without_body(*mg_get_request_info(connection)), send);
  mg_close_connection(connection);
  --streams_;
}

}  // namespace gamechip::panel
