#include "project/starter/starter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "project/starter/vendor_files.hpp"
#include "support/embedded_file.hpp"
#include "support/error.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/text/text.hpp"

namespace gamechip {
std::span<const EmbeddedFile> project_templates();
}

namespace gamechip::project {
namespace {

using Pins = std::vector<const boards::Pin*>;

std::string template_named(std::string_view name) {
  return std::string(std::ranges::find(project_templates(), name, &EmbeddedFile::name)->bytes);
}

Pins last(const Pins& pins, std::size_t count) {
  return {pins.end() - static_cast<std::ptrdiff_t>(std::min(count, pins.size())), pins.end()};
}

/// Writes the top module, with whichever of the game's displays the board has.
class TopWriter {
 public:
  explicit TopWriter(const boards::Board& board) : board_(board) {}

  Starter write() && {
    add_game();
    add_digit();
    add_screen();
    std::vector<std::string> declarations;
    for (const PlacedPort& port : ports_) {
      const std::string range =
          port.pins.size() > 1 ? fmt::format("[{}:0]", port.pins.size() - 1) : "";
      declarations.push_back(
          fmt::format("    {:6} {:5} {}", port.is_input ? "input" : "output", range, port.name));
    }
    starter_.files["top.v"] = fmt::format(
        "// The top module, which joins the game to the pins of the {}.\nmodule top "
        "(\n{}\n);\n{}endmodule\n",
        board_.title, fmt::join(declarations, ",\n"), body_);
    starter_.files.merge(vendor_files(board_, ports_, sources_));
    return std::move(starter_);
  }

 private:
  struct Bus {
    Pins pins;
    const char* polarity = "";  ///< "~" if it is active low.
  };

  /// The board's largest part of a kind; null if it has none.
  const sim::Part* part(std::string_view kind) const {
    const sim::Part* largest = nullptr;
    for (const sim::Part& each : board_.wiring.parts) {
      if (each.kind == kind &&
          (largest == nullptr || each.elements.size() > largest->elements.size()))
        largest = &each;
    }
    return largest;
  }

  Bus bus(const sim::Part* part, std::string_view device_pin) const {
    if (part == nullptr) return {};
    const auto wire = std::ranges::find(part->wires, device_pin, &sim::Wire::device_pin);
    if (wire == part->wires.end()) return {};
    return {board_.pins_of(*wire), wire->active_low ? "~" : ""};
  }

  void add_module(const std::string& file) {
    sources_.push_back(file);
    starter_.files[file] = template_named(file);
  }

  void add_output(const std::string& name, const Pins& pins, std::string_view value) {
    if (pins.empty()) return;
    ports_.push_back({name, false, pins});
    body_ += fmt::format("  assign {} = {};\n", name, value);
  }

  void add_game() {
    constexpr std::size_t kMostPlaces = 8;
    const Bus buttons = bus(part("buttons"), "contacts");
    const Bus leds = bus(part("leds"), "lamps");
    if (buttons.pins.empty() || leds.pins.size() < 2)
      throw InputError("the game needs a button and LEDs, which the {} lacks", board_.title);
    const std::size_t chosen = part("buttons")->is_cross ? 2 : buttons.pins.size() - 1;
    const boards::Pin* button = buttons.pins[chosen];
    starter_.button = part("buttons")->elements[chosen].name;
    places_ = std::min(leds.pins.size(), kMostPlaces);

    add_module("game.v");
    ports_ = {{"clk", true, {&board_.oscillators.front().pin}}, {"button", true, {button}}};
    body_ = fmt::format(
        "  wire [{}:0] light;\n  wire [3:0] score;\n"
        "  game #(.CLOCK_HZ({}), .PLACES({})) game (\n"
        "      .clk(clk), .button({}button), .light(light), .score(score)\n  );\n",
        places_ - 1, board_.oscillators.front().hz, places_, buttons.polarity);
    add_output("led", last(leds.pins, places_), fmt::format("{}light", leds.polarity));
  }

  void add_digit() {
    const Bus segments = bus(part("digits"), "segments");
    const Bus anodes = bus(part("digits"), "anodes");
    if (segments.pins.empty()) return;
    add_module("digit.v");
    body_ += "\n  wire [6:0] segments;\n  digit digit (.number(score), .segments(segments));\n";
    add_output("seg", last(segments.pins, 7), fmt::format("{}segments", segments.polarity));
    add_output("an", anodes.pins, fmt::format("{}{}'b1", anodes.polarity, anodes.pins.size()));
  }

  void add_screen() {
    constexpr double kPixelHz = 25e6;
    const sim::Part* monitor = part("monitor");
    const double clocks_per_pixel = static_cast<double>(board_.oscillators.front().hz) / kPixelHz;
    if (monitor == nullptr || clocks_per_pixel != std::round(clocks_per_pixel)) return;
    add_module("screen.v");
    body_ += fmt::format(
        "\n  wire hsync, vsync, red, green, blue;\n"
        "  screen #(.CLOCKS_PER_PIXEL({}), .PLACES({})) screen (\n"
        "      .clk(clk), .light(light), .score(score), .hsync(hsync), .vsync(vsync),\n"
        "      .rgb({{red, green, blue}})\n  );\n",
        clocks_per_pixel, places_);
    for (const char* sync : {"hsync", "vsync"})
      add_output(fmt::format("vga_{}", sync), bus(monitor, sync).pins, sync);
    for (const char* colour : {"red", "green", "blue"}) {
      const Pins pins = bus(monitor, colour).pins;
      add_output(fmt::format("vga_{}", colour), pins,
                 fmt::format("{{{}{{{}}}}}", pins.size(), colour));
    }
    // These two go to a board's video DAC.
    add_output("vga_blank_n", bus(monitor, "enable").pins, "1'b1");
    if (const boards::Pin* clock = board_.find("VGA_CLK")) add_output("vga_clk", {clock}, "~clk");
  }

  const boards::Board& board_;
  Starter starter_;
  std::vector<PlacedPort> ports_;
  std::vector<std::string> sources_{"top.v"};
  std::string body_;
  std::size_t places_ = 0;
};

}  // namespace

Starter make_starter(const boards::Board& board) {
  if (board.family != boards::Family::kTinyTapeout) return TopWriter(board).write();
  Starter starter{.files = {{"info.yaml", template_named("info.yaml")}}, .button = "UI0"};
  for (const std::string name : {"tt_um_game.v", "game.v", "screen.v"})
    starter.files["src/" + name] = template_named(name);
  return starter;
}

void write_starter(const Starter& starter, const std::filesystem::path& folder) {
  if (std::error_code absent;
      exists(folder, absent) && !(is_directory(folder) && is_empty(folder, absent))) {
    throw InputError("{} is there already, and was left as it is; name another folder",
                     printable(folder.string()));
  }
  for (const auto& [name, text] : starter.files) {
    make_folder((folder / name).parent_path());
    write_atomically(folder / name, text);
  }
}

}  // namespace gamechip::project
