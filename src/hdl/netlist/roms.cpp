#include "hdl/netlist/roms.hpp"

#include <algorithm>
#include <numeric>

namespace gamechip::hdl {
namespace {

/// Each bit's constant value if it has one, or else the bit itself. One with no driver is unknown.
Bits constant_values(const Module& module) {
  Bits values(module.bit_count, kUnknown);
  std::iota(values.begin(), values.begin() + kFirstWireBit, kZero);
  for (const Module::Wire& wire : module.wires) {
    if (wire.direction == sim::Net::Direction::kInternal) continue;
    for (const Bit bit : wire.bits) values[bit] = bit;
  }
  for (const Module::Cell& cell : module.cells) {
    const Bits& outputs = cell.bits(cell.output());
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      const bool is_tied = cell.type == "$buf" && is_constant(cell.bits("A")[i]);
      if (!is_constant(outputs[i])) values[outputs[i]] = is_tied ? cell.bits("A")[i] : outputs[i];
    }
  }
  return values;
}

void make_rom(Module::Cell& cell, const Bits& contents) {
  const std::size_t width = cell.bits("Y").size();
  const std::string unknown(width, 'x');
  cell.type = "$mem_v2";
  cell.id = "$rom" + cell.id;
  cell.pins = {{"RD_ADDR", cell.bits("S")},
               {"RD_DATA", cell.bits("Y")},
               {"RD_CLK", {kUnknown}},
               {"RD_EN", {kOne}},
               {"RD_ARST", {kZero}},
               {"RD_SRST", {kZero}},
               {"WR_ADDR", {}},
               {"WR_DATA", {}},
               {"WR_CLK", {}},
               {"WR_EN", {}}};
  cell.parameters = {{"MEMID", cell.id},
                     {"INIT", digits_of(contents)},
                     {"RD_INIT_VALUE", unknown},
                     {"RD_ARST_VALUE", unknown},
                     {"RD_SRST_VALUE", unknown}};
  for (const char* flag :
       {"RD_CE_OVER_SRST", "RD_CLK_ENABLE", "RD_CLK_POLARITY", "RD_COLLISION_X_MASK",
        "RD_TRANSPARENCY_MASK", "RD_WIDE_CONTINUATION", "WR_CLK_ENABLE", "WR_CLK_POLARITY",
        "WR_PRIORITY_MASK", "WR_WIDE_CONTINUATION"})
    cell.parameters[flag] = "0";
  cell.set_number("ABITS", cell.bits("RD_ADDR").size());
  cell.set_number("WIDTH", width);
  cell.set_number("SIZE", contents.size() / width);
  cell.set_number("OFFSET", 0);
  cell.set_number("RD_PORTS", 1);
  cell.set_number("WR_PORTS", 0);
}

}  // namespace

void infer_roms(Module& module) {
  constexpr std::size_t kFewestAddressBits = 5;
  const Bits values = constant_values(module);
  for (Module::Cell& cell : module.cells) {
    if (cell.type != "$bmux" || cell.bits("S").size() < kFewestAddressBits ||
        cell.bits("Y").empty())
      continue;
    Bits contents = cell.bits("A");
    for (Bit& bit : contents) bit = values[bit];
    if (std::ranges::all_of(contents, is_constant)) make_rom(cell, contents);
  }
}

}  // namespace gamechip::hdl
