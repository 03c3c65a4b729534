// The server, over real sockets on loopback.

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <list>
#include <thread>
#include <vector>

#include "machines/registry/registry.hpp"
#include "panel/browser/browser_panel.hpp"
#include "support/formats/json.hpp"
#include "testing/errors.hpp"

namespace gamechip::panel {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Client {
 public:
  Client(int port, std::string_view request) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{
        AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    const timeval patience{60, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    EXPECT_EQ(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    write(request);
  }
  ~Client() { close(socket_); }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  void write(std::string_view bytes) const {
    send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  /// Until that text has come, or else until the server closes.
  std::string read(std::string_view until = "") const {
    std::string text;
    std::array<char, 4096> buffer{};
    while (until.empty() || text.find(until) == std::string::npos) {
      const ssize_t count = recv(socket_, buffer.data(), buffer.size(), 0);
      if (count <= 0) break;
      text.append(buffer.data(), count);
    }
    return text;
  }

 private:
  int socket_;
};

class Server : public testing::Test {
 protected:
  Server() { EXPECT_THAT(post("/api/open", R"({"machine":"ppm"})"), StartsWith("HTTP/1.1 200")); }

  std::string ask(std::string_view line, std::string_view headers = "Host: localhost\r\n",
                  std::string_view body = "") const {
    return Client(panel.port(), fmt::format("{} HTTP/1.1\r\n{}\r\n{}", line, headers, body)).read();
  }

  std::string post(std::string_view path, std::string_view body) const {
    return ask(fmt::format("POST {}", path),
               fmt::format("Host: localhost\r\nContent-Length: {}\r\n", body.size()), body);
  }

  Json get_json(std::string_view path) const {
    const std::string response = ask(fmt::format("GET {}", path));
    return Json::parse(response.substr(response.find("\r\n\r\n")));
  }

  static std::string upgrade(std::string_view origin) {
    return fmt::format(
        "GET /events HTTP/1.1\r\nHost: localhost:9\r\nOrigin: {}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        origin);
  }

  Workspace workspace;
  BrowserPanel panel{workspace, 0};
  std::jthread clock{
      [this](const std::stop_token& stop) { panel.run([&] { return stop.stop_requested(); }); }};
};

TEST_F(Server, ServesThePageAndNoOtherFile) {
  EXPECT_THAT(ask("GET /"), testing::AllOf(StartsWith("HTTP/1.1 200"), HasSubstr("text/html"),
                                           HasSubstr("Content-Security-Policy")));
  EXPECT_THAT(ask("GET /../CMakeLists.txt"), testing::Not(StartsWith("HTTP/1.1 200")));
  EXPECT_THAT(ask("GET /api/act"), StartsWith("HTTP/1.1 405"));
}

TEST_F(Server, RefusesForeignHostsAndOrigins) {
  for (const char* headers :
       {"Host: evil.example\r\n", "Host: localhost.evil.example\r\n",
        "Host: 127.0.0.1.example:80\r\n", "Host: localhost\r\nOrigin: http://evil.example\r\n",
        "Host: localhost\r\nOrigin: null\r\n",
        "Host: localhost:1\r\nOrigin: http://localhost:2\r\n", ""}) {
    EXPECT_THAT(ask("GET /api/state", headers), StartsWith("HTTP/1.1 4")) << headers;
  }
  EXPECT_THAT(Client(panel.port(), upgrade("http://evil.example")).read(),
              StartsWith("HTTP/1.1 403"));
  EXPECT_THAT(ask("GET /", "Host: 127.0.0.1:2\r\nOrigin: http://127.0.0.1:2\r\n"),
              StartsWith("HTTP/1.1 200"));
}

TEST_F(Server, RefusesOversizedRequestsUnread) {
  const auto announce = [&](std::string_view body) {
    const auto head = fmt::format("POST /api/game HTTP/1.1\r\nHost: localhost\r\n{}\r\n\r\n", body);
    return Client(panel.port(), head).read("\r\n");
  };
  EXPECT_THAT(announce("Content-Length: 33554433"), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(announce("Transfer-Encoding: chunked"), StartsWith("HTTP/1.1 411"));
  EXPECT_THAT(ask("GET /", "Host: localhost\r\nX: " + std::string(20'000, 'x') + "\r\n"),
              testing::Not(StartsWith("HTTP/1.1 200")));
}

TEST_F(Server, ABadCommandGetsItsReason) {
  EXPECT_THAT(post("/api/operate", "{"), HasSubstr("not valid JSON"));
  EXPECT_THAT(post("/api/operate", "[]"), HasSubstr("is missing"));
  EXPECT_THAT(post("/api/operate", R"({"control":"BTN3","on":1})"), HasSubstr("true or false"));
  EXPECT_THAT(post("/api/bounce", R"({"ms":101})"), HasSubstr("up to 100 ms"));
  EXPECT_THAT(post("/api/act", R"({"action":"d0"})"), StartsWith("HTTP/1.1 409"));
  EXPECT_THAT(post("/api/open", R"({"machine":"ppm","settings":{"player":"/tmp/x.sv"}})"),
              HasSubstr("is not a choice"));
  EXPECT_THAT(ask("GET /api/waves?probes=9999&span=1s"), HasSubstr("no probe 9999"));
}

TEST_F(Server, AnActionWaitsOnlyIfItAsksToAndOnlyInItsOwnGame) {
  post("/api/pause", R"({"on":true})");
  post("/api/act", R"({"action":"continue"})");
  EXPECT_THAT(post("/api/act", R"({"action":"d0"})"), HasSubstr("still being pressed"));
  EXPECT_THAT(post("/api/act", R"({"action":"d0","queue":true,"generation":1})"),
              StartsWith("HTTP/1.1 200"));
  post("/api/open", R"({"machine":"ppm"})");
  EXPECT_THAT(post("/api/act", R"({"action":"continue","queue":true,"generation":1})"),
              HasSubstr("on the board before"));
}

TEST_F(Server, StreamsTheWholeStateAndThenItsChanges) {
  const Client page(panel.port(), upgrade("http://localhost:9"));
  EXPECT_THAT(page.read(R"("type":"signals")"),
              testing::AllOf(StartsWith("HTTP/1.1 101"), HasSubstr(R"("type":"machine")"),
                             HasSubstr(R"("type":"frame")"), HasSubstr("Press BTN3 four times")));
  page.write(
      "\x82\xFF\x7F\xFF\xFF\xFF\xFF\xFF\xFF\xFF");  // A frame of no end, which is never read.
  post("/api/act", R"({"action":"continue"})");
  EXPECT_THAT(page.read("digit is"), HasSubstr("digit is"));
}

TEST_F(Server, StreamsToNoMoreThanItsLimitOfPagesThatComeTogether) {
  std::list<Client> pages;
  for (int i = 0; i < 70; ++i) pages.emplace_back(panel.port(), upgrade("http://localhost:9"));
  const auto is_served = [](const Client& page) {
    constexpr std::string_view kFrame = R"("type":"frame")";
    return page.read(kFrame).find(kFrame) != std::string::npos;
  };
  EXPECT_EQ(std::ranges::count_if(pages, is_served), 64);
  EXPECT_THAT(ask("GET /api/state"), StartsWith("HTTP/1.1 200"));
}

TEST_F(Server, ReleasesWhatTheLastPageHeld) {
  const auto buttons = [&] { return get_json("/api/state")["frame"]["parts"].back()["text"]; };
  {
    const Client page(panel.port(), upgrade("http://localhost:9"));
    page.read(R"("type":"signals")");
    post("/api/operate", R"({"control":"BTN0","on":true})");
    EXPECT_EQ(buttons(), "1");
  }
  for (int tries = 0; tries < 1000 && buttons() != "0"; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  EXPECT_EQ(buttons(), "0");
}

TEST_F(Server, ServesSeveralPagesAtOnceWhileTheyChangeItsMachine) {
  constexpr int kVisits = 3;
  const auto visit = [this](std::string_view machine) {
    for (int i = 0; i < kVisits; ++i) {
      const Client page(panel.port(), upgrade("http://localhost:9"));
      EXPECT_THAT(page.read(R"("type":"signals")"), HasSubstr(R"("type":"machine")"));
      EXPECT_THAT(post("/api/open", fmt::format(R"({{"machine":"{}"}})", machine)),
                  StartsWith("HTTP/1.1 200"));
      // Another page may have switched on a machine that has no hint to give.
      EXPECT_THAT(post("/api/hint", "{}"),
                  testing::AnyOf(StartsWith("HTTP/1.1 200"), StartsWith("HTTP/1.1 409")));
      EXPECT_THAT(ask("GET /api/waves?probes=0&span=1s"), StartsWith("HTTP/1.1 200"));
      const Json state = get_json("/api/state");
      EXPECT_EQ(state["frame"]["parts"].size(), state["machine"]["board"]["parts"].size());
    }
  };

  std::vector<std::jthread> people;
  for (const Machine* machine : all_machines()) people.emplace_back(visit, machine->name());
  people.clear();
  EXPECT_EQ(get_json("/api/state")["generation"], 1 + kVisits * all_machines().size());
}

TEST_F(Server, GivesWavesAndTraces) {
  post("/api/step", R"({"by":"tick"})");
  const Json waves = get_json("/api/waves?probes=0&span=1s");
  EXPECT_EQ(waves["waves"][0]["changes"], Json::parse(R"([[0.0,"0"]])"));
  EXPECT_EQ(waves["waves"][0]["truncated"], false);
  EXPECT_THAT(ask("GET /api/trace.vcd"), HasSubstr("P1playsynch $end"));
  EXPECT_THAT(ask("GET /api/trace.fst"), HasSubstr("filename=\"ppm.fst\""));
}

TEST_F(Server, ABusyPortIsNamed) {
  Workspace second;
  EXPECT_THAT([&] { BrowserPanel(second, panel.port()); },
              test::refuses(fmt::format("cannot listen on port {}", panel.port())));
}

}  // namespace
}  // namespace gamechip::panel
