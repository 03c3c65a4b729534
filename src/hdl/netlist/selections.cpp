#include "hdl/netlist/selections.hpp"

#include <bit>

namespace gamechip::hdl {

void shift_to_select(Module& module) {
  for (Module::Cell& cell : module.cells) {
    const std::size_t width = cell.bits("Y").size();
    if (cell.type != "$bmux" || cell.bits("S").size() < 2 || width == 0 || width > kWordBits)
      continue;

    // With words a power of two apart, the distance is the index with some zeros below it.
    const std::size_t stride = std::bit_ceil(width);
    Bits words;
    for (const Bit bit : cell.bits("A")) {
      words.push_back(bit);
      if (words.size() % stride == width) words.resize(words.size() + stride - width, kZero);
    }
    Bits distance(std::countr_zero(stride), kZero);
    distance.insert(distance.end(), cell.bits("S").begin(), cell.bits("S").end());

    cell.type = "$shr";
    cell.parameters.clear();
    cell.set_number("A_SIGNED", 0);
    cell.set_number("B_SIGNED", 0);
    cell.set_number("A_WIDTH", words.size());
    cell.set_number("B_WIDTH", distance.size());
    cell.set_number("Y_WIDTH", width);
    cell.pins = {{"A", std::move(words)}, {"B", std::move(distance)}, {"Y", cell.bits("Y")}};
  }
}

}  // namespace gamechip::hdl
