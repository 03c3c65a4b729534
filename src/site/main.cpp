// The program as the site's worker calls it: the panel's protocol with no server, and the editor's
// routes. docs/developing/panel-protocol.md describes both.

#include <map>
#include <optional>

#include "panel/protocol/publisher.hpp"
#include "panel/protocol/routes.hpp"
#include "site/editor_routes.hpp"
#include "site/host.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::site {
namespace {

class Program {
 public:
  explicit Program(const Json& options) : workspace_(parse_unsigned(options.value("seed", ""))) {
    workspace_.viewers().add(options.at("page"));
    workspace_.start_autosave("/games");
  }

  void advance(Duration elapsed, Duration budget) {
    workspace_.advance(elapsed, budget);
    publisher_.advance(workspace_, elapsed);
  }

  panel::Response answer(const panel::Request& request) {
    panel::Response response = request.path.starts_with("/api/editor/")
                                   ? editor_.respond(request)
                                   : panel::respond(shared_, request);
    if (request.method == "POST") publisher_.refresh(workspace_);
    return response;
  }

 private:
  void post(std::string_view topic, panel::Message message) {
    std::string& last = last_messages_[std::string(topic)];
    if (last == message.bytes) return;
    last = std::move(message.bytes);
    ask_host(message.is_binary ? "post_bytes" : "post_text", {}, last);
  }

  panel::Workspace workspace_;
  panel::SharedWorkspace shared_{workspace_};
  EditorRoutes editor_{workspace_};
  std::map<std::string, std::string> last_messages_;
  panel::Publisher publisher_{
      [this](std::string_view topic, panel::Message message) { post(topic, std::move(message)); }};
};

Program& program() {
  static Program instance(parse_json(ask_host("options")));
  return instance;
}

Duration in_milliseconds(double count) {
  return std::chrono::round<Duration>(std::chrono::duration<double, std::milli>(count));
}

void send(const panel::Response& response) {
  const Json head{
      {"status", response.status}, {"type", response.type}, {"download_as", response.download_as}};
  ask_host("respond", to_line(head), response.body);
}

}  // namespace
}  // namespace gamechip::site

extern "C" void site_advance(double elapsed_ms, double budget_ms) try {
  using namespace gamechip::site;
  program().advance(in_milliseconds(elapsed_ms), in_milliseconds(budget_ms));
} catch (const std::exception& error) {
  gamechip::site::ask_host("crash", error.what());
}

/// Answers the worker's request, unless a job is pending.
extern "C" void site_answer() try {
  using namespace gamechip;
  const Json head = parse_json(site::ask_host("request"));
  site::send(site::program().answer(
      {head.at("method"), head.at("path"), head.at("query"), site::ask_host("request_body")}));
} catch (const gamechip::site::JobPending&) {  // NOLINT(bugprone-empty-catch): the worker has it.
} catch (const std::bad_alloc&) {
  gamechip::site::ask_host("crash", "it ran out of memory");
} catch (const std::exception& error) {
  gamechip::site::send({.status = 400, .body = gamechip::to_line({{"error", error.what()}})});
}
