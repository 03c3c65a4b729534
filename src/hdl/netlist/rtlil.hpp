// One flat module in RTLIL, the text in which Yosys writes its netlists.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hdl/netlist/bits.hpp"
#include "hdl/tools/translation.hpp"
#include "sim/circuit.hpp"

namespace gamechip::hdl {

/// Of all the wires, and all their uses together.
inline constexpr std::size_t kMostBits = 8'000'000;

/// Names are the user's, and empty for what Yosys made up. Every bit of every wire is distinct.
struct Rtlil {
  struct Wire {
    std::string name;
    Place place;
    Bits bits;
    sim::Net::Direction direction = sim::Net::Direction::kInternal;
    bool is_inout = false;
    Bits initial;  ///< Empty if it has no initial value.
  };

  struct Memory {
    std::string name;
    Place place;
    std::int64_t width = 1;
    std::int64_t size = 0;
    std::int64_t offset = 0;
  };

  struct Cell {
    std::string type;
    Place place;
    std::string memory;                             ///< A key of `memories`.
    std::map<std::string, Bits, std::less<>> pins;  ///< Its ports and its parameters.

    /// Empty if it has no such pin.
    const Bits& bits(std::string_view pin) const;
    /// Of a constant pin.
    std::uint64_t number(std::string_view pin) const;
    /// The name of the pin that it drives, if it has one.
    std::string_view output() const;
  };

  struct Connection {
    Bit to = kZero;
    Bit from = kZero;
  };

  std::vector<Wire> wires;
  std::map<std::string, Memory> memories;
  std::vector<Cell> cells;
  std::vector<Connection> connections;
  std::set<std::string> variables;  ///< What any block assigns, by the last part of its name.
  Bit bit_count = kFirstWireBit;
};

/// `source` is what Yosys read, and gives places and names. Throws DesignError.
Rtlil read_rtlil(std::string_view text, const Translation& source);

/// The error for a design that has more than `most` of `things`.
DesignError too_large(std::size_t most, std::string_view things);

}  // namespace gamechip::hdl
