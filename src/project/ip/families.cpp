#include "project/ip/families.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace gamechip::project::ip {
namespace {

using Cells = std::vector<Model>;
using Pins = std::vector<std::string>;

/// Verilog may connect by position, so the pins are in the vendor's order.
void add_cell(Cells& cells, const std::string& name, std::string_view parameter,
              std::string_view outputs, const Pins& inputs, std::string_view body) {
  cells.push_back(
      {name, fmt::format("module {}{} (output logic {}, input logic {});\n  {}\nendmodule", name,
                         parameter.empty() ? "" : fmt::format(" #(parameter {})", parameter),
                         outputs, fmt::join(inputs, ", "), body)});
}

/// I0, I1, I2.
Pins numbered(std::string_view stem, int count) {
  Pins pins;
  for (int i = 0; i < count; ++i) pins.push_back(fmt::format("{}{}", stem, i));
  return pins;
}

/// {I2, I1, I0}.
std::string as_bus(const Pins& pins) {
  return fmt::format("{{{}}}", fmt::join(pins.rbegin(), pins.rend(), ", "));
}

std::string table_parameter(std::string_view name, int address_bits) {
  return fmt::format("logic [{}:0] {} = '0", (1 << address_bits) - 1, name);
}

/// AND3B2 has three inputs, of which the first two are inverted.
void add_gates(Cells& cells) {
  for (const auto& [gate, reduction] : {std::pair{"AND", "&"},
                                        {"NAND", "~&"},
                                        {"OR", "|"},
                                        {"NOR", "~|"},
                                        {"XOR", "^"},
                                        {"XNOR", "~^"}}) {
    for (int count = 2; count <= 5; ++count) {
      const Pins inputs = numbered("I", count);
      for (int inverted = 0; inverted <= (gate[0] == 'X' ? 0 : count); ++inverted) {
        const std::string suffix = inverted > 0 ? fmt::format("B{}", inverted) : "";
        add_cell(cells, fmt::format("{}{}{}", gate, count, suffix), "", "O", inputs,
                 fmt::format("assign O = {}({} ^ {}'d{});", reduction, as_bus(inputs), count,
                             (1 << inverted) - 1));
      }
    }
  }
}

/// X_L has its output on LO, and X_D on both LO and O.
void add_with_local_outputs(Cells& cells, const std::string& name, std::string_view parameter,
                            const Pins& inputs, std::string_view value) {
  add_cell(cells, name, parameter, "O", inputs, fmt::format("assign O = {};", value));
  add_cell(cells, name + "_L", parameter, "LO", inputs, fmt::format("assign LO = {};", value));
  add_cell(cells, name + "_D", parameter, "LO, O", inputs,
           fmt::format("assign LO = {}, O = LO;", value));
}

void add_slice_logic(Cells& cells) {
  for (int count = 1; count <= 6; ++count) {
    const Pins inputs = numbered("I", count);
    add_with_local_outputs(cells, fmt::format("LUT{}", count), table_parameter("INIT", count),
                           inputs, fmt::format("INIT[{}]", as_bus(inputs)));
  }
  for (const char* name : {"MUXF5", "MUXF6", "MUXF7", "MUXF8"})
    add_with_local_outputs(cells, name, "", {"I0", "I1", "S"}, "S ? I1 : I0");
  add_with_local_outputs(cells, "MUXCY", "", {"CI", "DI", "S"}, "S ? CI : DI");
  add_with_local_outputs(cells, "XORCY", "", {"CI", "LI"}, "CI ^ LI");
}

/// After FD or LD: C is an asynchronous clear, P a preset, R a synchronous reset, S a set, and E an
/// enable. The first of two letters wins. _1 inverts the clock.
void add_xilinx_register(Cells& cells, const std::string& name) {
  const std::string_view letters = std::string_view(name).substr(2);
  const auto has = [&](char letter) { return letters.find(letter) != std::string_view::npos; };
  const bool is_latch = name.starts_with("LD");
  const std::string enable = is_latch ? "GE" : "CE";
  Pins inputs{"D", is_latch ? "G" : "C"};
  const auto pin = [&](char letter, const std::string& pin_name, const char* otherwise) {
    if (has(letter)) inputs.push_back(pin_name);
    return has(letter) ? pin_name : otherwise;
  };
  const std::string clear = pin('C', "CLR", "1'b0");
  const std::string preset = pin('P', "PRE", "1'b0");
  const std::string reset = pin('R', "R", "1'b0");
  const std::string set = pin('S', "S", "1'b0");
  const std::string enabled = pin('E', enable, "1'b1");
  std::ranges::sort(inputs);

  const std::string next = fmt::format("!{} && ({} || ({} ? D : state))", reset, set, enabled);
  const char* edge = has('1') ? "negedge" : "posedge";
  std::string body = "logic state = INIT;\n  assign Q = state;\n  ";
  if (is_latch) {
    // A latch starts at 0, so it holds whether Q differs from INIT.
    body = fmt::format(
        "logic state;\n  assign Q = state ^ INIT;\n"
        "  always_latch if ({0} || {1} || {2}G && {3}) state = INIT ^ (!{0} && ({1} || D));",
        clear, preset, has('1') ? "!" : "", enabled);
  } else if (has('C') || has('P')) {
    body += fmt::format(
        "wire forced = {0} || {1};\n"
        "  always @({2} C or posedge forced) if (forced) state <= {3}; else state <= {4};",
        clear, preset, edge, has('C') && !has('P') ? "1'b0" : "!" + clear, next);
  } else {
    body += fmt::format("always @({} C) state <= {};", edge, next);
  }
  const bool starts_set = letters.starts_with('P') || letters.starts_with('S');
  add_cell(cells, name, fmt::format("bit INIT = 1'b{:d}", starts_set), "Q", inputs, body);
}

void add_xilinx_registers(Cells& cells) {
  for (const char* stem :
       {"FD", "FDC", "FDP", "FDCP", "FDR", "FDS", "FDRS", "LD", "LDC", "LDP", "LDCP"}) {
    for (const char* ending : {"", "E", "_1", "E_1"})
      add_xilinx_register(cells, fmt::format("{}{}", stem, ending));
  }
}

void add_small_memories(Cells& cells) {
  for (int bits = 4; bits <= 8; ++bits) {
    const std::string init = table_parameter("INIT", bits);
    Pins pins = numbered("A", bits);
    const std::string address = as_bus(pins);
    add_cell(cells, fmt::format("ROM{}X1", 1 << bits), init, "O", pins,
             fmt::format("assign O = INIT[{}];", address));
    if (bits > 6) continue;

    const std::string storage = fmt::format(
        "logic [{}:0] bits = INIT;\n  always @(posedge WCLK) if (WE) bits[{}] <= D;\n  ",
        (1 << bits) - 1, address);
    pins.insert(pins.end(), {"D", "WCLK", "WE"});
    add_cell(cells, fmt::format("RAM{}X1S", 1 << bits), init, "O", pins,
             storage + fmt::format("assign O = bits[{}];", address));
    const Pins second = numbered("DPRA", bits);
    pins.insert(pins.end() - 2, second.begin(), second.end());
    add_cell(
        cells, fmt::format("RAM{}X1D", 1 << bits), init, "DPO, SPO", pins,
        storage + fmt::format("assign SPO = bits[{}], DPO = bits[{}];", address, as_bus(second)));
  }
}

/// After SB_DFF: N is the falling edge and E an enable. R and S are an asynchronous reset and set,
/// and SR and SS are synchronous ones, which need the enable.
void add_ice40_register(Cells& cells, bool is_falling, bool has_enable, std::string_view control) {
  Pins inputs{"C"};
  if (has_enable) inputs.emplace_back("E");
  std::string events = is_falling ? "negedge C" : "posedge C";
  std::string statement = has_enable ? "if (E) " : "";
  if (control.empty()) {
    statement += "state <= D;";
  } else {
    const char pin = control.back();
    inputs.emplace_back(1, pin);
    const std::string forced = fmt::format("if ({}) state <= 1'b{:d}; else ", pin, pin == 'S');
    if (control.size() == 1) events += fmt::format(" or posedge {}", pin);
    statement = control.size() == 1 ? fmt::format("{}{}state <= D;", forced, statement)
                                    : fmt::format("{}begin {}state <= D; end", statement, forced);
  }
  inputs.emplace_back("D");
  add_cell(cells,
           fmt::format("SB_DFF{}{}{}", is_falling ? "N" : "", has_enable ? "E" : "", control), "",
           "Q", inputs,
           fmt::format("logic state = 1'b0;\n  assign Q = state;\n  always @({}) {}", events,
                       statement));
}

void add_ice40_cells(Cells& cells) {
  const Pins inputs = numbered("I", 4);
  add_cell(cells, "SB_LUT4", table_parameter("LUT_INIT", 4), "O", inputs,
           fmt::format("assign O = LUT_INIT[{}];", as_bus(inputs)));
  add_cell(cells, "SB_CARRY", "", "CO", {"I0", "I1", "CI"}, "assign CO = I0 == I1 ? I0 : CI;");
  for (const bool is_falling : {false, true}) {
    for (const bool has_enable : {false, true}) {
      for (const char* control : {"", "R", "S", "SR", "SS"})
        add_ice40_register(cells, is_falling, has_enable, control);
    }
  }
}

}  // namespace

std::vector<Model> cell_families() {
  Cells cells;
  add_gates(cells);
  add_slice_logic(cells);
  add_xilinx_registers(cells);
  add_small_memories(cells);
  add_ice40_cells(cells);
  return cells;
}

}  // namespace gamechip::project::ip
