// A thing on the board that a person sees or touches. It knows pins, and no game.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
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

class Device : public Component {
 public:
  enum class Control : std::uint8_t { kNone, kMomentary, kLatching };

  virtual Look look(Duration now) const = 0;

  /// How its elements are worked, if they are.
  virtual Control control() const { return Control::kNone; }
  /// A hand presses or releases an element, or turns it on or off.
  virtual void operate(std::size_t /*element*/, bool /*on*/, Duration /*now*/) {}
};

}  // namespace gamechip::sim
