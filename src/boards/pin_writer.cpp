#include "boards/pin_writer.hpp"

#include <fmt/format.h>

#include "support/error.hpp"
#include "support/text/text.hpp"

namespace gamechip::boards {
namespace {

/// How one vendor's file puts a bit on a pin. The texts are formats for fmt.
struct PinSyntax {
  std::string_view extension;
  std::string_view bus_bit;
  std::string_view assignment;
  std::string_view pull_up;  ///< For the field {pull} of the assignment.
  std::string_view comment;  ///< What starts one after the assignment; empty if nothing may.
};

constexpr PinSyntax kXdcSyntax{
    ".xdc", "{{{}[{}]}}",
    "set_property -dict {{PACKAGE_PIN {ball} IOSTANDARD {standard}{pull}}} [get_ports {bit}]",
    " PULLUP true", " ;# "};
constexpr PinSyntax kUcfSyntax{".ucf", "{}<{}>",
                               R"(NET "{bit}" LOC = "{ball}" | IOSTANDARD = {standard}{pull};)",
                               " | PULLUP", "  # "};
constexpr PinSyntax kQsfSyntax{
    ".qsf", "{}[{}]",
    "set_location_assignment PIN_{ball} -to {bit}\n"
    "set_instance_assignment -name IO_STANDARD \"{standard}\" -to {bit}{pull}",
    "\nset_instance_assignment -name WEAK_PULL_UP_RESISTOR ON -to {}", ""};
constexpr PinSyntax kPcfSyntax{".pcf", "{}[{}]", "set_io{pull} {bit} {ball}", " -pullup yes",
                               "  # "};
constexpr PinSyntax kCstSyntax{
    ".cst", "{}[{}]", "IO_LOC \"{bit}\" {ball};\nIO_PORT \"{bit}\" IO_TYPE={standard}{pull};",
    " PULL_MODE=UP", "  // "};

const PinSyntax& syntax_for(const Board& board) {
  switch (board.family) {
    case Family::kXilinx7: return kXdcSyntax;
    case Family::kSpartan: return kUcfSyntax;
    case Family::kIntel: return kQsfSyntax;
    case Family::kIce40: return kPcfSyntax;
    case Family::kGowin: return kCstSyntax;
    case Family::kTinyTapeout: break;
  }
  throw InputError("the pins of {} are fixed, so it has no pin file to write", board.title);
}

std::string quartus_settings(const Board& board) {
  const std::string_view series = series_of(board);
  std::string text;
  const auto set = [&](std::string_view name, std::string_view value) {
    text += fmt::format("set_global_assignment -name {} \"{}\"\n", name, value);
  };
  set("FAMILY", series);
  set("DEVICE", to_upper(board.device + board.package));
  // Unless it is told otherwise, a Cyclone II drives its unused pins low.
  if (series == "Cyclone II") set("RESERVE_ALL_UNUSED_PINS", "AS INPUT TRI-STATED");
  // Terasic's boards use this configuration pin for a signal.
  if (board.device.starts_with("ep"))
    set("CYCLONEII_RESERVE_NCEO_AFTER_CONFIGURATION", "USE AS REGULAR IO");
  // Without this, the memories of a MAX 10 can have no initial contents.
  if (series == "MAX 10") set("INTERNAL_FLASH_UPDATE_MODE", "SINGLE IMAGE WITH ERAM");
  return text + '\n';
}

std::string device_settings(const Board& board) {
  if (board.family == Family::kIntel) return quartus_settings(board);
  if (board.family != Family::kXilinx7) return "";
  return "set_property CFGBVS VCCO [current_design]\n"
         "set_property CONFIG_VOLTAGE 3.3 [current_design]\n\n";
}

}  // namespace

std::string_view pin_file_extension(const Board& board) { return syntax_for(board).extension; }

std::string write_pins(const Board& board, std::span<const PlacedBit> bits) {
  const PinSyntax& syntax = syntax_for(board);
  std::string text = device_settings(board);
  for (const auto& [port, index, pin, pulled_up] : bits) {
    const std::string bit = index ? fmt::format(fmt::runtime(syntax.bus_bit), port, *index) : port;
    // Terasic's buttons have resistors, and some are on pins that have no pull-up.
    const bool pulls = pulled_up && (board.family != Family::kIntel || pin.kind == Kind::kHeader);
    const std::string pull = pulls ? fmt::format(fmt::runtime(syntax.pull_up), bit) : "";
    text += fmt::format(fmt::runtime(syntax.assignment), fmt::arg("bit", bit),
                        fmt::arg("ball", pin.ball), fmt::arg("standard", pin.standard),
                        fmt::arg("pull", pull));
    if (port != pin.port() && !syntax.comment.empty())
      text += fmt::format("{}{}", syntax.comment, pin.label);
    text += '\n';
  }
  return text;
}

std::string_view series_of(const Board& board) {
  const bool is_spartan_3e = board.device.starts_with("xc3s") && board.device.ends_with('e');
  if (is_spartan_3e) return "Spartan3E";
  for (const auto& [start, series] : {std::pair{"xc6s", "Spartan6"},
                                      {"ep2c", "Cyclone II"},
                                      {"ep3c", "Cyclone III"},
                                      {"ep4ce", "Cyclone IV E"},
                                      {"ep4cgx", "Cyclone IV GX"},
                                      {"5c", "Cyclone V"},
                                      {"10cl", "Cyclone 10 LP"},
                                      {"10m", "MAX 10"},
                                      {"gw1nr-lv9", "GW1NR-9C"}}) {
    if (board.device.starts_with(start)) return series;
  }
  throw InputError(
      "{}: gamechip writes no project for the device {}, which is not a Spartan-3E, a Spartan-6, "
      "a Cyclone, a MAX 10 or a GW1NR-9",
      printable(board.name), board.device);
}

}  // namespace gamechip::boards
