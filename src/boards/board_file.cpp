#include "boards/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "boards/wiring_file.hpp"
#include "boards/words.hpp"
#include "devices/device_pins.hpp"
#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

constexpr std::size_t kMaxPins = 1000;

/// What a board has on the pins that go to one pin of a device. Throws InputError.
Kind kind_of_wire(const std::string& device, const std::string& device_pin) {
  const std::span<const devices::DevicePin> pins = devices::pins_of(device);
  if (std::ranges::count(pins, device_pin + "_drive", &devices::DevicePin::name) > 0)
    return Kind::kBidirectional;
  const auto pin = std::ranges::find(pins, device_pin, &devices::DevicePin::name);
  if (pin == pins.end())
    throw InputError("a device of the kind {} has no pin {}", device, quote(device_pin));

  if (device == "switches") return Kind::kSwitch;
  if (device == "buttons") return Kind::kButton;
  if (device == "leds") return Kind::kLed;
  return pin->role == devices::DevicePin::Role::kToChip ? Kind::kInput : Kind::kOutput;
}

/// Gathers a board's pins from the oscillators, parts and groups of its file.
class BoardReader {
 public:
  BoardReader(const TomlTable& file, Board& board) : file_(file), board_(board) {}

  void read() {
    read_device();
    standard_ = board_.family == Family::kIntel ? "3.3-V LVTTL" : "LVCMOS33";
    standard_ = read_standard(file_);

    for (const TomlTable& table : file_.tables("oscillator")) read_oscillator(table);
    if (board_.oscillators.empty())
      file_.refuse("", "the board needs oscillator = { pin = ..., hz = ... }");
    for (const TomlTable& group : file_.tables("groups")) read_group(group);
    board_.wiring = read_wiring(file_, [this](const TomlTable& wires, const std::string& name,
                                              sim::Part& part) { read_wire(wires, name, part); });
    board_.wiring.title = board_.title;

    if (const auto standards = file_.table("standards")) read_standards(*standards);
    if (const auto places = file_.table("places")) read_places(*places);
  }

 private:
  void read_device() {
    const std::vector<std::string> families{"ice40", "xilinx7", "spartan",
                                            "intel", "gowin",   "tinytapeout"};
    const auto family = std::ranges::find(families, read_choice(file_, "family", families));
    board_.family = static_cast<Family>(family - families.begin());
    board_.device =
        board_.family == Family::kIce40
            ? read_choice(file_, "device",
                          {"lp1k", "lp4k", "lp8k", "hx1k", "hx4k", "hx8k", "up3k", "up5k", "u4k"})
            : to_lower(read_word(file_, "device"));
    board_.package = to_lower(read_word(file_, "package"));
    if (board_.family == Family::kXilinx7 && board_.package.ends_with('l'))
      board_.package.back() = 'L';  // A low-power speed grade.

    if (const auto variants = file_.table("variants")) {
      for (const std::string& name : variants->keys())
        board_.variants[printable(name)] = to_lower(read_word(*variants, name));
    }
  }

