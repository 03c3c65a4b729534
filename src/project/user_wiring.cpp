#include "project/user_wiring.hpp"

#include <algorithm>
#include <charconv>

#include "boards/words.hpp"
#include "devices/catalog.hpp"
#include "project/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using Lines = std::vector<Hookup::Line>;

constexpr std::size_t kWidestWire = 64;

std::optional<int> parse_index(std::string_view text) {
  int index = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(index)
                                                                  : std::nullopt;
}

/// The bits that a word such as "led", "led[3]" or "led[0:3]" names, in its order.
std::vector<const PortBit*> read_bits(std::string_view word, const TomlTable& table,
                                      std::string_view key, const Pinout& pinout) {
  const std::string_view name = word.substr(0, word.find('['));
  const Port* port = pinout.find(name);
  if (port == nullptr) {
    std::vector<std::string> names;
    for (const Port& each : pinout.ports()) names.push_back(each.name);
    table.refuse(key, unknown_name("port", name, names));
  }
  const PortBit* first = &port->bits.front();
  const PortBit* last = &port->bits.back();
  if (name != word) {
    const auto ends = split(word.substr(name.size() + 1, word.size() - name.size() - 2), ':');
    const auto bit_at = [&](std::string_view text) {
      const std::optional<int> index = parse_index(text);
      if (!index || port->at(*index) == nullptr || ends.size() > 2 || !word.ends_with(']')) {
        table.refuse(key, fmt::format("{} is not a part of {}[{}:{}]", quote(word), port->name,
                                      port->bits.front().index, port->bits.back().index));
      }
      return port->at(*index);
    };
    first = bit_at(ends.front());
    last = bit_at(ends.back());
  }
  std::vector<const PortBit*> bits{first};
  while (first != last) bits.push_back(first < last ? ++first : --first);
  return bits;
}

