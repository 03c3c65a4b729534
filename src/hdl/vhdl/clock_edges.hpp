// In GHDL's netlist, `rising_edge(clk)` is a gate whose output is 1 at the edge. Multiplexers and
// logic read it like any other condition.
#pragma once

#include "hdl/vhdl/netlist_editor.hpp"

namespace gamechip::hdl::vhdl {

/// It knows the gates that the module has when it is made.
class ClockEdges {
 public:
  explicit ClockEdges(NetlistEditor& editor);

  /// The different edges that a net depends on with no signal in between. The search does not go
  /// past the nets in `ends`.
  std::vector<Net> behind(Net net, const NetIds& ends = {}) const;
  /// Those of them at which its value is not the one between edges.
  std::vector<Net> changing(Net net);
  /// The value of a net while there is no edge.
  Net between_edges(Net net) { return assuming(net, {}); }
  /// The value of a net at this edge, when the clock has its new level.
  Net at_edge(Net net, Net edge) { return assuming(net, first_of_its_kind_.at(edge.id)); }

 private:
  /// Which bit of which net a clock is, as in `rising_edge(count(20))`.
  using Clock = std::pair<std::uint32_t, std::size_t>;

  Clock clock_of(Net bit) const;
  Net assuming(Net net, Net edge);

  NetlistEditor& editor_;
  std::map<std::uint32_t, Net> first_of_its_kind_;  // For each edge, one with its clock and level.
  NetIds after_edges_;
  NetIds after_clocks_;  // With the clocks themselves.
  std::map<std::pair<std::uint32_t, std::uint32_t>, Net> values_;
};

}  // namespace gamechip::hdl::vhdl
