#include "hdl/schedule/picture.hpp"

#include <algorithm>
#include <map>

#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl {
namespace {

/// Goes back from the colour pins, and takes each cell and register once all its readers are taken.
class PictureFinder {
 public:
  explicit PictureFinder(const StateMachine& machine)
      : machine_(machine),
        cells_(machine.netlist.cells),
        sources_(driving_cells(machine.netlist)),
        readings_(cells_.size() + machine.registers.size()),
        stages_(readings_.size()) {
    for (std::size_t i = 0; i < machine.registers.size(); ++i) {
      for (const Bit bit : machine.registers[i].q) sources_[bit] = cells_.size() + i;
    }
    count(machine.observed_bits());
    for (const Netlist::Cell& cell : cells_) count(cell.inputs());
  }

  StateMachine::Picture find() && {
    for (const Netlist::Wire& wire : machine_.netlist.wires) {
      if (wire.is_colour) take(wire.bits, 0);
    }
    while (!ready_.empty()) {
      const std::size_t node = ready_.back();
      ready_.pop_back();
      if (node < cells_.size()) {
        release(cells_[node].inputs(), stages_[node]);
        continue;
      }
      const StateMachine::Register& each = machine_.registers[node - cells_.size()];
      if (!each.domain || !keeps_ticking(machine_.domains[*each.domain])) continue;
      picture_.domains.insert(*each.domain);
      take(each.next, stages_[node] + 1);
    }
    return std::move(picture_);
  }

 private:
  bool keeps_ticking(const StateMachine::Domain& domain) const {
    constexpr double kLeastPixelRate = 1e6;
    return machine_.rates.of(domain.clock.bit) >= kLeastPixelRate &&
           (domain.enable == kOne || machine_.rates.of(domain.enable) >= kLeastPixelRate);
  }

  void count(const Bits& bits) {
    for (const Bit bit : bits) {
      if (sources_[bit] != kNoCell) ++readings_[sources_[bit]];
    }
  }

  void take(const Bits& observed, std::size_t stage) {
    picture_.bits.insert(observed.begin(), observed.end());
    picture_.stages = std::max(picture_.stages, stage);
    release(observed, stage);
  }

  void release(const Bits& bits, std::size_t stage) {
    for (const Bit bit : bits) {
      const std::size_t node = sources_[bit];
      if (node == kNoCell) continue;
      stages_[node] = std::max(stages_[node], stage);
      if (--readings_[node] == 0) ready_.push_back(node);
    }
  }

  const StateMachine& machine_;
  const std::vector<Netlist::Cell>& cells_;
  // A node is a cell, or a register with its number after those of the cells.
  std::vector<std::size_t> sources_;   ///< For each bit, its node.
  std::vector<std::size_t> readings_;  ///< For each node, those that have not been taken.
  std::vector<std::size_t> stages_;    ///< For each node, the most registers from it to a pin.
  std::vector<std::size_t> ready_;
  StateMachine::Picture picture_;
};

}  // namespace

StateMachine::Picture find_picture(const StateMachine& machine) {
  return PictureFinder(machine).find();
}

}  // namespace gamechip::hdl
