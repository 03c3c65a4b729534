// One flat module, as Yosys's write_json gives it and its read_json takes it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "hdl/netlist/bits.hpp"
#include "hdl/tools/translation.hpp"
#include "sim/circuit.hpp"

namespace gamechip::hdl {

/// How the source numbers a vector's bits. `[1:4]` has the lowest index 1, and ascends.
struct IndexRange {
  std::int64_t lowest = 0;
  bool ascends = false;
};

/// Connected wires share their bits.
struct Module {
  /// Yosys writes a number as its binary digits, the highest first.
  using Properties = std::map<std::string, std::string, std::less<>>;

  struct Wire {
    std::string id;    ///< Yosys's name for it.
    std::string name;  ///< The user's. It is empty for a wire that a tool made up.
    Place place;
    Bits bits;
    sim::Net::Direction direction = sim::Net::Direction::kInternal;
    bool is_inout = false;
    IndexRange range;
    // Yosys does not tell these.
    bool is_local = false;        ///< It belongs to a function or a task.
    bool is_inner_input = false;  ///< It is an input of an instance.
    Properties attributes;

    /// Empty if it has no initial value.
    Bits initial() const;
  };

  struct Cell {
    std::string id;
    std::string name;  ///< As for a wire. Only memories have one.
    std::string type;
    Place place;
    Properties parameters;
    Properties attributes;
    std::map<std::string, Bits, std::less<>> pins;

    /// Empty if it has no such pin.
    const Bits& bits(std::string_view pin) const;
    /// The bits of a parameter; empty if it has no such parameter.
    Bits constant(std::string_view parameter) const;
    std::uint64_t number(std::string_view parameter) const;
    void set_number(const std::string& parameter, std::uint64_t value);
    /// Of a memory.
    std::int64_t first_address() const { return static_cast<std::int32_t>(number("OFFSET")); }
    /// The name of the pin that it drives, if it has one.
    std::string_view output() const;
  };

  std::string name;
  std::vector<Wire> wires;
  std::vector<Cell> cells;
  Bit bit_count = kFirstWireBit;
};

/// The top module in Yosys's JSON. `source` is what Yosys read, and gives places and names. Throws
/// DesignError.
Module read_module(std::string_view text, const Translation& source);

std::string to_json(const Module& module);

// Between a constant's bits and a property.
Bits constant_of(std::string_view digits);
std::string digits_of(const Bits& constant);

/// The error for a design that has more than `most` of `things`.
DesignError too_large(std::size_t most, std::string_view things);

}  // namespace gamechip::hdl
