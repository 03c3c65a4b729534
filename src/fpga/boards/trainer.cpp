#include "fpga/boards/trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gamechip::fpga {
namespace {

using Labels = std::vector<std::string>;

/// The labels on a pin of the board's first device of a kind, unless that is plugged into a header.
Labels device_labels(const Board& board, std::string_view kind, std::string_view device_pin) {
  Labels labels;
  const auto part = std::ranges::find(board.wiring.parts, kind, &sim::Part::kind);
  if (part == board.wiring.parts.end()) return labels;
  for (const sim::Wire& wire : part->wires) {
    if (wire.device_pin != device_pin) continue;
    for (const Pin* pin : board.pins_of(wire)) {
      if (pin->kind != Kind::kHeader) labels.push_back(pin->label);
    }
  }
  return labels;
}

/// A label counts only on the right kind of part: the SW1 of a Go Board is a button.
bool has_pins_for(const Board& board, const Signal& signal) {
  return std::ranges::all_of(signal.at, [&](const std::string& label) {
    const Pin* pin = board.find(label);
    return pin != nullptr && !(signal.kind == Kind::kSwitch && pin->kind == Kind::kButton);
  });
}

/// Takes the signals that are at labels such as `start` off the pins, and returns them.
std::vector<Signal> absorb(Layout& layout, std::string_view start) {
  const auto rest = std::stable_partition(
      layout.signals.begin(), layout.signals.end(),
      [&](const Signal& signal) { return signal.at.empty() || !signal.at[0].starts_with(start); });
  std::vector<Signal> taken(rest, layout.signals.end());
  layout.signals.erase(rest, layout.signals.end());
  layout.absorbed.insert(layout.absorbed.end(), taken.begin(), taken.end());
  return taken;
}

void add_output(Layout& layout, const std::string& port, Labels labels, std::string does) {
  const int high = static_cast<int>(labels.size()) - 1;
  layout.signals.push_back({.name = high > 0 ? fmt::format("{}[{}:0]", port, high) : port,
                            .port = port,
                            .is_bus = high > 0,
                            .high = high,
                            .does = {std::move(does)},
                            .at = std::move(labels)});
}

/// The chips give four bits of each colour. A board with fewer pins gets the highest bits, and one
/// with more gets them repeated, so that white stays white.
void fit_monitor(Layout& layout, const Board& board) {
  const auto rgb = std::ranges::find(layout.signals, "vga_rgb", &Signal::port);
  if (rgb == layout.signals.end()) return;

  const std::array<const char*, 3> colours{"red", "green", "blue"};
  Labels all;
  for (const char* colour : colours)
    std::ranges::move(device_labels(board, "monitor", colour), std::back_inserter(all));
  if (all != rgb->at) {
    absorb(layout, "VGA_R");
    for (std::size_t colour = 0; colour < colours.size(); ++colour) {
      const Labels labels = device_labels(board, "monitor", colours[colour]);
      if (labels.empty()) continue;
      std::vector<std::string> bits;
      bits.reserve(labels.size());
      for (std::size_t nth = 0; nth < labels.size(); ++nth)
        bits.push_back(fmt::format("vga_rgb[{}]", 11 - 4 * colour - nth % 4));
      const std::string port = fmt::format("vga_{}", colours[colour]);
      layout.glue += fmt::format("  assign {} = {{{}}};\n", port, fmt::join(bits, ", "));
      add_output(layout, port, labels, fmt::format("The monitor's {}", colours[colour]));
    }
  }

  for (Signal& signal : layout.signals) {
    if (signal.port == "vga_hsync_n") signal.at = device_labels(board, "monitor", "hsync");
    if (signal.port == "vga_vsync_n") signal.at = device_labels(board, "monitor", "vsync");
  }
  if (board.find(kDacClockLabel) == nullptr) return;
  // The DAC takes a pixel on its clock's rising edge, which this puts in the middle of the pixel.
  layout.glue += fmt::format("  assign vga_clk = !{};\n",
                             layout.clocks.contains("pixel_clk") ? "pixel_clk" : kSystemClock);
  add_output(layout, "vga_clk", {kDacClockLabel}, "The clock of the video DAC");
}

/// The chips multiplex their digits. A board with pins for each digit needs static_digits.sv.
void fit_digits(Layout& layout, const Board& board) {
  constexpr std::size_t kSegments = 7;
  constexpr std::size_t kLeastDigits = 4;
  Labels labels = device_labels(board, "digits", "segments");
  if (labels.size() < kLeastDigits * kSegments) return;
  const std::vector<Signal> anodes = absorb(layout, "AN");
  if (anodes.empty()) return;

  const std::string segments = absorb(layout, "CG").at(0).port;
  std::size_t digits = 0;
  for (const Signal& signal : anodes) digits += signal.width();
  digits = std::min(digits, labels.size() / kSegments);
  labels.erase(labels.begin(), labels.end() - static_cast<std::ptrdiff_t>(digits * kSegments));

  layout.has_static_digits = true;
  layout.glue += fmt::format(
      "  static_digits #(.CLK_HZ(CLK_HZ), .DIGITS({})) digits (.clk, .seg_n({}), .an_n({}[{}:0]), "
      ".hex_n);\n",
      digits, segments, anodes.front().port, digits - 1);
  add_output(layout, "hex_n", std::move(labels), "The digits, from the left");
}

/// If the board lacks some of the LEDs that the layout names, its LEDs are given out in order. The
/// optional signals come last only if there are too few.
void fit_leds(Layout& layout, const Board& board) {
  std::ptrdiff_t spare = std::ranges::count(board.pins, Kind::kLed, &Pin::kind);
  bool has_all = true;
  for (const Signal& signal : layout.signals) {
    if (signal.kind != Kind::kLed) continue;
    spare -= static_cast<std::ptrdiff_t>(signal.width());
    has_all = has_all && has_pins_for(board, signal);
  }
  for (Signal& signal : layout.signals) {
    if (has_all || signal.kind != Kind::kLed) continue;
    signal.at.clear();
    signal.stays_off_headers = signal.optional && spare < 0;
  }
}

/// A chip that has a bus of four bits for its LCD uses the LCD's highest four.
void fit_lcd(Layout& layout, const Board& board) {
  for (Signal& signal : layout.signals) {
    if (!signal.port.starts_with("lcd_")) continue;
    const std::string pin = signal.port.substr(4);
    signal.at = device_labels(board, "lcd", pin == "data" ? "data_out" : pin);
    if (signal.at.size() > signal.width()) signal.at.resize(signal.width());
  }
}

}  // namespace

