#include "hdl/netlist/graph.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace gamechip::hdl {
namespace {

class Liveness {
 public:
  explicit Liveness(const Netlist& netlist)
      : netlist_(netlist),
        cells_(driving_cells(netlist)),
        flip_flops_(netlist.bit_count),
        cell_seen_(netlist.cells.size()),
        live_(netlist.bit_count) {
    for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops)
      flip_flops_[flip_flop.q] = &flip_flop;
  }

  std::vector<bool> spread() && {
    for (const Netlist::Wire& wire : netlist_.wires) {
      if (wire.direction == sim::Net::Direction::kOutput) reach(wire.bits);
    }
    for (const Netlist::Pll& pll : netlist_.plls) reach({pll.enable});
    while (!pending_.empty()) {
      const Bit bit = pending_.back();
      pending_.pop_back();
      if (const Netlist::FlipFlop* flip_flop = flip_flops_[bit]) {
        reach({flip_flop->d, flip_flop->reset, flip_flop->reset_value, flip_flop->clock.bit});
      }
      if (cells_[bit] != kNoCell) reach_through(cells_[bit]);
    }
    return std::move(live_);
  }

 private:
  void reach(const Bits& bits) {
    for (const Bit bit : bits) {
      if (!live_[bit]) pending_.push_back(bit);
      live_[bit] = true;
    }
  }

  void reach_through(std::size_t number) {
    if (cell_seen_[number]) return;
    cell_seen_[number] = true;
    const Netlist::Cell& cell = netlist_.cells[number];
    reach(cell.inputs());
    if (cell.op->shape != Operator::Shape::kRead) return;
    for (const Netlist::Memory::Write& write : netlist_.memories[cell.memory].writes) {
      for (const Bits* bits : {&write.address, &write.data, &write.enable}) reach(*bits);
      reach({write.clock.bit});
    }
  }

  const Netlist& netlist_;
  std::vector<std::size_t> cells_;
  std::vector<const Netlist::FlipFlop*> flip_flops_;
  std::vector<bool> cell_seen_;
  std::vector<bool> live_;
  Bits pending_;
};

struct Ordering {
  std::vector<std::size_t> cells;
  bool is_loop = false;  ///< They are those of a loop, and not all of them in order.
};

/// Depth first, which keeps a value near its use.
Ordering order_of(const Netlist& netlist) {
  enum class Mark : std::uint8_t { kNew, kOpen, kDone };
  const std::vector<std::size_t> drivers = driving_cells(netlist);
  std::vector<Mark> marks(netlist.cells.size());
  std::vector<std::size_t> path;
  std::vector<Bits> unvisited;
  const auto open = [&](std::size_t cell) {
    marks[cell] = Mark::kOpen;
    path.push_back(cell);
    unvisited.push_back(netlist.cells[cell].inputs());
  };

  Ordering order;
  for (std::size_t root = 0; root < marks.size(); ++root) {
    if (marks[root] == Mark::kNew) open(root);
    while (!path.empty()) {
      if (unvisited.back().empty()) {
        marks[path.back()] = Mark::kDone;
        order.cells.push_back(path.back());
        path.pop_back();
        unvisited.pop_back();
        continue;
      }
      const std::size_t next = drivers[unvisited.back().back()];
      unvisited.back().pop_back();
      if (next == kNoCell) continue;
      if (marks[next] == Mark::kOpen) return {{std::ranges::find(path, next), path.end()}, true};
      if (marks[next] == Mark::kNew) open(next);
    }
  }
  return order;
}

/// Returns whether any of them could be split.
bool split_cells(Netlist& netlist, const std::vector<std::size_t>& numbers) {
  const std::size_t before = netlist.cells.size();
  for (const std::size_t number : numbers) {
    const Netlist::Cell whole = netlist.cells[number];
    if (!whole.op->works_bit_by_bit()) continue;
    if (netlist.cells.size() + whole.y.size() > netlist.limits.cells)
      throw too_large(netlist.limits.cells, "operators");
    netlist.cells[number] = whole.slice(0);
    for (std::size_t bit = 1; bit < whole.y.size(); ++bit)
      netlist.cells.push_back(whole.slice(bit));
  }
  return netlist.cells.size() > before;
}

}  // namespace

std::vector<std::size_t> driving_cells(const Netlist& netlist) {
  std::vector<std::size_t> drivers(netlist.bit_count, kNoCell);
  for (std::size_t i = 0; i < netlist.cells.size(); ++i) {
    for (const Bit bit : netlist.cells[i].y) drivers[bit] = i;
  }
  return drivers;
}

