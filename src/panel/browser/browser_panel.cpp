#include "panel/browser/browser_panel.hpp"

#include <future>
#include <thread>
#include <utility>

#include "panel/browser/messages.hpp"
#include "panel/browser/routes.hpp"
#include "support/formats/json.hpp"

namespace gamechip::panel {

BrowserPanel::BrowserPanel(Desk& desk, int port)
    : desk_(desk),
      server_(
          port, [this](const HttpRequest& request) { return respond(request); },
          [this](const HttpRequest& request, const SendMessage& send) { stream(request, send); }) {}

BrowserPanel::~BrowserPanel() { bulletin_.close(); }

std::string BrowserPanel::url() const { return fmt::format("http://127.0.0.1:{}/", port()); }

void BrowserPanel::run(const std::function<bool()>& should_stop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kFrame{8};

  Clock::time_point last = Clock::now();
  for (std::uint64_t frame = 0; !should_stop(); ++frame) {
    // Even a chip that cannot keep up leaves a gap, in which requests get the lock.
    std::this_thread::sleep_until(std::max(last + kFrame, Clock::now() + kFrame / 8));
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    desk_.advance(now - last);
    last = now;
    if (!desk_.viewers().empty()) publish(frame);
  }
}

HttpResponse BrowserPanel::respond(const HttpRequest& request) {
  const bool is_command = request.method == "POST";
  const auto answer = [&] {
    const DeskWork work = route(request);
    const std::lock_guard lock(mutex_);
    HttpResponse response = work(desk_);
    if (is_command) publish();
    return response;
  };

  // A command may switch a machine on and start its players, for which the server's threads, with
  // 100 KB of stack, are too small.
  return is_command ? std::async(std::launch::async, answer).get() : answer();
}

void BrowserPanel::stream(const HttpRequest& request, const SendMessage& send) {
  std::unique_lock lock(mutex_);
  const auto viewer = desk_.viewers().add(request.parameter("page"));
  publish();
  lock.unlock();

  bulletin_.stream(send);

  lock.lock();
  desk_.viewers().remove(viewer);
  if (desk_.viewers().empty() && desk_.session() != nullptr) desk_.session()->let_go();
}

void BrowserPanel::publish(std::uint64_t frame) {
  constexpr int kFramesPerGuide = 6;
  constexpr int kFramesPerSignals = 12;
  const auto post = [this](const char* type, Json message) {
    message["type"] = type;
    message["generation"] = desk_.generation();
    bulletin_.post(type, to_line(message));
  };
  if (std::exchange(published_generation_, desk_.generation()) != desk_.generation()) {
    post("machine", machine_message(desk_));
  }
  if (frame % kFramesPerGuide == 0) post("earlier", earlier_message(desk_));
  const Session* session = desk_.session();
  if (session == nullptr) return;
  post("frame", frame_message(*session));
  if (frame % kFramesPerGuide == 0) {
    post("guide", guide_message(*session));
    post("circuits", circuits_message(desk_));
  }
  if (frame % kFramesPerSignals == 0) post("signals", signals_message(*session));
}

}  // namespace gamechip::panel
