// A netlist in the form in which it is simulated: words of state, and logic that gives their next
// values.
#pragma once

#include <optional>
#include <set>
#include <vector>

#include "hdl/netlist/netlist.hpp"
#include "hdl/schedule/clocks.hpp"
#include "hdl/schedule/rates.hpp"

namespace gamechip::hdl {

/// Whatever an edge or the outside reads is the whole result of a cell of its own. So it holds
/// still while registers change, and there is one place at which to see that it has changed.
struct StateMachine {
  /// What changes on one kind of edge of one bit.
  struct Domain {
    Netlist::Clock clock;
    /// The source whose edges these are, if no logic reads it. Otherwise the clock is the result
    /// of a cell, and its edges count once the logic has settled.
    std::optional<std::size_t> source;
    Bit enable = kOne;  ///< An edge counts only while this is 1.
  };

  /// Up to a word of flip-flops or latches.
  struct Register {
    Bits q;
    Bits next;
    std::uint64_t initial = 0;
    std::optional<std::size_t> domain;  ///< A latch has none.
    Bit load = kZero;                   ///< While this is 1, it takes `next` with no clock.
    Feedback::Motion motion = Feedback::Motion::kNone;
  };

  struct Write {
    std::size_t memory = 0;
    std::size_t domain = 0;
    Bits address;
    Bits data;
    Bits enable;
  };

  /// See picture.hpp.
  struct Picture {
    Bit draws = kOne;               ///< The simulator sets this. While it is 0,
    std::set<Bit> bits;             ///< nothing observes these colours and next values.
    std::set<std::size_t> domains;  ///< Of its registers.
    std::size_t stages = 0;
  };

  Netlist netlist;  ///< With its cells in order, and with no flip-flops or write ports.
  Clocks clocks;
  Rates rates;
  /// Cells on which only named wires depend, in order. They need run only when somebody looks.
  std::vector<Netlist::Cell> display_cells;
  std::vector<Domain> domains;
  std::vector<Register> registers;
  std::vector<Write> writes;
  Picture picture;

  /// All that the edges and the outside read.
  Bits observed_bits() const;
};

StateMachine make_state_machine(Netlist netlist, Clocks clocks);

}  // namespace gamechip::hdl
