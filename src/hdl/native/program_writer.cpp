#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "hdl/native/cell_writer.hpp"
#include "hdl/native/program.hpp"

namespace gamechip::hdl {
namespace {

class ProgramWriter {
 public:
  explicit ProgramWriter(const Netlist& netlist)
      : netlist_(netlist), code_(netlist.bit_count), flip_flops_(netlist.bit_count) {
    for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops)
      flip_flops_[flip_flop.q] = &flip_flop;
  }

  Program write(ir::Module& module) && {
    keep_inputs();
    keep_registers();
    keep_memories();
    layout_.kept_words = code_.slot_count();

    code_.begin("logic");
    for (const Netlist::Cell& cell : netlist_.cells) {
      code_.split_function_if_long();
      cells_.write(cell);
    }
    show_wires(sim::Net::Direction::kOutput);
    code_.begin("resets");
    const bool has_resets = write_resets();
    code_.begin("edge");
    write_edge();
    code_.begin("reveal");
    show_wires(sim::Net::Direction::kInternal);
    layout_.state_words = code_.slot_count() + 1;

    module = {.functions = code_.take_functions(),
              .numbers = {{"input_words", layout_.input_words},
                          {"kept_words", layout_.kept_words},
                          {"state_words", layout_.state_words},
                          {"has_resets", has_resets ? 1 : 0}},
              .tables = {{"initial", std::move(initial_)}},
              .exports = {"logic", "resets", "edge", "reveal"}};
    return {std::move(layout_)};
  }

 private:
  void add_net(const Netlist::Wire& wire, std::size_t slot) {
    layout_.nets.push_back({wire.name, slot, static_cast<int>(wire.bits.size()), wire.direction});
  }

  void add_initial(std::span<const Bit> bits) {
    for (std::size_t i = 0; i < words_for(bits.size()); ++i) {
      initial_.push_back(ones_in(word_of(bits, i)));
    }
  }

  void keep_inputs() {
    for (const Netlist::Wire& wire : netlist_.wires) {
      if (wire.direction != sim::Net::Direction::kInput) continue;
      add_net(wire, code_.keep(wire.bits));
      add_initial(wire.bits);
    }
    layout_.input_words = code_.slot_count();
  }

  /// For each bit of a register, something of its flip-flop; 0 where it has none.
  template <class Pick>
  Bits each_of(std::span<const Bit> bits, Pick pick) const {
    Bits picked;
    for (const Bit bit : bits)
      picked.push_back(flip_flops_[bit] != nullptr ? pick(*flip_flops_[bit]) : kZero);
    return picked;
  }

  /// Each named register lies in one piece, so that writing its net changes it.
  void keep_registers() {
    const auto keep = [&](const Bits& bits) {
      const Bits fresh = each_of(bits, [&](const auto& flip_flop) {
        return code_.has_home(flip_flop.q) ? kZero : flip_flop.q;
      });
      if (std::ranges::all_of(fresh, is_constant)) return;
      code_.keep(fresh);
      add_initial(
          each_of(fresh, [](const auto& flip_flop) { return flip_flop.initial ? kOne : kZero; }));
      for (std::size_t i = 0; i < words_for(fresh.size()); ++i) {
        registers_.emplace_back(word_of(fresh, i).begin(), word_of(fresh, i).end());
      }
    };
    for (const Netlist::Wire& wire : netlist_.wires) {
      if (wire.is_register) keep(wire.bits);
    }
    Bits unnamed;
    for (const Netlist::FlipFlop& flip_flop : netlist_.flip_flops) {
      if (!code_.has_home(flip_flop.q)) unnamed.push_back(flip_flop.q);
    }
    keep(unnamed);
  }

  void keep_memories() {
    for (const Netlist::Memory& memory : netlist_.memories) {
      cells_.add_memory({code_.slot_count()});
      for (std::size_t word = 0; word < memory.size; ++word) {
        const std::size_t slot = code_.reserve(words_for(memory.width));
        Bits initial(memory.width);
        for (std::size_t i = 0; i < memory.width; ++i)
          initial[i] = memory.initial[word * memory.width + i] ? kOne : kZero;
        add_initial(initial);
        if (memory.name.empty() || memory.size > kMostWordsShown) continue;
        layout_.nets.push_back({word_name(memory, word), slot, static_cast<int>(memory.width)});
      }
    }
  }

