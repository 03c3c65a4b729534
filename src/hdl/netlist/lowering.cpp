// From RTLIL, with its parameters and implied extensions, to a Netlist.

#include <algorithm>
#include <numeric>
#include <set>

#include "hdl/netlist/netlist.hpp"

namespace gamechip::hdl {
namespace {

void extend(Bits& bits, std::size_t width, bool with_sign) {
  bits.resize(width, with_sign && !bits.empty() ? Bit{bits.back()} : kZero);
}

/// Gives the operands the widths that the operator's shape promises.
void fit_operands(Netlist::Cell& cell, bool a_signed, bool b_signed) {
  using enum Operator::Shape;
  const bool is_signed = a_signed && (b_signed || cell.b.empty());
  const auto extend_both = [&](std::size_t width) {
    extend(cell.a, width, is_signed);
    if (!cell.b.empty()) extend(cell.b, width, is_signed);
  };
  switch (cell.op->shape) {
    case kBitwise:
    case kArithmetic: extend_both(cell.y.size()); break;
    case kDivision:
    case kComparison:
      extend_both(std::max(cell.a.size(), cell.b.size()));
      cell.is_signed = is_signed;
      break;
    case kShift:
    case kSlide:
      extend(cell.a, std::max(cell.a.size(), cell.y.size()),
             a_signed && cell.op->type != "$shiftx");
      cell.is_signed = cell.op->shape == kShift ? a_signed : b_signed;
      break;
    case kReduction:
      if (cell.op->type == "$reduce_and") cell.b.assign(cell.a.size(), kOne);
      break;
    case kChoice:
      cell.a.resize(cell.y.size());
      cell.b.resize(cell.y.size() * cell.select.size());
      break;
    case kRead: break;
  }
  cell.is_signed = cell.is_signed && !cell.op->signed_formula.empty();
}

class Lowering {
 public:
  explicit Lowering(const Rtlil& module)
      : module_(module), leader_(module.bit_count), initial_(module.bit_count, kUnknown) {
    if (module.cells.size() > kMostCells) throw too_large(kMostCells, "operators and registers");
    netlist_.bit_count = module.bit_count;
    join_wires();
    add_memories();
  }

  Netlist finish(const std::set<std::string>& registers) && {
    for (const Rtlil::Cell& cell : module_.cells) add(cell);
    for (const Rtlil::Wire& wire : module_.wires) {
      if (wire.name.empty() || wire.bits.empty()) continue;
      netlist_.wires.push_back({wire.name, wire.place, joined(wire.bits), wire.direction,
                                registers.contains(wire.name)});
    }
    return std::move(netlist_);
  }

 private:
  Bit leader_of(Bit bit) {
    while (leader_[bit] != bit) bit = leader_[bit] = leader_[leader_[bit]];
    return bit;
  }

  void join(Bit a, Bit b) {
    const auto [low, high] = std::minmax({leader_of(a), leader_of(b)});
    if (!is_constant(high)) leader_[high] = low;
  }

  void join_wires() {
    std::iota(leader_.begin(), leader_.end(), Bit{0});
    leader_[kUnknown] = kZero;
    for (const auto& [to, from] : module_.connections) join(to, from);

    std::vector<bool> driven(module_.bit_count);
    for (const Rtlil::Cell& cell : module_.cells) {
      for (const Bit bit : joined(cell.bits(cell.output()))) driven[bit] = true;
    }
    for (const Rtlil::Wire& wire : module_.wires) {
      if (wire.direction != sim::Net::Direction::kInput) continue;
      for (const Bit bit : joined(wire.bits)) driven[bit] = true;
    }
    // A register that is never assigned keeps its initial value for ever.
    for (const Rtlil::Wire& wire : module_.wires) {
      for (std::size_t i = 0; i < std::min(wire.initial.size(), wire.bits.size()); ++i) {
        const Bit bit = leader_of(wire.bits[i]);
        if (wire.initial[i] > kOne) continue;
        initial_[bit] = wire.initial[i];
        if (!driven[bit]) join(bit, wire.initial[i]);
      }
    }
  }

  Bits joined(Bits bits) {
    for (Bit& bit : bits) bit = leader_of(bit);
    return bits;
  }

  Bit single(const Rtlil::Cell& cell, std::string_view pin) {
    return cell.bits(pin).empty() ? kZero : leader_of(cell.bits(pin).front());
  }

  /// A loop's counter that two blocks share has two drivers, though nothing reads it. The second
  /// gets bits of its own.
  Bits outputs_of(const Rtlil::Cell& cell) {
    Bits bits = joined(cell.bits(cell.output()));
    for (Bit& bit : bits) {
      if (is_constant(bit) || !taken_.insert(bit).second) bit = netlist_.bit_count++;
    }
    return bits;
  }

  Netlist::Clock clock_of(const Rtlil::Cell& cell) {
    return {single(cell, "CLK"), cell.number("CLK_POLARITY") != 0};
  }