/// The device's pins that a key of `wires` stands for: one, or the three of a two-way pin.
std::vector<devices::DevicePin> pins_for(const std::string& kind, const TomlTable& wires,
                                         const std::string& key, bool is_two_way) {
  std::vector<devices::DevicePin> plain;
  std::vector<devices::DevicePin> two_way;
  std::vector<std::string> names;
  for (const devices::DevicePin& pin : devices::pins_of(kind)) {
    std::string_view name = pin.name;
    for (const std::string_view suffix : {"_in", "_out", "_drive"}) {
      if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
    }
    if (name == key) (name == pin.name ? plain : two_way).push_back(pin);
    if (std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  if (plain.empty() && two_way.empty()) wires.refuse(key, unknown_name("pin", key, names));
  return plain.empty() || (is_two_way && !two_way.empty()) ? two_way : plain;
}

std::vector<const PortBit*> read_bit_list(std::string_view text, const TomlTable& wires,
                                          const std::string& key, const Pinout& pinout) {
  std::vector<const PortBit*> bits;
  for (const std::string_view word : words_of(text)) {
    if (word == "-") {
      bits.push_back(nullptr);
    } else {
      std::ranges::copy(read_bits(word, wires, key, pinout), std::back_inserter(bits));
    }
    if (bits.size() > kWidestWire) break;
  }
  if (bits.empty() || bits.size() > kWidestWire)
    wires.refuse(key, fmt::format("{} takes from 1 to {} bits of ports", key, kWidestWire));
  return bits;
}

void read_wire(Hookup::Device& device, const TomlTable& wires, const std::string& key,
               const Hookup& hookup, const Pinout& pinout) {
  const std::string value = wires.text(key);
  std::string_view text = trim(value);
  const bool active_low = text.starts_with('~');
  if (active_low) text.remove_prefix(1);

  const std::vector<const PortBit*> bits = read_bit_list(text, wires, key, pinout);
  const bool is_two_way =
      bits.front() != nullptr && bits.front()->direction == PortBit::Direction::kInout;
  const std::vector<devices::DevicePin> pins = pins_for(device.part.kind, wires, key, is_two_way);
  const bool is_to_chip = pins.front().role == devices::DevicePin::Role::kToChip;
  Lines lines;
  for (const PortBit* bit : bits) {
    lines.push_back({bit, active_low || (bit != nullptr && bit->rests_high())});
    if (bit == nullptr || pins.size() > 1) continue;
    if (bit->direction == (is_to_chip ? PortBit::Direction::kOutput : PortBit::Direction::kInput)) {
      wires.refuse(key, fmt::format("{} needs an {}, and {} is not one", key,
                                    is_to_chip ? "input" : "output", backquoted(bit->name)));
    }
    if (is_to_chip && (hookup.reaches(*bit) || std::ranges::count(bits, bit) > 1))
      wires.refuse(key, fmt::format("{} is wired twice", backquoted(bit->name)));
  }
  for (const devices::DevicePin& pin : pins) {
    device.part.wires.push_back({std::string(pin.name), "", active_low});
    device.lines.push_back(lines);
  }
}

std::size_t width_of(const Hookup::Device& device, std::string_view device_pin) {
  const auto wire = std::ranges::find(device.part.wires, device_pin, &sim::Wire::device_pin);
  return wire == device.part.wires.end() ? 0
                                         : device.lines[wire - device.part.wires.begin()].size();
}

/// Switches, buttons and LEDs are named after their ports, and other elements are numbered.
std::vector<sim::Element> usual_elements(const Hookup::Device& device) {
  const sim::Part& part = device.part;
  std::vector<sim::Element> elements;
  const auto add_numbered = [&](std::string_view stem, std::size_t count) {
    for (std::size_t i = 1; i <= count; ++i) elements.push_back({fmt::format("{}{}", stem, i)});
  };
  if (part.kind == "switches" || part.kind == "buttons" || part.kind == "leds" ||
      part.kind == "bar") {
    for (const Hookup::Line& line : device.lines.front()) {
      std::string name = line.bit != nullptr ? to_upper(line.bit->name)
                                             : fmt::format("{}_{}", part.name, elements.size());
      std::erase_if(name, [](char letter) { return letter == '[' || letter == ']'; });
      elements.push_back({.name = name, .unused = line.bit == nullptr});
    }
  } else if (part.kind == "digits" || part.kind == "rgb_leds") {
    const std::size_t count = std::max(
        {width_of(device, "red"), width_of(device, "anodes"), width_of(device, "segments") / 7});
    const std::string stem = part.name == "DISPLAY" ? "DIGIT" : part.name;
    for (std::size_t i = count; i-- > 0;) elements.push_back({fmt::format("{}{}", stem, i)});
  } else if (part.kind == "keypad") {
    for (const char cap : std::string_view("123A456B789C0FED"))
      elements.push_back({.name = fmt::format("KEY{}", cap), .key = cap});
  } else if (part.kind == "lcd") {
    add_numbered("LINE", 2);
  } else if (part.kind == "matrix") {
    add_numbered("ROW", 8);
  }
  return elements;
}

std::vector<sim::Element> read_elements(const TomlTable& table, const Hookup::Device& device) {
  std::vector<sim::Element> elements = usual_elements(device);
  if (table.has("elements")) {
    const std::vector<std::string> names = boards::read_words(table, "elements");
    // These devices count their own elements: a keypad may have three columns.
    if (device.part.kind == "keypad" || elements.empty()) elements.resize(names.size());
    if (names.size() != elements.size())
      table.refuse("elements", "this part has " + count_of(elements.size(), "element"));
    for (std::size_t i = 0; i < names.size(); ++i) elements[i].name = names[i];
  }
  if (table.has("keys")) {
    const std::string keys = table.text("keys");
    if (keys.size() != elements.size() ||
        std::ranges::any_of(keys, [](char key) { return key < ' ' || key > '~'; }))
      table.refuse("keys", "keys takes an ASCII character for each element, or a space for none");
    for (std::size_t i = 0; i < keys.size(); ++i) elements[i].key = keys[i] == ' ' ? '\0' : keys[i];
  }
  return elements;
}

Hookup::Device read_device(const TomlTable& table, const Hookup& hookup, const Pinout& pinout) {
  Hookup::Device device{{.kind = to_lower(table.text("kind"))}};
  sim::Part& part = device.part;
  try {
    devices::pins_of(part.kind);
  } catch (const InputError& error) {
    table.refuse("kind", error.what());
  }
  part.name = table.has("name")       ? boards::read_word(table, "name")
              : part.kind == "digits" ? "DISPLAY"
                                      : to_upper(part.kind);
  part.caption = printable(table.text("caption", ""));
  if (table.has("colour"))
    part.colour = boards::read_choice(table, "colour", {"red", "green", "amber", "blue"});

  const std::optional<TomlTable> wires = table.table("wires");
  if (!wires || wires->keys().empty()) table.refuse("wires", part.name + " needs wires");
  for (const std::string& key : wires->keys()) read_wire(device, *wires, key, hookup, pinout);
  part.elements = read_elements(table, device);
  return device;
}

}  // namespace

void add_user_wiring(Hookup& hookup, const Config& config, const Pinout& pinout) {
  constexpr std::int64_t kFastestHz = 1'000'000'000;
  for (const std::string& key :
       config.clocks ? config.clocks->keys() : std::vector<std::string>()) {
    const std::vector<const PortBit*> bits = read_bits(key, *config.clocks, key, pinout);
    if (bits.size() != 1 || bits.front()->is_driven || hookup.reaches(*bits.front()))
      config.clocks->refuse(key, "a clock is an input of one bit, and is given once");
    hookup.clocks.push_back(
        {bits.front(), static_cast<std::int64_t>(config.clocks->count(key, 1, kFastestHz))});
  }
  for (const TomlTable& table : config.parts)
    hookup.devices.push_back(read_device(table, hookup, pinout));
}

void bind_keys(sim::Wiring& wiring, const Config& config) {
  if (!config.keys) return;
  std::vector<sim::Element*> controls;
  std::vector<std::string> names;
  for (sim::Part& part : wiring.parts) {
    if (part.kind != "buttons" && part.kind != "switches" && part.kind != "keypad") continue;
    for (sim::Element& element : part.elements) {
      controls.push_back(&element);
      names.push_back(element.name);
    }
  }
  for (const std::string& name : config.keys->keys()) {
    const auto named = std::ranges::find(names, to_upper(name));
    if (named == names.end())
      config.keys->refuse(name, unknown_name("switch or button", name, names));
    const std::string key = printable(config.keys->text(name));
    for (sim::Element* other : controls) {
      if (other->held_key == key) other->held_key.clear();
      if (key == std::string(1, other->key)) other->key = 0;
    }
    controls[named - names.begin()]->held_key = key;
  }
}

}  // namespace gamechip::project
