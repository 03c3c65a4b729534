// Three-state signals and `inout` ports, as Verilog nets with drivers that can be off.
#pragma once

#include "hdl/vhdl/netlist_editor.hpp"

namespace gamechip::hdl::vhdl {

/// Gives each signal's unassigned bits its initial value. GHDL has 'Z' there, which stays in an
/// `inout` port and in a signal that has several drivers.
void fill_unassigned_bits(NetlistEditor& editor);

/// Makes the copies of a signal that copy_per_driver() has declared the inputs of one "$resolver".
void gather_drivers(NetlistEditor& editor);

/// Registers must be inferred between the two steps, since a clocked process that assigns 'Z'
/// needs a flip-flop for the enable too.
class Buses {
 public:
  /// Adds an enable for each output or driver that may be 'Z'.
  explicit Buses(NetlistEditor& editor);

  /// Turns each signal that is a bus into a "$bus", with a "$drive" or a Gate::Link for each
  /// source.
  void connect();

 private:
  /// Bits of a net that drive a bus.
  struct Source {
    Net net;
    std::size_t offset = 0;
    std::size_t width = 0;
    std::size_t position = 0;  ///< In the bus.
    Net enables;               ///< For all bits of the bus. None if it is always on.
  };

  Net enables_of(const Gate& signal);
  Net enables_in(Net net, const Gate& signal, std::ptrdiff_t position);
  void trace(Source source, std::vector<Source>& sources);
  bool is_bus(const Gate& signal, const std::vector<Source>& sources);

  NetlistEditor& editor_;
  NetIds floating_;                       // The nets that may have a 'Z'.
  std::map<std::uint32_t, Net> enables_;  // By the signal's net.
  std::map<std::tuple<std::uint32_t, const Gate*, std::ptrdiff_t>, Net> known_;
};

}  // namespace gamechip::hdl::vhdl