  void add_memories() {
    std::size_t words = 0;
    for (const auto& [id, memory] : module_.memories) {
      const auto width = static_cast<std::size_t>(memory.width);
      const auto size = static_cast<std::size_t>(memory.size);
      words += size * ((width + 63) / 64);
      if (words > kMostMemoryWords) throw too_large(kMostMemoryWords, "words of memory");
      memory_numbers_[id] = netlist_.memories.size();
      netlist_.memories.push_back({memory.name, width, size, memory.offset, Bits(width * size)});
    }

    // Yosys lists cells by name, but what happens to a word twice goes by these numbers.
    std::multimap<std::uint64_t, const Rtlil::Cell*> in_order;
    for (const Rtlil::Cell& cell : module_.cells) {
      if (!memory_numbers_.contains(cell.memory)) continue;
      in_order.emplace(cell.number("PRIORITY") + cell.number("PORTID"), &cell);
    }
    for (const auto& [number, cell] : in_order) {
      Netlist::Memory& memory = netlist_.memories[memory_numbers_[cell->memory]];
      if (cell->type.starts_with("$meminit")) fill(memory, *cell);
      if (!cell->type.starts_with("$memwr")) continue;
      memory.writes.push_back({cell->place, clock_of(*cell), joined(cell->bits("ADDR")),
                               joined(cell->bits("DATA")), joined(cell->bits("EN"))});
      memory.writes.back().data.resize(memory.width);
      memory.writes.back().enable.resize(memory.width);
    }
  }

  void fill(Netlist::Memory& memory, const Rtlil::Cell& cell) {
    const Bits data = joined(cell.bits("DATA"));
    const Bits enable = joined(cell.bits("EN"));
    const auto word = static_cast<std::int32_t>(cell.number("ADDR")) - memory.first_address;
    for (std::size_t i = 0; i < data.size(); ++i) {
      const std::size_t bit = static_cast<std::size_t>(word) * memory.width + i;
      if (bit < memory.initial.size() && (enable.empty() || enable[i % enable.size()] == kOne)) {
        memory.initial[bit] = data[i] == kOne ? kOne : kZero;
      }
    }
  }

  void add(const Rtlil::Cell& cell) {
    const Operator* op = find_operator(cell.type);
    const Bits reset_values = joined(cell.bits(cell.type == "$aldff" ? "AD" : "ARST_VALUE"));
    const bool is_flip_flop = cell.type == "$dff" || cell.type == "$adff" || cell.type == "$aldff";
    const bool is_open_latch =
        cell.type == "$dlatch" && single(cell, "EN") == single(cell, "EN_POLARITY");

    if (op != nullptr &&
        (op->shape != Operator::Shape::kRead || memory_numbers_.contains(cell.memory))) {
      add_logic(cell, *op, op->shape == Operator::Shape::kRead ? "ADDR" : "A");
    } else if (is_open_latch) {
      add_logic(cell, *find_operator("$pos"), "D");
    } else if (is_flip_flop && std::ranges::all_of(reset_values, is_constant)) {
      add_flip_flops(cell, reset_values);
    } else if (!cell.type.starts_with('$')) {
      Netlist::Oddity box{cell.type, cell.place};  // Any of its pins may be an output.
      for (const auto& [pin, bits] : cell.pins) {
        std::ranges::remove_copy_if(joined(bits), std::back_inserter(box.outputs), is_constant);
      }
      netlist_.oddities.push_back(std::move(box));
    } else if (!cell.bits(cell.output()).empty()) {
      netlist_.oddities.push_back({cell.type, cell.place, outputs_of(cell)});
    }
  }

  void add_logic(const Rtlil::Cell& from, const Operator& op, std::string_view first_operand) {
    Netlist::Cell cell{&op,
                       from.place,
                       outputs_of(from),
                       joined(from.bits(first_operand)),
                       joined(from.bits("B")),
                       joined(from.bits("S"))};
    if (op.shape == Operator::Shape::kRead) cell.memory = memory_numbers_[from.memory];
    fit_operands(cell, from.number("A_SIGNED") != 0, from.number("B_SIGNED") != 0);
    if (!cell.y.empty()) netlist_.cells.push_back(std::move(cell));
  }

  void add_flip_flops(const Rtlil::Cell& cell, const Bits& reset_values) {
    const std::string reset = cell.type == "$aldff" ? "ALOAD" : "ARST";
    const Bits q = outputs_of(cell);
    Bits d = joined(cell.bits("D"));
    d.resize(q.size());
    for (std::size_t i = 0; i < q.size(); ++i) {
      Netlist::FlipFlop flip_flop{cell.place, q[i], d[i], clock_of(cell),
                                  q[i] < initial_.size() && initial_[q[i]] == kOne};
      if (i < reset_values.size()) {
        flip_flop.reset = single(cell, reset);
        flip_flop.reset_level = cell.number(reset + "_POLARITY") != 0;
        flip_flop.reset_value = reset_values[i] == kOne;
      }
      netlist_.flip_flops.push_back(std::move(flip_flop));
    }
  }

  const Rtlil& module_;
  Netlist netlist_;
  Bits leader_;
  Bits initial_;
  std::set<Bit> taken_;
  std::map<std::string, std::size_t> memory_numbers_;
};

std::set<std::string> register_names(const Rtlil& written) {
  std::vector<bool> is_stored(written.bit_count);
  for (const Rtlil::Cell& cell : written.cells) {
    for (const Bit bit : cell.bits("Q")) is_stored[bit] = true;
  }
  std::set<std::string> names;
  for (const Rtlil::Wire& wire : written.wires) {
    if (std::ranges::any_of(wire.bits, [&](Bit bit) { return is_stored[bit]; })) {
      names.insert(wire.name);
    }
  }
  return names;
}

}  // namespace

Netlist make_netlist(const Rtlil& optimised, const Rtlil& written) {
  return Lowering(optimised).finish(register_names(written));
}

}  // namespace gamechip::hdl