std::optional<Layout> trainer_layout_on(const Board& board, const Chip& chip) {
  Layout layout = chip.trainer;
  if (!device_labels(board, "monitor", "hsync").empty()) {
    fit_monitor(layout, board);
    fit_digits(layout, board);
    fit_lcd(layout, board);
  } else if (!std::ranges::all_of(layout.signals, [&](const Signal& signal) {
               return signal.optional || has_pins_for(board, signal);
             })) {
    return std::nullopt;
  }

  fit_leds(layout, board);
  for (Signal& signal : layout.signals) {
    if (has_pins_for(board, signal)) continue;
    signal.at.clear();
    signal.stays_off_headers = signal.optional;
  }
  return layout;
}

Board with_plugged_parts(Board board) {
  std::vector<Pin> plugged;
  for (const sim::Part& part : board.wiring.parts) {
    if (part.kind != "buttons" && part.kind != "leds") continue;
    const std::vector<const Pin*> pins = board.pins_of(part.wires.at(0));
    for (std::size_t i = 0; i < std::min(pins.size(), part.elements.size()); ++i) {
      if (pins[i]->kind != Kind::kHeader) continue;
      Pin& pin = plugged.emplace_back(*pins[i]);
      pin.label = part.elements[i].name;
      pin.kind = part.kind == "leds" ? Kind::kLed : Kind::kButton;
      pin.active_low = pin.rests_high = part.wires[0].active_low;
    }
  }
  std::erase_if(board.pins, [&](const Pin& pin) {
    return std::ranges::count(plugged, pin.ball, &Pin::ball) > 0;
  });
  std::erase_if(board.wiring.parts, [&](const sim::Part& part) {
    return std::ranges::any_of(part.wires, [&](const sim::Wire& wire) {
      return std::ranges::count(board.pins_of(wire), nullptr) > 0;
    });
  });
  board.pins.insert(board.pins.begin(), plugged.begin(), plugged.end());
  return board;
}

}  // namespace gamechip::fpga
