#include "panel/terminal/key_presser.hpp"

#include <utility>

#include "support/text/unicode.hpp"

namespace gamechip::panel::terminal {
namespace {

constexpr Duration kTap = std::chrono::milliseconds(200);
/// Longer than the time between two repeats of a key.
constexpr Duration kBetweenRepeats = std::chrono::milliseconds(120);

}  // namespace

std::string browser_name(Key key) {
  if (key >= 'a' && key <= 'z') return fmt::format("Key{:c}", static_cast<char>(key - 'a' + 'A'));
  if (key >= '0' && key <= '9') return fmt::format("Digit{:c}", static_cast<char>(key));
  switch (key) {
    case kUp: return "ArrowUp";
    case kDown: return "ArrowDown";
    case kLeft: return "ArrowLeft";
    case kRight: return "ArrowRight";
    case kEnter: return "Enter";
    case kTab: return "Tab";
    case kBackspace: return "Backspace";
    case ' ': return "Space";
    default: return "";
  }
}

bool KeyPresser::press(session::Session& session, Key key, bool latch) {
  const std::string held_key = browser_name(key);
  for (const auto& [part, device] : session.board().parts()) {
    const bool is_button = device->control() == sim::Device::Control::kMomentary;
    for (const sim::Element& element : part.elements) {
      const bool is_held_key = !held_key.empty() && element.held_key == held_key;
      if (!is_held_key && (element.key == 0 || static_cast<Key>(element.key) != key)) continue;

      const Target target{element.name};
      if (!is_held_key || latch || pressed_ != target) release(session);
      const bool is_latched = pressed_ != target && session.will_be_on(element.name);
      if (!is_button || latch || is_latched) {
        session.operate(element.name, !is_latched);
      } else {
        hold(session, target);
        if (!is_held_key) time_left_ = kTap;
      }
      return true;
    }
  }
  return false;
}

void KeyPresser::type(session::Session& session, const sim::Part& part, Key key) {
  const std::string name = browser_name(key);
  // A terminal sends characters, so a repeat is one more of them.
  if (!name.empty() && part.kind == "keyboard") return hold(session, {part.name, name});
  release(session);
  if (is_character(key)) {
    std::string text;
    append_utf8(text, key);
    session.board().type(part.name, text);
  } else if (!name.empty()) {
    session.key(part.name, name, true);
    session.key(part.name, name, false);
  }
}

void KeyPresser::hold(session::Session& session, const Target& target) {
  if (pressed_ != target) {
    release(session);
    target.key.empty() ? session.operate(target.name, true)
                       : session.key(target.name, target.key, true);
    pressed_ = target;
  }
  time_left_ = kBetweenRepeats;
}

void KeyPresser::advance(session::Session& session, Duration real_time) {
  time_left_ -= real_time;
  if (time_left_ <= Duration::zero()) release(session);
}

void KeyPresser::release(session::Session& session) {
  const auto [name, key] = std::exchange(pressed_, {});
  if (name.empty()) return;
  key.empty() ? session.operate(name, false) : session.key(name, key, false);
}

}  // namespace gamechip::panel::terminal