std::vector<std::vector<std::size_t>> reading_cells(const Netlist& netlist) {
  std::vector<std::vector<std::size_t>> readers(netlist.bit_count);
  for (std::size_t i = 0; i < netlist.cells.size(); ++i) {
    for (const Bit bit : netlist.cells[i].inputs()) {
      if (!is_constant(bit) && (readers[bit].empty() || readers[bit].back() != i))
        readers[bit].push_back(i);
    }
  }
  return readers;
}

std::vector<bool> live_bits(const Netlist& netlist) { return Liveness(netlist).spread(); }

Netlist live_part(Netlist netlist) {
  std::vector<bool> live = live_bits(netlist);
  const auto is_live = [&](Bit bit) { return live[bit] || is_constant(bit); };
  const auto is_dead = [&](const Bits& bits) { return std::ranges::none_of(bits, is_live); };
  std::erase_if(netlist.cells, [&](const auto& cell) { return is_dead(cell.y); });
  std::erase_if(netlist.flip_flops, [&](const auto& flip_flop) { return !live[flip_flop.q]; });
  std::erase_if(netlist.oddities, [&](const auto& oddity) { return is_dead(oddity.outputs); });

  std::vector<Netlist::Memory> read(netlist.memories.size());
  std::vector<bool> is_read(read.size());
  for (const Netlist::Cell& cell : netlist.cells) {
    for (const Bit bit : cell.y) live[bit] = true;
    if (cell.op->shape == Operator::Shape::kRead && !is_read[cell.memory]) {
      is_read[cell.memory] = true;
      read[cell.memory] = std::move(netlist.memories[cell.memory]);
    }
  }
  netlist.memories = std::move(read);
  std::erase_if(netlist.wires, [&](const Netlist::Wire& wire) {
    return wire.direction == sim::Net::Direction::kInternal &&
           std::ranges::none_of(wire.bits, [&](Bit bit) { return live[bit] && !is_constant(bit); });
  });
  return netlist;
}

void drop_unread_latches(Netlist& netlist) {
  std::vector<bool> is_read(netlist.bit_count);
  const auto mark = [&](const Bits& bits) {
    for (const Bit bit : bits) is_read[bit] = true;
  };
  for (const Netlist::Cell& cell : netlist.cells) mark(cell.inputs());
  for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops)
    mark({flip_flop.d, flip_flop.reset});
  for (const Netlist::Memory& memory : netlist.memories) {
    for (const Netlist::Memory::Write& write : memory.writes) {
      for (const Bits* bits : {&write.address, &write.data, &write.enable}) mark(*bits);
    }
  }

  std::set<Bit> dropped;
  std::erase_if(netlist.oddities, [&](const Netlist::Oddity& oddity) {
    if (std::ranges::any_of(oddity.outputs, [&](Bit bit) { return is_read[bit]; })) return false;
    dropped.insert(oddity.outputs.begin(), oddity.outputs.end());
    return true;
  });
  std::erase_if(netlist.wires, [&](const Netlist::Wire& wire) {
    return std::ranges::any_of(wire.bits, [&](Bit bit) { return dropped.contains(bit); });
  });
}

std::vector<Netlist::Cell> sort_cells(Netlist& netlist) {
  Ordering order = order_of(netlist);
  while (order.is_loop && split_cells(netlist, order.cells)) order = order_of(netlist);

  std::vector<Netlist::Cell> cells;
  cells.reserve(order.cells.size());
  for (const std::size_t number : order.cells) cells.push_back(netlist.cells[number]);
  if (order.is_loop) return cells;
  netlist.cells = std::move(cells);
  return {};
}

std::vector<std::vector<Netlist::Cell>> break_loops(Netlist& netlist) {
  constexpr std::size_t kMostLoops = 2000;  // Finding each takes a pass over the cells.
  std::vector<std::vector<Netlist::Cell>> loops;
  for (auto loop = sort_cells(netlist); !loop.empty(); loop = sort_cells(netlist)) {
    if (loops.size() == kMostLoops) throw too_large(kMostLoops, "combinational loops");
    Netlist::Cell& cell = *std::ranges::find(netlist.cells, loop.front().y, &Netlist::Cell::y);
    const Bits held = std::exchange(cell.y, netlist.new_bits(cell.y.size()));
    const std::size_t word = netlist.flip_flops.empty() ? 0 : netlist.flip_flops.back().word + 1;
    for (std::size_t i = 0; i < held.size(); ++i) {
      netlist.flip_flops.push_back({.place = cell.place,
                                    .q = held[i],
                                    .word = word,
                                    .reset = kOne,
                                    .reset_value = cell.y[i]});
    }
    loops.push_back(std::move(loop));
  }
  return loops;
}

}  // namespace gamechip::hdl
