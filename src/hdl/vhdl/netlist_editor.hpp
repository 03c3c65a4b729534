// Adds gates to a module, and finds the way from a net to the gates that read it.
#pragma once

#include <functional>
#include <optional>
#include <unordered_set>

#include "hdl/vhdl/netlist.hpp"

namespace gamechip::hdl::vhdl {

using NetIds = std::unordered_set<std::uint32_t>;

class NetlistEditor {
 public:
  /// Says whether a walk goes from this input of a gate to the gate's output.
  using Passes = std::function<bool(const Gate&, std::size_t input)>;

  /// Counts one level of a recursive walk for as long as it lives. Throws DesignError where the
  /// stack might overflow.
  class Descent {
   public:
    explicit Descent(NetlistEditor& editor);
    Descent(const Descent&) = delete;
    Descent& operator=(const Descent&) = delete;
    ~Descent() { --editor_.depth_; }

   private:
    NetlistEditor& editor_;
  };

  explicit NetlistEditor(Module& module);

  Module& module() { return module_; }
  /// Null for one of the module's inputs.
  Gate* driver(Net net);
  /// The gates that are there now. They keep their addresses as others are added.
  std::vector<Gate*> gates_where(const std::function<bool(const Gate&)>& is_wanted);
  std::vector<Gate*> readers(Net net);
  /// These nets, and all that they reach.
  NetIds downstream(std::vector<Net> nets, const Passes& passes);
  /// Whether a net of one bit is always 1, if it is a constant.
  std::optional<bool> level(Net net) const;
  /// The inputs of the concatenation that drives a net, the lowest first; or else the net alone.
  std::vector<Net> parts(Net net) const;

  /// The gates that are added from now on get this place.
  void set_place(const Place& place) { place_ = place; }
  Gate& add(Gate gate);
  Net add(std::string kind, std::vector<Net> inputs, std::size_t width,
          std::vector<std::uint32_t> parameters = {});
  void set_inputs(Gate& gate, std::vector<Net> inputs);
  /// Makes the gate pass on this net in place of what it computed.
  void replace(Gate& gate, Net net);

  // These add no gate where constants decide the result.
  Net constant(bool level, std::size_t width = 1);
  Net slice(Net net, std::size_t offset, std::size_t width);
  Net join(std::vector<Net> lowest_first);
  Net invert(Net bit);
  Net both(Net a, Net b);
  Net either(Net a, Net b);
  Net choose(Net select, Net if_low, Net if_high);
  /// The same operation on other inputs. A multiplexer takes its width from them. Asked twice, it
  /// gives the same net.
  Net repeat(const Gate& gate, std::vector<Net> inputs);

 private:
  Net add_like(const Gate& gate, std::vector<Net> inputs);

  Module& module_;
  std::unordered_map<std::uint32_t, std::vector<Gate*>> readers_;  // Some read it no longer.
  std::map<std::pair<bool, std::size_t>, Net> constants_;
  std::map<std::vector<std::uint32_t>, Net> repeats_;  // By the gate's output and the new inputs.
  std::uint32_t last_id_ = 0;
  Place place_;
  int depth_ = 0;
};

/// Whether bits pass from this input to the gate's output unchanged: it is a choice of a
/// multiplexer, the array in which an element is replaced, or the source of plain wiring.
bool carries(const Gate& gate, std::size_t input);

/// Has the readers of equal slices of a net read the same gate.
void merge_equal_slices(Module& module);

/// Removes the gates on which no output and no `inout` port of an instance depends.
void remove_unused_gates(Module& module);

/// Connects the readers of each signal that has no name, and is no port, to that signal's source.
void bypass_unnamed_signals(Module& module);

}  // namespace gamechip::hdl::vhdl