  /// Applies the asynchronous resets of a register's word to a slot.
  void write_resets_onto(std::size_t slot, const Bits& word) {
    std::map<std::pair<Bit, bool>, std::uint64_t> masks;
    for (std::size_t i = 0; i < word.size(); ++i) {
      const Netlist::FlipFlop* flip_flop = flip_flops_[word[i]];
      if (flip_flop == nullptr || (flip_flop->reset == kZero && flip_flop->reset_level)) continue;
      masks[{flip_flop->reset, flip_flop->reset_level}] |= std::uint64_t{1} << i;
    }
    const std::uint64_t value =
        ones_in(each_of(word, [](const auto& flip_flop) { return flip_flop.reset_value; }));
    for (const auto& [reset, mask] : masks) {
      const ir::Expr is_active = code_.gather(reset.first) == (reset.second ? 1 : 0);
      code_.add(force(ir::slot(slot), -is_active & mask, value, code_.result()));
    }
  }

  bool write_resets() {
    for (std::size_t i = 0; i < registers_.size(); ++i) {
      code_.split_function_if_long();
      write_resets_onto(layout_.input_words + i, registers_[i]);
    }
    return std::ranges::any_of(netlist_.flip_flops, [](const Netlist::FlipFlop& flip_flop) {
      return flip_flop.reset != kZero || !flip_flop.reset_level;
    });
  }

  /// Every register's next value is set aside before any of them changes.
  void write_edge() {
    const std::size_t next = code_.reserve(registers_.size());
    for (std::size_t i = 0; i < registers_.size(); ++i) {
      code_.split_function_if_long();
      const Bits d = each_of(registers_[i], [](const auto& flip_flop) { return flip_flop.d; });
      code_.add(ir::set(ir::slot(next + i), code_.gather(d)));
      write_resets_onto(next + i, registers_[i]);
    }
    for (std::size_t number = 0; number < netlist_.memories.size(); ++number) {
      for (const Netlist::Memory::Write& write : netlist_.memories[number].writes) {
        for (std::size_t i = 0; i < words_for(write.data.size()); ++i) {
          code_.split_function_if_long();
          code_.add(cells_.store(number, write.address, write.data, write.enable, i));
        }
      }
    }
    for (std::size_t i = 0; i < registers_.size(); ++i) {
      code_.split_function_if_long();
      code_.add(ir::set(ir::slot(layout_.input_words + i), ir::slot(next + i)));
    }
  }

  void show_wires(sim::Net::Direction direction) {
    for (const Netlist::Wire& wire : netlist_.wires) {
      if (wire.direction != direction) continue;
      code_.split_function_if_long();
      if (const std::optional<std::size_t> slot = code_.slot_of(wire.bits)) {
        add_net(wire, *slot);
        continue;
      }
      const std::size_t first = code_.reserve(words_for(wire.bits.size()));
      for (std::size_t i = 0; i < words_for(wire.bits.size()); ++i) {
        code_.add(ir::set(ir::slot(first + i), code_.gather(word_of(wire.bits, i))));
      }
      add_net(wire, first);
    }
  }

  const Netlist& netlist_;
  Code code_;
  CellWriter cells_{netlist_, code_};
  Layout layout_;
  std::vector<const Netlist::FlipFlop*> flip_flops_;  ///< By their outputs.
  std::vector<Bits> registers_;                       ///< A word each, in the order of their slots.
  std::vector<std::uint64_t> initial_;
};

}  // namespace

Program write_program(const Netlist& netlist, ir::Module& module) {
  return ProgramWriter(netlist).write(module);
}

Program build_program(const Netlist& netlist, const JobRunner& runner) {
  ir::Module module;
  Program program = write_program(netlist, module);
  program.executable = compile_program(module, Server::kPlayer, runner);
  return program;
}

std::string word_name(const Netlist::Memory& memory, std::size_t word) {
  return fmt::format("{}[{}]", memory.name, memory.first_address + static_cast<std::int64_t>(word));
}

}  // namespace gamechip::hdl
