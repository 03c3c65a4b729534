#include "devices/device_pins.hpp"

#include <map>
#include <string>
#include <vector>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::devices {

std::span<const DevicePin> pins_of(std::string_view kind) {
  using enum DevicePin::Role;
  constexpr bool kOptional = true;
  static const std::map<std::string_view, std::vector<DevicePin>> pins{
      {"bar", {{"lamps"}}},
      {"buttons", {{"contacts", kToChip}}},
      {"buzzer", {{"pin"}}},
      {"digits",
       {{"segments"}, {"anodes", kFromChip, kOptional}, {"points", kFromChip, kOptional}}},
      {"fifo",
       {{"rxf", kToChip},
        {"txe", kToChip},
        {"rd"},
        {"wr"},
        {"data_in", kToChip},
        {"data_out"},
        {"drive", kDrive}}},
      {"keyboard",
       {{"clock_in", kToChip},
        {"clock_out", kFromChip, kOptional},
        {"clock_drive", kDrive, kOptional},
        {"data_in", kToChip},
        {"data_out", kFromChip, kOptional},
        {"data_drive", kDrive, kOptional}}},
      {"keypad",
       {{"rows", kFromChip, kOptional},
        {"columns", kToChip, kOptional},
        {"driven_columns", kFromChip, kOptional},
        {"sensed_rows", kToChip, kOptional}}},
      {"lcd",
       {{"rs"},
        {"e"},
        {"rw", kFromChip, kOptional},
        {"data", kFromChip, kOptional},
        {"data_in", kToChip, kOptional},
        {"data_out", kFromChip, kOptional},
        {"data_drive", kDrive, kOptional}}},
      {"leds", {{"lamps"}}},
      {"matrix", {{"rows"}, {"red", kFromChip, kOptional}, {"green", kFromChip, kOptional}}},
      {"monitor",
       {{"hsync"}, {"vsync"}, {"red"}, {"green"}, {"blue"}, {"enable", kFromChip, kOptional}}},
      {"rgb_leds", {{"red"}, {"green"}, {"blue"}}},
      {"switches", {{"contacts", kToChip}}},
      {"terminal", {{"tx", kFromChip, kOptional}, {"rx", kToChip, kOptional}}},
      {"text", {{"address"}, {"data"}, {"write"}}},
  };
  if (const auto found = pins.find(kind); found != pins.end()) return found->second;

  std::vector<std::string> kinds;
  kinds.reserve(pins.size());
  for (const auto& [name, list] : pins) kinds.emplace_back(name);
  throw InputError("{}", unknown_name("kind of device", kind, kinds));
}

}  // namespace gamechip::devices
