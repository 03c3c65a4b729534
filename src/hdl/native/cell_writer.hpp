// The code for a cell of a netlist, and for a port that writes to a memory.
#pragma once

#include <vector>

#include "hdl/native/arithmetic.hpp"
#include "hdl/native/code.hpp"
#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

class CellWriter {
 public:
  CellWriter(const Netlist& netlist, Code& code) : netlist_(netlist), code_(code) {}

  /// For each of the netlist's memories in turn. A word of over 64 bits takes several elements.
  void add_memory(ir::Array home) { memories_.push_back(home); }

  /// Defines the cell's result.
  void write(const Netlist::Cell& cell);
  /// Writes the enabled bits of the data's word of that number, as force() does. Beyond its end, a
  /// memory ignores a write, and reads 0.
  ir::Body store(std::size_t memory, const Bits& address, const Bits& data, const Bits& enable,
                 std::size_t word, const std::optional<ir::Expr>& changed = {});

 private:
  struct Entry {
    ir::Expr exists;
    ir::Expr element;
  };

  Number result_of(const Netlist::Cell& cell, Arithmetic& arithmetic);
  Number operand(Bits bits, std::size_t words, bool with_sign);
  ir::Expr word_of_result(const Netlist::Cell& cell, std::size_t word);
  ir::Expr word_of_choice(const Netlist::Cell& cell, std::size_t word);
  Entry entry(std::size_t memory, const Bits& address, std::size_t word);

  const Netlist& netlist_;
  Code& code_;
  std::vector<ir::Array> memories_;
};

}  // namespace gamechip::hdl
