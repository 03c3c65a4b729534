// From a Module, with its parameters and implied extensions, to a Netlist.

#include <algorithm>

#include "hdl/netlist/netlist.hpp"
#include "hdl/netlist/preparation.hpp"
#include "hdl/netlist/three_state.hpp"
#include "support/text/text.hpp"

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
  cell.is_signed = cell.is_signed && cell.op->heeds_sign;
}

/// Which of the lowest bits of a parameter are that digit. It may be too long to hold as Bits.
std::vector<bool> digits_in(const Module::Cell& cell, std::string_view parameter, std::size_t count,
                            char digit) {
  std::vector<bool> matches(count);
  const auto found = cell.parameters.find(parameter);
  if (found == cell.parameters.end()) return matches;
  const std::string& digits = found->second;
  for (std::size_t i = 0; i < std::min(count, digits.size()); ++i)
    matches[i] = digits[digits.size() - 1 - i] == digit;
  return matches;
}

/// In `a === 'x`, where only one side has an unknown bit, the two are never the same.
bool differs_by_unknown(const Module::Cell& cell) {
  const auto unknowns = [&](const char* pin) {
    return std::ranges::count(cell.bits(pin), kUnknown);
  };
  return (cell.type == "$eqx" || cell.type == "$nex") && unknowns("A") != unknowns("B");
}

class Lowering {
 public:
  Lowering(const Module& module, const Limits& limits) : initial_(module.bit_count, kUnknown) {
    if (module.cells.size() > limits.cells)
      throw too_large(limits.cells, "operators and registers");
    netlist_.limits = limits;
    netlist_.bit_count = module.bit_count;
    for (const Module::Wire& wire : module.wires) {
      if (wire.id.ends_with(kEnableSuffix) || wire.id.ends_with(kOutsideSuffix)) {
        port_parts_[wire.id] = known(wire.bits);
      }
    }
    for (const Module::Wire& wire : module.wires) add(wire);
    for (const Module::Cell& cell : module.cells) add(cell);
  }

  Netlist take() && { return std::move(netlist_); }

 private:
  Bits known(Bits bits) const {
    if (!netlist_.limits.keeps_unknowns) std::ranges::replace(bits, kUnknown, kZero);
    return bits;
  }

  /// The part of a memory's pin that belongs to one of its ports.
  Bits of_port(const Bits& pin, std::size_t port, std::size_t width) const {
    Bits bits(width);
    for (std::size_t i = 0; i < width && port * width + i < pin.size(); ++i)
      bits[i] = pin[port * width + i];
    return known(std::move(bits));
  }

  Bit single(const Bits& pin) const { return of_port(pin, 0, 1).front(); }

  void add(const Module::Wire& wire) {
    const Bits initial = wire.initial();
    for (std::size_t i = 0; i < std::min(initial.size(), wire.bits.size()); ++i) {
      if (initial[i] != kUnknown && initial_[wire.bits[i]] != kOne)
        initial_[wire.bits[i]] = initial[i];
    }
    if (wire.name.empty() || wire.bits.empty() || port_parts_.contains(wire.id)) return;
    const auto part = [&](std::string_view suffix) {
      const auto found = port_parts_.find(wire.id + std::string(suffix));
      return found == port_parts_.end() ? Bits{} : found->second;
    };
    Netlist::Wire& added = netlist_.wires.emplace_back(
        Netlist::Wire{wire.name, wire.place, known(wire.bits), wire.direction, wire.is_inout,
                      is_register(wire), wire.range, part(kEnableSuffix), part(kOutsideSuffix)});
    if (!added.outside.empty()) {
      added.direction = sim::Net::Direction::kInput;
      added.is_inout = true;
    }
  }

  void add(const Module::Cell& cell) {
    const Operator* op = find_operator(cell.type);
    const bool is_project = netlist_.limits.is_project;
    const bool is_open_latch =
        cell.type == "$dlatch" && single(cell.bits("EN")) == single(cell.constant("EN_POLARITY"));

    if (cell.type == "$mem_v2") {
      add_memory(cell);
    } else if (differs_by_unknown(cell)) {
      add_logic(cell, *find_operator("$reduce_or"), {cell.type == "$nex" ? kOne : kZero});
    } else if (op != nullptr) {
      add_logic(cell, *op, cell.bits("A"));
    } else if (is_open_latch) {
      add_logic(cell, *find_operator("$pos"), cell.bits("D"));
    } else if (cell.type == "$dff" || cell.type == "$adff" ||
               (is_project && (cell.type == "$aldff" || cell.type == "$dlatch"))) {
      add_flip_flops(cell);
    } else if (is_project && cell.type == "gamechip_clock") {
      add_pll(cell);
    } else if (!cell.type.starts_with('$')) {
      Netlist::Oddity box{cell.type, cell.place};  // Any of its pins may be an output.
      for (const auto& [pin, bits] : cell.pins) {
        std::ranges::remove_copy_if(bits, std::back_inserter(box.outputs), is_constant);
      }
      netlist_.oddities.push_back(std::move(box));
    } else if (!cell.bits(cell.output()).empty()) {
      netlist_.oddities.push_back({cell.type, cell.place, cell.bits(cell.output())});
    }
  }

