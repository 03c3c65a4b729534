#include "fpga/synthesis/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "boards/words.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

/// What the user must put on a pin.
std::string wire_to(const Connection& connection) {
  const Pin& pin = connection.pin;
  if (pin.kind != Kind::kHeader) return pin.wire.empty() ? "on the board" : pin.wire;
  const Kind kind = connection.signal.kind;
  if (is_contact(kind)) return fmt::format("{} to ground", name_of(kind));
  return kind == Kind::kLed ? "LED and resistor to ground" : std::string(name_of(kind));
}

const std::string& purpose_of(const Connection& connection) {
  const std::vector<std::string>& does = connection.signal.does;
  return does.size() == 1 ? does.front() : does[connection.nth];
}

std::string wiring_table(const Pinout& pinout) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows{{"Signal", "Pin", "FPGA", "Wiring", "Purpose"}};
  for (const Connection& connection : pinout.connections) {
    const bool said = connection.nth > 0 && connection.signal.does.size() == 1;
    rows.push_back({connection.net(), connection.pin.label, connection.pin.ball,
                    wire_to(connection), said ? "" : purpose_of(connection)});
  }

  std::array<std::size_t, 5> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string table;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += fmt::format("{:<{}}  ", row[i], widths[i]);
    table += fmt::format("{}\n", trim(line));
  }
  return table;
}

std::string describe_clock(const Clock& clock) {
  std::string text = fmt::format("{}: {:g} MHz from {}", clock.name, in_mhz(clock.hz),
                                 clock.pll ? "a PLL" : "the oscillator");
  if (clock.hz != clock.true_hz) {
    text += fmt::format(", {} {:g} MHz", clock.is_near_true() ? "near the true" : "not the true",
                        in_mhz(clock.true_hz));
  }
  if (clock.fmax_mhz) text += fmt::format("; timing is met up to {} MHz", *clock.fmax_mhz);
  return text;
}

std::vector<std::string> all_notes(const Build& build) {
  std::vector<std::string> notes = build.notes;
  if (const auto& left_out = build.project.pinout.left_out; !left_out.empty()) {
    notes.push_back(fmt::format("The game plays without {}, which this board has no pins for.",
                                join_words(left_out, "and")));
  }
  if (build.tcl)
    notes.emplace_back("The counts are Yosys's. Timing is not checked until Vivado runs.");
  notes.insert(notes.end(), build.project.board.notes.begin(), build.project.board.notes.end());
  return notes;
}

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace

std::string describe(const Build& build) {
  const Project& project = build.project;
  std::string text = project.chip.name;
  if (project.player) text += fmt::format(", with the player {},", printable(project.player->name));
  text += fmt::format(" for the {}\n", project.board.title);
  text += fmt::format("  {}, {} and {}\n", count_of(build.size.luts, "LUT"),
                      count_of(build.size.flip_flops, "flip-flop"),
                      count_of(build.size.block_rams, "block RAM"));
  text += fmt::format("  {} iCE40 LUT4s in the core\n", build.core_luts);
  for (const Clock& clock : project.clocks) text += fmt::format("  {}\n", describe_clock(clock));

  text += fmt::format("\n{}\n", wiring_table(project.pinout));
  for (const std::string& note : all_notes(build)) text += note + "\n";
  if (!build.build_command.empty())
    text += fmt::format("\nTo make the bitstream:\n  {}", printable(build.build_command));
  return text + fmt::format("\nTo flash the board:\n  {}", printable(build.flash_command));
}

Json build_to_json(const Build& build) {
  const Project& project = build.project;
  Json clocks = Json::array();
  for (const Clock& clock : project.clocks) {
    clocks.push_back({{"name", clock.name},
                      {"true_mhz", in_mhz(clock.true_hz)},
                      {"mhz", in_mhz(clock.hz)},
                      {"required_mhz", clock.required_mhz()},
                      {"fmax_mhz", or_null(clock.fmax_mhz)}});
  }
  Json wiring = Json::array();
  for (const Connection& connection : project.pinout.connections) {
    wiring.push_back({{"signal", connection.net()},
                      {"pin", connection.pin.label},
                      {"fpga_pin", connection.pin.ball},
                      {"wiring", wire_to(connection)},
                      {"purpose", purpose_of(connection)}});
  }
  const Clock& tightest = project.tightest_clock();
  return {{"machine", project.chip.name},
          {"board", project.board.name},
          {"luts", build.size.luts},
          {"core_luts", build.core_luts},
          {"flip_flops", build.size.flip_flops},
          {"block_rams", build.size.block_rams},
          {"fmax_mhz", or_null(tightest.fmax_mhz)},
          {"required_mhz", tightest.required_mhz()},
          {"bitstream", or_null(build.bitstream)},
          {"tcl", or_null(build.tcl)},
          {"flash", build.flash_command},
          {"clocks", clocks},
          {"wiring", wiring},
          {"left_out", project.pinout.left_out},
          {"notes", all_notes(build)}};
}

}  // namespace gamechip::fpga
