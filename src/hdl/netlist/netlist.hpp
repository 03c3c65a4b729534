// A flat design: words of logic, single flip-flops, and memories.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hdl/netlist/module.hpp"
#include "hdl/netlist/operators.hpp"

namespace gamechip::hdl {

/// Connected wires share their bits, and a bit has one driver at most. One that has none is 0, as
/// is whatever Verilog leaves unknown.
struct Netlist {
  struct Wire {
    std::string name;
    Place place;
    Bits bits;
    sim::Net::Direction direction = sim::Net::Direction::kInternal;
    bool is_inout = false;
    bool is_register = false;  ///< It was assigned as one, and is not just wired to one.
    IndexRange range;

    /// The place in `bits` of the bit that the source calls `name[index]`, if there is one.
    std::optional<std::size_t> position_of(std::int64_t index) const;
    std::int64_t index_at(std::size_t position) const;
  };

  struct Cell {
    const Operator* op = nullptr;
    Place place;
    Bits y;
    Bits a;
    Bits b;
    Bits select;
    bool is_signed = false;  ///< The signed formula applies.
    std::size_t memory = 0;

    Bits inputs() const;
    /// One bit of a cell that works bit by bit.
    Cell slice(std::size_t bit) const;
  };

  struct Clock {
    Bit bit = kZero;
    bool rising = true;
  };

  struct FlipFlop {
    Place place;
    Bit q = kZero;
    Bit d = kZero;
    Clock clock;
    bool initial = false;
    // An asynchronous reset.
    Bit reset = kZero;
    bool reset_level = true;
    bool reset_value = false;
  };

  struct Memory {
    struct Write {
      Place place;
      Clock clock;
      Bits address;
      Bits data;
      Bits enable;  ///< For each bit of the data.
    };

    std::string name;
    std::size_t width = 0;
    std::size_t size = 0;
    std::int64_t first_address = 0;
    std::vector<bool> initial;  ///< Word after word.
    std::vector<Write> writes;  ///< A later one overrides an earlier.
  };

  /// What a player may not contain, such as a latch. Its outputs are 0.
  struct Oddity {
    std::string type;
    Place place;
    Bits outputs;
  };

  Limits limits = kPlayerLimits;
  Bit bit_count = kFirstWireBit;
  std::vector<Wire> wires;  ///< Only those with names.
  std::vector<Cell> cells;
  std::vector<FlipFlop> flip_flops;
  std::vector<Memory> memories;
  std::vector<Oddity> oddities;
  std::string json;  ///< The same for Yosys's read_json, to synthesize.

  /// Null if there is no such port.
  const Wire* port(std::string_view name) const;
  /// "`count`", or `fallback` if none of the bits has a name.
  std::string mention(const Bits& bits, std::string_view fallback) const;
};

/// Throws DesignError past the limits.
Netlist make_netlist(const Module& module, const Limits& limits = kPlayerLimits);

}  // namespace gamechip::hdl
