#include "panel/terminal/terminal_panel.hpp"

#include <utility>

#include "panel/terminal/screen.hpp"
#include "panel/terminal/view.hpp"

namespace gamechip::panel {

void run_in_terminal(Desk& desk, std::string greeting, const std::function<bool()>& should_stop) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds kFrame{25};

  terminal::Screen screen;
  terminal::View view(desk, std::move(greeting));
  Clock::time_point last = Clock::now();
  while (!view.has_quit() && !should_stop()) {
    const terminal::Canvas canvas = terminal::Screen::blank();
    view.draw(canvas);
    screen.show(canvas);

    screen.follow_mouse(view.wants_mouse());
    if (const auto input = screen.read(kFrame)) {
      std::visit([&](auto key_or_click) { view.press(key_or_click); }, *input);
    }
    const Clock::time_point now = Clock::now();
    view.advance(now - std::exchange(last, now));
  }
}

}  // namespace gamechip::panel
