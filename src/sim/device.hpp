// A thing on the board that a person sees or touches. It knows pins, and no game.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sim/component.hpp"
#include "sim/picture.hpp"

namespace gamechip::sim {

/// What a person makes of a device at one moment.
struct Look {
  /// For drawing: each lamp's brightness, or each contact's position, from 0 to 255.
  std::vector<std::uint8_t> levels;
  /// For scripts, drivers and screen readers: what the whole part reads as, and each element.
  std::string text;
  std::vector<std::string> readings;
  /// For a screen. It stays the same object for as long as the screen does not change.
  std::shared_ptr<const Picture> picture;

  bool operator==(const Look&) const = default;
};

inline constexpr int kSlowestBaud = 50;
inline constexpr int kFastestBaud = 4'000'000;
/// A terminal's bits per second, as a user wrote them. Throws InputError.
int parse_baud(std::string_view text);

class Device : public Component {
 public:
  enum class Control : std::uint8_t { kNone, kMomentary, kLatching };

  virtual Look look(Duration now) const = 0;

  /// How its elements are worked, if they are.
  virtual Control control() const { return Control::kNone; }
  /// A hand presses or releases an element, or turns it on or off.
  virtual void operate(std::size_t /*element*/, bool /*on*/, Duration /*now*/) {}

  /// Whether it takes the next two, as a keyboard and a terminal do.
  virtual bool takes_keys() const { return false; }
  /// A key goes down or up. It has its name in browsers, such as "KeyA" or "ArrowUp". Throws
  /// InputError for a key that the device lacks.
  virtual void key(std::string_view /*name*/, bool /*down*/, Duration /*now*/) {}
  /// A person types some text. Throws InputError for text that the device cannot send.
  virtual void type(std::string_view /*text*/, Duration /*now*/) {}
  /// Whether some of the typed text has yet to be sent.
  virtual bool is_typing() const { return false; }
  /// These throw what key() and type() would, and do nothing else.
  virtual void check_key(std::string_view /*name*/) const {}
  virtual void check_text(std::string_view /*text*/) const {}

  /// Points a camera at a picture. Throws InputError for any other device.
  virtual void point_at(Picture picture);

  /// Tells a terminal its bits per second. Other devices have none.
  virtual void set_baud(int /*baud*/) {}

 protected:
  /// Throws InputError if that many characters would be too many to wait for their turn.
  static void require_room_to_type(std::size_t characters);
};

}  // namespace gamechip::sim
