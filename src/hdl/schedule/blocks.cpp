#include "hdl/schedule/blocks.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <optional>

#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::size_t kMostWordsInSupport = 2;
constexpr std::size_t kMostCellsInBlock = 60;

/// The bits of state on which a value depends, as a mask for each word; nothing if they lie in too
/// many words.
using Support = std::optional<std::map<std::size_t, std::uint64_t>>;

void include(Support& support, const Support& more) {
  if (support && more) {
    for (const auto& [word, mask] : *more) (*support)[word] |= mask;
  }
  if (!more || (support && support->size() > kMostWordsInSupport)) support.reset();
}

int bits_in(const Support& support) {
  int count = 0;
  for (const auto& [word, mask] : support.value_or(Support::value_type{}))
    count += std::popcount(mask);
  return count;
}

bool narrows(const Netlist::Cell& cell) {
  const Operator::Shape shape = cell.op->shape;
  return (shape == Operator::Shape::kComparison || shape == Operator::Shape::kReduction) &&
         cell.a.size() >= 4;
}

class Partition {
 public:
  explicit Partition(const StateMachine& machine)
      : machine_(machine),
        cells_(machine.netlist.cells),
        drivers_(driving_cells(machine.netlist)),
        state_(machine.netlist.bit_count) {
    for (const StateMachine::Register& each : machine.registers) add_state(each.q);
    for (const Clocks::Source& source : machine.clocks.sources) add_state({source.bit});
    for (const Netlist::Wire& wire : machine.netlist.wires) {
      if (wire.direction == sim::Net::Direction::kInput) add_state(wire.bits);
    }
    for (const Netlist::Cell& cell : cells_) supports_.push_back(support_of(cell));
  }

  std::vector<Block> blocks() const {
    std::vector<Block> blocks = group_by_support();
    std::ranges::move(group_into_cones(), std::back_inserter(blocks));
    return blocks;
  }

 private:
  struct StateBit {
    std::size_t word = 0;
    std::uint64_t mask = 0;  ///< 0 if the bit is no part of the state.
  };

  void add_state(const Bits& bits) {
    for (std::size_t i = 0; i < bits.size(); ++i) state_[bits[i]] = {words_, std::uint64_t{1} << i};
    ++words_;
  }

  Support support_of(const Netlist::Cell& cell) const {
    const auto is_written = [&](const StateMachine::Write& write) {
      return write.memory == cell.memory;
    };
    if (cell.op->shape == Operator::Shape::kRead &&
        std::ranges::any_of(machine_.writes, is_written))
      return std::nullopt;
    Support support(std::in_place);
    std::size_t last_driver = kNoCell;
    for (const Bit bit : cell.inputs()) {
      if (!support) break;
      if (const auto [word, mask] = state_[bit]; mask != 0) {
        (*support)[word] |= mask;
        if (support->size() > kMostWordsInSupport) return std::nullopt;
      } else if (drivers_[bit] != kNoCell &&
                 std::exchange(last_driver, drivers_[bit]) != drivers_[bit]) {
        include(support, supports_[drivers_[bit]]);
      }
    }
    return support;
  }

  /// A cell's support includes that of every cell before it, so smaller supports come first.
  std::vector<Block> group_by_support() const {
    std::map<std::pair<int, Support>, Block> groups;
    for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
      if (supports_[cell]) groups[{bits_in(supports_[cell]), supports_[cell]}].push_back(cell);
    }
    std::vector<Block> blocks;
    for (const auto& [support, group] : groups) {
      for (std::size_t i = 0; i < group.size(); ++i) {
        if (i % kMostCellsInBlock == 0) blocks.emplace_back();
        blocks.back().push_back(group[i]);
      }
    }
    return blocks;
  }

  /// From the last cell backwards, a cell joins the block of its readers if they share one.
  std::vector<Block> group_into_cones() const {
    constexpr std::size_t kSeveral = kNoCell - 1;
    std::vector<std::size_t> readers(cells_.size(), kNoCell);
    std::vector<Block> blocks;
    for (std::size_t cell = cells_.size(); cell-- > 0;) {
      if (supports_[cell]) continue;
      std::size_t block = readers[cell];
      if (block >= kSeveral || narrows(cells_[cell]) || blocks[block].size() == kMostCellsInBlock) {
        block = blocks.size();
        blocks.emplace_back();
      }
      blocks[block].push_back(cell);
      for (const Bit bit : cells_[cell].inputs()) {
        if (drivers_[bit] == kNoCell) continue;
        std::size_t& reader = readers[drivers_[bit]];
        reader = reader == kNoCell || reader == block ? block : kSeveral;
      }
    }
    std::ranges::reverse(blocks);
    for (Block& block : blocks) std::ranges::reverse(block);
    return blocks;
  }

  const StateMachine& machine_;
  const std::vector<Netlist::Cell>& cells_;
  std::vector<std::size_t> drivers_;
  std::vector<StateBit> state_;  ///< For each bit.
  std::size_t words_ = 0;
  std::vector<Support> supports_;  ///< For each cell.
};

}  // namespace

std::vector<Block> find_blocks(const StateMachine& machine) { return Partition(machine).blocks(); }

}  // namespace gamechip::hdl
