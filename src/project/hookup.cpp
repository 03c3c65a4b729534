#include "project/hookup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "devices/catalog.hpp"
#include "project/signals.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using Role = devices::DevicePin::Role;

const devices::DevicePin& device_pin(const sim::Part& part, const sim::Wire& wire) {
  const auto pins = devices::pins_of(part.kind);
  const auto pin = std::ranges::find(pins, wire.device_pin, &devices::DevicePin::name);
  if (pin == pins.end()) throw InputError("{} has no pin {}", part.name, wire.device_pin);
  return *pin;
}

std::string bus_name(std::size_t device, const sim::Wire& wire) {
  return fmt::format("@{}.{}", device, wire.device_pin);
}

bool is_soldered(const sim::Part& part) {
  return std::ranges::count(
             std::array<std::string_view, 5>{"switches", "buttons", "leds", "rgb_leds", "digits"},
             part.kind) > 0;
}

bool has_contacts(const sim::Part& part) {
  return part.kind == "switches" || part.kind == "buttons";
}

/// A button's port often says what it does, as `start` does, unless it only repeats the label.
std::string caption_of(const PortBit& bit, const sim::Part& part) {
  if (!bit.caption.empty() || part.kind != "buttons" || bit.name != bit.pad.port)
    return bit.caption;
  const PortName name = name_of(bit.name);
  const bool is_label =
      name.joined.size() <= 1 || equal_ignoring_case(bit.name, bit.pin->label) ||
      (name.words.size() == 1 && name.has_word({"btn", "button", "key", "switch"}));
  return is_label ? "" : bit.name;
}

bool is_live(const Hookup::Line& line) { return line.bit != nullptr && line.bit->is_live; }

/// Whether the design has the part that the board's file offers for a header. It does if it uses
/// each pin that the part needs, in the right direction.
bool fits_header(const Hookup::Device& device) {
  for (std::size_t i = 0; i < device.lines.size(); ++i) {
    const devices::DevicePin& pin = device_pin(device.part, device.part.wires[i]);
    const auto is_reversed = [&](const Hookup::Line& line) {
      return line.bit != nullptr &&
             line.bit->direction == (pin.role == Role::kToChip ? PortBit::Direction::kOutput
                                                               : PortBit::Direction::kInput);
    };
    const auto is_wired = [](const Hookup::Line& line) { return line.bit != nullptr; };
    if (std::ranges::any_of(device.lines[i], is_reversed) ||
        (!pin.is_optional && std::ranges::none_of(device.lines[i], is_wired)))
      return false;
  }
  return true;
}

/// An element is unused if it has pins of its own, and no port is on any of them.
void mark_unused(Hookup::Device& device) {
  std::vector<sim::Element>& elements = device.part.elements;
  const bool is_multiplexed =
      std::ranges::count(device.part.wires, "anodes", &sim::Wire::device_pin) > 0;
  for (std::size_t i = 0; i < elements.size() && is_soldered(device.part); ++i) {
    elements[i].unused = true;
    for (std::size_t wire = 0; wire < device.lines.size(); ++wire) {
      const std::vector<Hookup::Line>& lines = device.lines[wire];
      if (is_multiplexed && device.part.wires[wire].device_pin != "anodes") continue;
      const std::size_t each = lines.size() / elements.size();
      for (const Hookup::Line& line : std::span(lines).subspan(i * each, each)) {
        if (line.bit == nullptr || !(line.bit->is_live || line.bit->is_driven)) continue;
        elements[i].unused = false;
        if (std::string caption = caption_of(*line.bit, device.part); !caption.empty())
          elements[i].caption = std::move(caption);
      }
    }
  }
}

}  // namespace

bool Hookup::reaches(const PortBit& bit) const {
  return std::ranges::count(clocks, &bit, &Clock::bit) > 0 ||
         std::ranges::any_of(devices, [&](const Device& device) {
           return std::ranges::any_of(device.lines, [&](const std::vector<Line>& lines) {
             return std::ranges::count(lines, &bit, &Line::bit) > 0;
           });
         });
}

std::vector<Hookup::Control> Hookup::controls() const {
  std::vector<Control> controls;
  for (std::size_t device = 0; device < devices.size(); ++device) {
    if (!has_contacts(devices[device].part)) continue;
    const std::vector<Line>& lines = devices[device].lines.front();
    for (std::size_t i = 0; i < lines.size(); ++i) controls.push_back({device, i, lines[i].bit});
  }
  return controls;
}

void add_board(Hookup& hookup, const boards::Board& board, const Pinout& pinout) {
  const Hookup before = hookup;
  const auto free_bit_on = [&](const boards::Pin& pin) {
    const PortBit* bit = pinout.on(pin);
    return bit != nullptr && !before.reaches(*bit) ? bit : nullptr;
  };
  for (const boards::Oscillator& oscillator : board.oscillators) {
    const PortBit* bit = free_bit_on(oscillator.pin);
    if (bit != nullptr && bit->is_live && !bit->is_driven)
      hookup.clocks.push_back({bit, oscillator.hz});
  }

  for (const sim::Part& part : board.wiring.parts) {
    Hookup::Device device{part};
    bool is_used = false;
    bool is_on_header = false;
    for (const sim::Wire& wire : part.wires) {
      std::vector<Hookup::Line>& lines = device.lines.emplace_back();
      for (const boards::Pin* pin : board.pins_of(wire)) {
        const PortBit* bit = free_bit_on(*pin);
        lines.push_back({bit, bit != nullptr ? bit->rests_high() : pin->rests_high});
        is_used = is_used || is_live(lines.back());
        is_on_header = is_on_header || pin->kind == boards::Kind::kHeader;
      }
    }
    if (is_on_header ? !is_used || !fits_header(device) : !is_used && !is_soldered(part)) continue;
    mark_unused(device);
    hookup.devices.push_back(std::move(device));
  }
}

hdl::Harness harness_of(const Hookup& hookup, const Pinout& pinout) {
  using Bus = hdl::Harness::Bus;
  const auto pad_of = [](const PortBit* bit) {
    return bit == nullptr ? std::nullopt : std::optional(bit->pad);
  };
  hdl::Harness harness;
  for (const auto& [bit, hz] : hookup.clocks) harness.oscillators.push_back({pad_of(bit), hz});
  for (std::size_t device = 0; device < hookup.devices.size(); ++device) {
    const auto& [part, lines] = hookup.devices[device];
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Role role = device_pin(part, part.wires[i]).role;
      Bus bus{bus_name(device, part.wires[i]), role == Role::kToChip     ? Bus::Role::kIn
                                               : role == Role::kFromChip ? Bus::Role::kOut
                                                                         : Bus::Role::kDriven};
      for (auto line = lines[i].rbegin(); line != lines[i].rend(); ++line)
        bus.lines.push_back({pad_of(line->bit), line->rests_high});
      const std::string& pin = part.wires[i].device_pin;
      bus.is_colour = part.is_screen() && (pin == "red" || pin == "green" || pin == "blue");
      harness.buses.push_back(std::move(bus));
    }
  }
  for (const Port& port : pinout.ports()) {
    for (const PortBit& bit : port.bits) {
      if (bit.rests_high()) harness.pulled_up.push_back(bit.pad);
    }
  }
  return harness;
}

std::vector<sim::Part> parts_of(const Hookup& hookup) {
  std::vector<sim::Part> parts;
  for (const Hookup::Device& device : hookup.devices) {
    sim::Part& part = parts.emplace_back(device.part);
    for (sim::Wire& wire : part.wires) wire.chip_pin = bus_name(parts.size() - 1, wire);
  }
  return parts;
}

}  // namespace gamechip::project
