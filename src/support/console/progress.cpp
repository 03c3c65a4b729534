#include "support/console/progress.hpp"

#include <algorithm>
#include <ostream>
#include <utility>

namespace gamechip {
namespace {

constexpr int kBarWidth = 20;
constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar(const Console& console, std::string title)
    : console_(console), title_(std::move(title)) {}

ProgressBar::~ProgressBar() {
  if (drawn_ && console_.err_is_terminal) console_.err << kEraseLine << std::flush;
}

void ProgressBar::update(double done, std::string_view note, Clock::time_point now) {
  using namespace std::chrono_literals;
  const std::lock_guard lock(mutex_);
  if (now < next_draw_) return;
  next_draw_ = now + (console_.err_is_terminal ? 100ms : 10s);
  drawn_ = true;

  done = std::clamp(done, 0.0, 1.0);
  const auto seconds = (now - start_) / 1s;
  const std::string line = fmt::format("{} [{:.<{}}] {:3}% {}:{:02}{}{}", title_,
                                       std::string(static_cast<int>(done * kBarWidth), '#'),
                                       kBarWidth, static_cast<int>(done * 100), seconds / 60,
                                       seconds % 60, note.empty() ? "" : "  ", note);
  if (console_.err_is_terminal) {
    console_.err << kEraseLine << line << std::flush;
  } else {
    console_.err << line << '\n' << std::flush;
  }
}

}  // namespace gamechip
