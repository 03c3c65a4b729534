#include "panel/terminal/fingers.hpp"

#include <algorithm>
#include <utility>

namespace gamechip::panel::terminal {

bool Fingers::press(Session& session, Key key, bool hold) {
  constexpr Duration kTap = std::chrono::milliseconds(200);
  for (const auto& [part, device] : session.board().parts()) {
    const auto element = std::ranges::find_if(part.elements, [&](const sim::Element& each) {
      return each.key != 0 && static_cast<Key>(each.key) == key;
    });
    if (element == part.elements.end()) continue;

    end_tap(session);
    const bool on = !session.will_be_on(element->name);
    session.operate(element->name, on);
    if (on && !hold && device->control() == sim::Device::Control::kMomentary) {
      tapped_ = element->name;
      tap_end_ = session.board().now() + kTap;
    }
    return true;
  }
  return false;
}

void Fingers::update(Session& session) {
  if (session.board().now() >= tap_end_) end_tap(session);
}

void Fingers::end_tap(Session& session) {
  if (!tapped_.empty()) session.operate(std::exchange(tapped_, {}), false);
}

}  // namespace gamechip::panel::terminal
