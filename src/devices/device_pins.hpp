// The pins of each kind of device, for the code that wires devices to a chip.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gamechip::devices {

/// A two-way pin X is listed as three: `X_in` is the level that the device gives, `X_out` is the
/// level on the pin, and `X_drive` tells whether the chip drives the pin.
struct DevicePin {
  enum class Role : std::uint8_t { kToChip, kFromChip, kDrive };

  std::string_view name;
  Role role = Role::kFromChip;
  bool is_optional = false;
};

/// Each device's header says what its pins mean. Throws InputError for an unknown kind.
std::span<const DevicePin> pins_of(std::string_view kind);

}  // namespace gamechip::devices
