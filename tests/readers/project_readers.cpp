// The readers of a user's project.

#include <fmt/format.h>

#include <array>

#include "boards/board.hpp"
#include "project/board_setup.hpp"
#include "project/project_file.hpp"
#include "project/starter/starter.hpp"
#include "readers/readers.hpp"
#include "support/text/text.hpp"

namespace gamechip::test {
namespace {

/// As `new project` writes it for a board.
Samples starter_file(const std::string& board, const char* name) {
  return {project::make_starter(boards::find_built_in_board(board)).files.at(name)};
}

std::string read_project_file(std::string_view bytes, const std::string& name) {
  const project::ProjectFile file = project::parse_project_file(decode_text(bytes, name), name);
  std::string understood =
      fmt::format("{} {} {}", file.top, file.part, fmt::join(file.macros, " "));
  for (const project::ProjectFile::Entry& entry : file.entries) understood += ' ' + entry.path;
  return understood;
}

/// The ports of the design that tests/fixtures/gamechip-v1.toml is for.
hdl::Netlist counter_ports() {
  using enum sim::Net::Direction;
  hdl::Netlist netlist;
  for (const auto& [name, width, direction] : {std::tuple{"clk", 1, kInput},
                                               {"up_n", 1, kInput},
                                               {"sw", 2, kInput},
                                               {"seg", 7, kOutput},
                                               {"led", 2, kOutput}}) {
    netlist.wires.push_back(
        {.name = name, .bits = netlist.new_bits(width), .direction = direction});
  }
  return netlist;
}

std::string read_settings(std::string_view bytes) {
  static const project::Pinout pinout(counter_ports(), false, {}, nullptr);
  const std::string name = "gamechip.toml";
  const project::Selection design{project::parse_config(decode_text(bytes, name), name)};
  const project::BoardSetup setup = project::set_up_board(design, pinout, nullptr);
  std::string understood = fmt::format("{} {}", design.config.top,
                                       project::harness_of(setup.hookup, pinout).buses.size());
  for (const sim::Part& part : setup.wiring.parts) {
    for (const sim::Element& element : part.elements)
      understood += fmt::format(" {}:{}", element.name, element.held_key);
  }
  return understood;
}

const std::array kProjectReaders{
    Reader{"xpr", true, [] { return starter_file("basys3", "game.xpr"); },
           [](std::string_view bytes) { return read_project_file(bytes, "game.xpr"); }},
    Reader{"xise", true, [] { return starter_file("nexys3", "game.xise"); },
           [](std::string_view bytes) { return read_project_file(bytes, "game.xise"); }},
    Reader{"qpf", true, [] { return starter_file("de10-lite", "game.qpf"); },
           [](std::string_view bytes) { return read_project_file(bytes, "other.qpf"); }},
    Reader{"gprj", true, [] { return starter_file("tang-nano-9k", "game.gprj"); },
           [](std::string_view bytes) { return read_project_file(bytes, "game.gprj"); }},
    Reader{"project_settings", true, [] { return files_ending("gamechip-v1.toml"); },
           read_settings},
};

}  // namespace

std::span<const Reader> project_readers() { return kProjectReaders; }

}  // namespace gamechip::test
