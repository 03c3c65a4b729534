#include "panel/browser/browser_panel.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include "panel/protocol/routes.hpp"
#include "support/embedded_file.hpp"

namespace gamechip {
std::span<const EmbeddedFile> page_files();
}

namespace gamechip::panel {
namespace {

std::optional<Response> page_file(std::string_view path) {
  const std::string_view name =
      path == "/" ? "index.html" : path.substr(std::min<size_t>(1, path.size()));
  const auto file = std::ranges::find(page_files(), name, &EmbeddedFile::name);
  if (file == page_files().end()) return std::nullopt;

  std::string_view type = "text/javascript";
  if (name.ends_with(".html")) type = "text/html";
  if (name.ends_with(".css")) type = "text/css";
  if (name.ends_with(".svg")) type = "image/svg+xml";
  return Response{200, fmt::format("{}; charset=utf-8", type), std::string(file->bytes)};
}

}  // namespace

BrowserPanel::BrowserPanel(Workspace& workspace, int port)
    : shared_(workspace),
      publisher_([this](std::string_view topic, Message message) {
        broadcaster_.post(topic, std::move(message));
      }),
      server_(
          port, [this](const Request& request) { return answer(request); },
          [this](const Request& request, const SendMessage& send) { stream(request, send); }) {}

BrowserPanel::~BrowserPanel() { broadcaster_.close(); }

std::string BrowserPanel::url() const { return fmt::format("http://127.0.0.1:{}/", port()); }

void BrowserPanel::run(const std::function<bool()>& should_stop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kFrame{8};
  constexpr std::chrono::microseconds kGapForRequests{200};

  for (Clock::time_point last = Clock::now(); !should_stop();) {
    if (shared_.is_wanted()) std::this_thread::sleep_for(kGapForRequests);
    std::this_thread::sleep_until(last + kFrame);
    const auto workspace = shared_.lock();
    const Clock::time_point now = Clock::now();
    const Duration elapsed = now - std::exchange(last, now);
    workspace->advance(elapsed, kFrame);
    if (!workspace->viewers().empty()) publisher_.advance(*workspace, elapsed);
  }
}

Response BrowserPanel::answer(const Request& request) {
  if (request.method != "POST") {
    auto file = request.method == "GET" ? page_file(request.path) : std::nullopt;
    return file ? std::move(*file) : respond(shared_, request);
  }

  // A command may switch a machine on and start its players, for which the server's threads, with
  // 100 KB of stack, are too small.
  const auto carry_out = [&] {
    Response response = respond(shared_, request);
    publisher_.refresh(*shared_.lock());
    return response;
  };
  return std::async(std::launch::async, carry_out).get();
}

void BrowserPanel::stream(const Request& request, const SendMessage& send) {
  const auto viewer = shared_.lock()->viewers().add(request.parameter("page"));
  publisher_.refresh(*shared_.lock());

  broadcaster_.stream(send);

  const auto workspace = shared_.lock();
  workspace->viewers().remove(viewer);
  if (workspace->viewers().empty() && workspace->session() != nullptr) {
    workspace->session()->release_all();
  }
}

}  // namespace gamechip::panel
