#include "panel/terminal/terminal_panel.hpp"

#include <algorithm>
#include <utility>

#include "panel/terminal/screen.hpp"
#include "panel/terminal/view.hpp"

namespace gamechip::panel {

void run_in_terminal(Workspace& workspace, std::string greeting,
                     const std::function<bool()>& should_stop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kFrame{25};
  constexpr int kMostKeysPerFrame = 16;

  terminal::Screen screen;
  terminal::View view(workspace, std::move(greeting));
  Clock::time_point last = Clock::now();
  while (!view.has_quit() && !should_stop()) {
    const terminal::Canvas canvas = terminal::Screen::blank();
    view.draw(canvas);
    screen.show(canvas);

    screen.follow_mouse(view.wants_mouse());
    // A slow design has used up the frame already, and then the keys are read without waiting.
    auto patience = std::chrono::ceil<std::chrono::milliseconds>(last + kFrame - Clock::now());
    for (int count = 0; count < kMostKeysPerFrame && !view.has_quit(); ++count) {
      const auto input = screen.read(std::max(std::exchange(patience, {}), {}));
      if (!input) break;
      std::visit([&](auto key_or_click) { view.press(key_or_click); }, *input);
    }
    const Clock::time_point now = Clock::now();
    view.advance(now - std::exchange(last, now), kFrame);
  }
}

}  // namespace gamechip::panel
