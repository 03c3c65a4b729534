// What logic computes while one bit has a known value.
#pragma once

#include <map>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {

class Cofactor {
 public:
  /// Adds simplified copies of the cells that depend on the bit. The cells must be in order, and
  /// still are afterwards.
  Cofactor(Netlist& netlist, Bit bit, bool level);

  /// The bits that equal these while the bit has its level.
  Bits of(Bits bits) const;
  /// Whether any of them depends on the bit.
  bool changes(const Bits& bits) const { return of(bits) != bits; }

 private:
  std::map<Bit, Bit> replacements_;
};

}  // namespace gamechip::hdl
