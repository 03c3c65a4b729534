#include "fpga/synthesis/virtual_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "boards/pin_writer.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

using Connections = std::vector<const Connection*>;

/// A string in JSON is a string in TOML too.
std::string setting(std::string_view key, std::string_view value) {
  return fmt::format("{} = {}\n", key, Json(value).dump());
}

/// A wire's value, such as "~JA_1 JA_2". `active_low` is the sense at the chip's port.
std::string wire_value(const Connections& bits, bool active_low) {
  std::vector<std::string> ports;
  for (const Connection* bit : bits) ports.push_back(bit->pin.port());
  return fmt::format("{}{}", active_low != bits.front()->inverted() ? "~" : "",
                     fmt::join(ports, " "));
}

/// The connections that no part of the board shows or works.
Connections wired_by_hand(const Project& project) {
  Connections found;
  for (const Connection& connection : project.pinout.connections) {
    const Pin& pin = connection.pin;
    if (pin.kind == Kind::kHeader || !pin.wire.empty() || project.board.wiring.parts.empty())
      found.push_back(&connection);
  }
  return found;
}

/// A part for each run of switches, buttons or LEDs that have one signal and one sense. Their
/// names are those of their pins, as in the wiring table.
std::string contacts_and_lamps(const Connections& connections) {
  std::string text;
  for (auto first = connections.begin(); first != connections.end();) {
    const Signal& signal = (*first)->signal;
    const auto last = std::find_if(first, connections.end(), [&](const Connection* each) {
      return each->signal.name != signal.name || each->inverted() != (*first)->inverted();
    });
    const Connections run(std::exchange(first, last), last);
    if (signal.kind != Kind::kLed && !is_contact(signal.kind)) continue;

    const bool is_led = signal.kind == Kind::kLed;
    const char* contacts = signal.kind == Kind::kSwitch ? "switches" : "buttons";
    const std::string pin = run.front()->pin.port();
    text +=
        "\n[[parts]]\n" + setting("kind", is_led ? "leds" : contacts) +
        setting("name", run.size() == 1 ? pin : "FROM_" + pin) +
        setting("caption", run.size() == 1 ? run.front()->net() : signal.port) +
        setting(is_led ? "wires.lamps" : "wires.contacts", wire_value(run, signal.active_low()));
  }
  return text;
}

/// The connections of a port of the chip, or of some bits such as "vga_rgb[11:8]", from the
/// highest.
Connections connections_of(std::string_view chip_pin, const Connections& connections) {
  const Signal wanted = parse_signal_name(chip_pin).value_or(Signal{});
  Connections found;
  for (const Connection* each : connections) {
    const Signal& signal = each->signal;
    const int index = signal.high - static_cast<int>(each->nth);
    const bool is_two_way = signal.kind == Kind::kBidirectional;
    if (is_two_way && signal.drive == chip_pin) return {each};
    if (wanted.port == (is_two_way ? signal.port + "_in" : signal.port) &&
        (!wanted.is_bus || (index <= wanted.high && index >= wanted.low)))
      found.push_back(each);
  }
  return found;
}

/// One of the machine's other devices, such as an LCD, if all of it is wired by hand.
std::string other_device(const sim::Part& part, const Connections& connections,
                         const Board& board) {
  std::string wires;
  for (const sim::Wire& wire : part.wires) {
    std::string_view device_pin = wire.device_pin;
    if (device_pin.ends_with("_out")) continue;  // A two-way pin is named once.
    if (device_pin.ends_with("_in")) device_pin.remove_suffix(3);
    const Connections bits = connections_of(wire.chip_pin, connections);
    if (bits.empty() || bits.front()->signal.kind == Kind::kLed ||
        is_contact(bits.front()->signal.kind))
      return "";
    wires += setting(fmt::format("wires.{}", device_pin), wire_value(bits, wire.active_low));
  }

  const bool is_name_taken =
      std::ranges::count(board.wiring.parts, part.name, &sim::Part::name) > 0;
  std::string text = "\n[[parts]]\n" + setting("kind", part.kind) +
                     setting("name", is_name_taken ? "OTHER_" + part.name : part.name) +
                     setting("caption", part.caption);
  std::vector<std::string> names;
  std::string keys;
  for (const sim::Element& element : part.elements) {
    names.push_back(element.name);
    if (element.key != 0) keys += element.key;
  }
  if (!names.empty()) text += setting("elements", fmt::to_string(fmt::join(names, " ")));
  if (!keys.empty()) text += setting("keys", keys);
  return text + wires;
}

}  // namespace

std::string virtual_board_settings(const Project& project) {
  std::string text = std::string(kSettingsHeading) + "version = 1\n" +
                     setting("title", project.chip.name) + setting("top", project.named("_top")) +
                     setting("pins", project.named(boards::pin_file_extension(project.board)));
  if (project.has_built_in_board()) text += setting("board", project.board.name);

  const Connections connections = wired_by_hand(project);
  text += contacts_and_lamps(connections);
  for (const sim::Part& part : project.devices)
    text += other_device(part, connections, project.board);
  return text;
}

}  // namespace gamechip::fpga
