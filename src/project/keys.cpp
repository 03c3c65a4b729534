#include "project/keys.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "project/signals.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

struct Heading {
  std::string_view word;
  std::array<std::string_view, 2> keys;  ///< For each player.
};

/// In `left_paddle_up`, the word `left` names the player, so `up` comes first here.
constexpr std::array kHeadings{
    Heading{"up", {"ArrowUp", "KeyW"}}, Heading{"down", {"ArrowDown", "KeyS"}},
    Heading{"left", {"ArrowLeft", "KeyA"}}, Heading{"right", {"ArrowRight", "KeyD"}}};

constexpr std::array<std::string_view, 10> kSpareKeys{
    "Enter", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown",
    "KeyZ",  "KeyV",      "KeyB",       "KeyN",    "KeyM"};

/// "w" for "KeyW" or "W", and otherwise the key's name. Two controls may not have the same.
std::string on_keyboard(std::string_view key) {
  return to_lower(key.starts_with("Key") ? key.substr(3) : key);
}

class KeyAssigner {
 public:
  explicit KeyAssigner(Hookup& hookup) {
    for (const Hookup::Control& control : hookup.controls()) {
      sim::Part& part = hookup.devices[control.device].part;
      Control each{&part.elements[control.element], part.kind == "buttons"};
      if (const PortBit* bit = control.bit)
        each.name = name_of(bit->caption.empty() ? bit->pad.port : bit->caption);
      // Tiny Tapeout's board has only switches, to which people wire their buttons.
      each.is_button |= each.name.has_word({"btn", "button", "key"});
      (each.element->unused ? unused_ : used_).push_back(std::move(each));
    }
    for (const Hookup::Device& device : hookup.devices) {
      if (device.part.kind != "keypad") continue;
      for (const sim::Element& cap : device.part.elements) claim({&cap.key, 1});
    }
  }

  void assign() {
    for (const Control& control : used_) {
      if (control.name.is_reset()) control.element->held_key.clear();
      if (control.is_button && !control.name.is_reset()) give_heading(control);
    }
    for (const Control& control : used_) {
      taken_.insert(on_keyboard(control.element->held_key));
      taken_.insert(on_keyboard({&control.element->key, 1}));
    }
    for (const Control& control : used_) {
      if (control.is_button && !control.name.is_reset() && control.element->held_key.empty())
        give_held_key(control, kSpareKeys);
    }
    // The rightmost switch is number 0.
    for (auto control = used_.rbegin(); control != used_.rend(); ++control) {
      if (control->element->key == 0 && control->element->held_key.empty())
        give_character(*control, control->is_button ? "rxq" : "0123456789yuiopjkl");
    }
  }

 private:
  struct Control {
    sim::Element* element = nullptr;
    bool is_button = false;
    PortName name;
  };

  /// Takes a key from the control that has it. False if it has been given for good.
  bool claim(std::string_view key) {
    const std::string wanted = on_keyboard(key);
    if (!taken_.insert(wanted).second) return false;
    for (const std::vector<Control>* controls : {&used_, &unused_}) {
      for (const Control& other : *controls) {
        if (on_keyboard(other.element->held_key) == wanted) other.element->held_key.clear();
        if (on_keyboard({&other.element->key, 1}) == wanted) other.element->key = 0;
      }
    }
    return true;
  }

  void give_held_key(const Control& control, std::span<const std::string_view> keys) {
    const auto key = std::ranges::find_if(keys, [&](std::string_view each) { return claim(each); });
    if (key != keys.end()) control.element->held_key = *key;
  }

  void give_character(const Control& control, std::string_view keys) {
    const auto key = std::ranges::find_if(keys, [&](char each) { return claim({&each, 1}); });
    if (key != keys.end()) control.element->key = *key;
  }

  void give_heading(const Control& button) {
    const auto heading = std::ranges::find_if(
        kHeadings, [&](const Heading& each) { return button.name.has_word({each.word}); });
    if (heading != kHeadings.end()) give_held_key(button, heading->keys);
  }

  std::vector<Control> used_;
  std::vector<Control> unused_;
  std::set<std::string> taken_;
};

}  // namespace

void assign_keys(Hookup& hookup) { KeyAssigner(hookup).assign(); }

}  // namespace gamechip::project