  /// A standard goes into the vendors' scripts, so it has none of their special characters.
  static std::string checked_standard(const TomlTable& table, std::string_view key,
                                      std::string_view text) {
    std::string standard = to_upper(trim(text));
    if (standard.empty() ||
        standard.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.- ") != std::string::npos)
      table.refuse(key, fmt::format("{} is not the name of an I/O standard", quote(text)));
    return standard;
  }

  std::string read_standard(const TomlTable& table) const {
    return checked_standard(table, "standard", table.text("standard", standard_));
  }

  void read_oscillator(const TomlTable& table) {
    table.allow_only({"label", "pin", "hz", "on_pll_pad"});
    const Pin pin{.label = table.has("label") ? read_word(table, "label") : "OSCILLATOR",
                  .ball = read_word(table, "pin"),
                  .kind = Kind::kInput,
                  .group = std::string(kOscillatorGroup),
                  .standard = standard_};
    claim(table, pin);
    board_.oscillators.push_back(
        {pin, static_cast<std::int64_t>(table.count("hz", 1'000'000, 500'000'000)),
         table.flag("on_pll_pad")});
  }

  void read_group(const TomlTable& group) {
    using enum Kind;
    group.allow_only({"kind", "name", "labels", "pins", "active_low", "rests", "standard", "wire"});
    add_pins(group, read_words(group, "labels"),
             {.kind = read_kind(group, {kHeader, kSwitch, kButton, kLed, kOutput, kInput, kOther}),
              .group = printable(group.text("name", "")),
              .wire = printable(group.text("wire", ""))});
  }

  /// A wire either has pins of its own, or is `on` pins that a group has declared.
  void read_wire(const TomlTable& wires, const std::string& device_pin, sim::Part& part) {
    const TomlTable wire = wires.table(device_pin).value_or(wires);
    Kind kind{};
    try {
      kind = kind_of_wire(part.kind, device_pin);
    } catch (const InputError& error) {
      wires.refuse(device_pin, error.what());
    }
    std::vector<std::string> labels;
    if (wire.has("on")) {
      wire.allow_only({"on", "active_low"});
      labels = read_known_labels(wire, "on");
    } else {
      wire.allow_only({"labels", "pins", "active_low", "rests", "standard"});
      labels = read_words(wire, "labels");
      if (labels.empty()) {
        for (const sim::Element& element : part.elements) labels.push_back(element.name);
      }
      if (add_pins(wire, labels, {.kind = kind, .group = part.name}) != labels.size())
        wire.refuse("pins", "a device needs a pin for each label");
    }

    const std::string pins = fmt::to_string(fmt::join(labels, " "));
    if (kind != Kind::kBidirectional) {
      part.wires.push_back({device_pin, pins, wire.flag("active_low")});
      return;
    }
    for (const char* suffix : {"_in", "_out", "_drive"})
      part.wires.push_back({device_pin + suffix, pins});
  }

  /// Adds a pin like `model` for each label whose pin is not "-", and returns how many.
  std::size_t add_pins(const TomlTable& table, const std::vector<std::string>& labels, Pin model) {
    const std::vector<std::string> balls = read_words(table, "pins");
    if (labels.size() != balls.size() || labels.empty()) {
      table.refuse("pins", fmt::format("this group has {} and {}", count_of(labels.size(), "label"),
                                       count_of(balls.size(), "pin")));
    }
    model.active_low = table.flag("active_low");
    model.rests_high = table.has("rests") ? read_choice(table, "rests", {"high", "low"}) == "high"
                                          : model.active_low;
    model.standard = read_standard(table);

    const std::size_t before = board_.pins.size();
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (balls[i] == "-") continue;
      Pin pin = model;
      pin.label = labels[i];
      pin.ball = balls[i];
      if (pin.group.empty()) pin.group = pin.label.substr(0, pin.label.find('.'));
      claim(table, pin);
      board_.pins.push_back(std::move(pin));
    }
    return board_.pins.size() - before;
  }

  /// Refuses a second pin with the same label or ball.
  void claim(const TomlTable& table, const Pin& pin) {
    if (board_.pins.size() == kMaxPins)
      table.refuse("pins", fmt::format("a board has a limit of {} pins", kMaxPins));
    if (const auto [other, is_new] = label_by_port_.emplace(pin.port(), pin.label); !is_new)
      table.refuse("labels", fmt::format("there is a label {} already", other->second));
    if (const auto [other, is_new] = label_by_ball_.emplace(pin.ball, pin.label); !is_new) {
      table.refuse("pins", fmt::format("{} and {} are both on the pin {}", other->second, pin.label,
                                       pin.ball));
    }
  }

  std::vector<std::string> read_known_labels(const TomlTable& table, std::string_view key) const {
    std::vector<std::string> labels = read_words(table, key);
    for (const std::string& label : labels) {
      if (std::ranges::count(board_.pins, label, &Pin::label) == 0)
        table.refuse(key, fmt::format("the board has no pin labelled {}", label));
    }
    return labels;
  }

  void read_standards(const TomlTable& table) {
    for (const std::string& key : table.keys()) {
      const std::string standard = checked_standard(table, key, key);
      for (const std::string& label : read_known_labels(table, key))
        std::ranges::find(board_.pins, label, &Pin::label)->standard = standard;
    }
  }

  void read_places(const TomlTable& machines) {
    for (const std::string& machine : machines.keys()) {
      const TomlTable table = machines.table(machine).value_or(machines);
      Places& places = board_.places[machine];
      for (const std::string& signal : table.keys())
        places[signal] = read_known_labels(table, signal);
    }
  }

  const TomlTable& file_;
  Board& board_;
  std::string standard_;  // Of the pins that name none.
  std::map<std::string, std::string> label_by_port_;
  std::map<std::string, std::string> label_by_ball_;
};

}  // namespace

Board read_board(LineReader& lines) {
  const TomlTable file = TomlTable::read(lines, "the board", kBoardVersion);
  file.allow_only({"version", "title", "aliases", "family", "device", "package", "variants",
                   "flash", "notes", "standard", "standards", "oscillator", "groups", "size",
                   "colour", "parts", "fixtures", "places"});

  Board board{.name = lines.name(),
              .title = printable(file.text("title")),
              .aliases = file.texts("aliases"),
              .flash = printable(file.text("flash", "iceprog"))};
  for (const std::string& note : file.texts("notes")) board.notes.push_back(printable(note));
  BoardReader(file, board).read();
  return board;
}

}  // namespace gamechip::boards