  void add_logic(const Module::Cell& from, const Operator& op, const Bits& a) {
    Netlist::Cell cell{&op,
                       from.place,
                       from.bits(from.output()),
                       known(a),
                       known(from.bits("B")),
                       known(from.bits("S"))};
    fit_operands(cell, from.number("A_SIGNED") != 0, from.number("B_SIGNED") != 0);
    if (!cell.y.empty()) netlist_.cells.push_back(std::move(cell));
  }

  void add_flip_flops(const Module::Cell& cell) {
    const Netlist::Clock clock{single(cell.bits("CLK")), cell.number("CLK_POLARITY") != 0};
    const Bits& q = cell.bits("Q");
    const Bits d = of_port(cell.bits("D"), 0, q.size());
    const bool is_latch = cell.type == "$dlatch";
    const std::string control = is_latch ? "EN" : cell.type == "$adff" ? "ARST" : "ALOAD";
    const Bits values = cell.type == "$adff" ? cell.constant("ARST_VALUE") : cell.bits("AD");
    const Bits loaded = is_latch ? d : of_port(values, 0, q.size());
    ++words_;
    for (std::size_t i = 0; i < q.size(); ++i) {
      Netlist::FlipFlop flip_flop{cell.place, q[i], d[i], clock, initial_[q[i]] == kOne, words_};
      flip_flop.has_initial = initial_[q[i]] != kUnknown;
      if (cell.type != "$dff") {
        flip_flop.reset = single(cell.bits(control));
        flip_flop.reset_level = cell.number(control + "_POLARITY") != 0;
        flip_flop.reset_value = loaded[i];
      }
      netlist_.flip_flops.push_back(std::move(flip_flop));
    }
  }

  void add_pll(const Module::Cell& cell) {
    const auto number = [&](const char* pin) {
      const Bits& bits = cell.bits(pin);
      if (!std::ranges::all_of(bits, is_constant))
        throw unsupported(cell.place, "a PLL's frequency and phase must be constant", "");
      return parse_unsigned(digits_of(known(bits)), 2).value_or(0);
    };
    if (is_constant(single(cell.bits("Y")))) return;
    netlist_.plls.push_back({cell.place, single(cell.bits("A")), single(cell.bits("EN")),
                             single(cell.bits("Y")), number("MULTIPLY"), number("DIVIDE"),
                             static_cast<std::int32_t>(number("PHASE")), number("DUTY")});
  }

  void add_memory(const Module::Cell& cell) {
    const std::size_t width = cell.number("WIDTH");
    const std::size_t size = cell.number("SIZE");
    const std::size_t address_bits = cell.number("ABITS");
    memory_words_ += size * ((width + 63) / 64);
    const std::size_t most_words = netlist_.limits.memory_words;
    if (memory_words_ > most_words) throw too_large(most_words, "words of memory");

    Netlist::Memory memory{cell.name, width, size, cell.first_address(),
                           digits_in(cell, "INIT", width * size, '1')};
    if (netlist_.limits.keeps_unknowns) memory.unknown = digits_in(cell, "INIT", width * size, 'x');
    for (std::size_t port = 0; port < cell.bits("WR_CLK").size(); ++port) {
      const auto pin = [&](const char* name, std::size_t bits) {
        return of_port(cell.bits(name), port, bits);
      };
      const bool rising = of_port(cell.constant("WR_CLK_POLARITY"), port, 1).front() == kOne;
      memory.writes.push_back({cell.place,
                               {pin("WR_CLK", 1).front(), rising},
                               pin("WR_ADDR", address_bits),
                               pin("WR_DATA", width),
                               pin("WR_EN", width)});
    }
    for (std::size_t port = 0; port < cell.bits("RD_CLK").size(); ++port) {
      netlist_.cells.push_back({.op = find_operator("$memrd"),
                                .place = cell.place,
                                .y = of_port(cell.bits("RD_DATA"), port, width),
                                .a = of_port(cell.bits("RD_ADDR"), port, address_bits),
                                .memory = netlist_.memories.size()});
    }
    netlist_.memories.push_back(std::move(memory));
  }

  Netlist netlist_;
  Bits initial_;
  std::map<std::string, Bits> port_parts_;  ///< The ports that resolve_three_state() added.
  std::size_t words_ = 0;
  std::size_t memory_words_ = 0;
};

}  // namespace

Netlist make_netlist(const Module& module, const Limits& limits) {
  return Lowering(module, limits).take();
}

}  // namespace gamechip::hdl
