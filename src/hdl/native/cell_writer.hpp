// A cell of a netlist as C++, with the operators of child/arithmetic.hpp.
#pragma once

#include <string>
#include <vector>

#include "hdl/native/code.hpp"
#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

/// Where a memory lies in the state.
struct MemoryHome {
  std::size_t slot = 0;
  std::size_t element_bits = kWordBits;  ///< 8, 16, 32 or 64. A wider word takes several elements.
  bool is_last = false;  ///< `slot` counts from `kTraceableWords`, where all other slots end.
};

class CellWriter {
 public:
  CellWriter(const Netlist& netlist, Code& code) : netlist_(netlist), code_(code) {}

  /// For each of the netlist's memories in turn.
  void add_memory(MemoryHome home) { memories_.push_back(home); }

  /// Defines the cell's result.
  void write(const Netlist::Cell& cell);
  /// The first arguments of fetch() and store().
  std::string entry(std::size_t memory, const Bits& address, std::size_t word);

 private:
  std::string formula(const Netlist::Cell& cell, std::size_t words);
  std::string operand(Bits bits, std::size_t words, bool with_sign);
  std::string word_of_result(const Netlist::Cell& cell, std::size_t word);

  const Netlist& netlist_;
  Code& code_;
  std::vector<MemoryHome> memories_;
};

}  // namespace gamechip::hdl
