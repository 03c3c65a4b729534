#include "hdl/native/fpga_state.hpp"

#include <algorithm>
#include <bit>

#include "hdl/native/program.hpp"

namespace gamechip::hdl {
namespace {

using Direction = sim::Net::Direction;

/// From one word of a memory to the next.
std::size_t stride_bits(const Netlist::Memory& memory, const ir::Array& home) {
  return words_for(memory.width) * home.element_bits;
}

}  // namespace

FpgaState::FpgaState(const StateMachine& machine, Code& code, CellWriter& cells)
    : machine_(machine), code_(code) {
  std::size_t used = kWordBits;
  for (const Netlist::Wire& wire : machine.netlist.wires) {
    if (wire.direction != Direction::kOutput) continue;
    if (used + wire.bits.size() > kWordBits) {
      ++output_words_;
      used = 0;
    }
    outputs_.push_back({wire.bits, {output_words_ - 1, used, wire.bits.size()}});
    used += wire.bits.size();
  }
  code.reserve(2 * output_words_);

  for (const Netlist::Wire& wire : machine.netlist.wires) {
    if (wire.direction == Direction::kInput)
      inputs_.push_back({wire.bits, code.keep(wire.bits), code.reserve(1)});
  }
  if (machine.picture.draws != kOne) set_initial(code.keep({&machine.picture.draws, 1}), 1);
  first_register_ = code.slot_count();
  for (const Clocks::Source& source : machine.clocks.sources) code.keep({&source.bit, 1});
  for (const StateMachine::Register& each : machine.registers)
    set_initial(code.keep(each.q), each.initial);
  place_memories(cells);
}

void FpgaState::place_memories(CellWriter& cells) {
  for (const Netlist::Memory& memory : machine_.netlist.memories) {
    ir::Array home{
        .element_bits = std::clamp<std::size_t>(std::bit_ceil(memory.width), 8, kWordBits),
        .is_last = memory.size > kMostWordsShown};
    const std::size_t words = words_for(memory.size * stride_bits(memory, home));
    home.slot =
        home.is_last ? std::exchange(large_words_, large_words_ + words) : code_.reserve(words);
    memories_.push_back(home);
    cells.add_memory(home);
  }
}

FpgaProgram::NetWord FpgaState::locate(std::span<const Bit> bits) {
  FpgaProgram::NetWord word{ones_in(bits)};
  for (std::size_t i = 0; i < bits.size(); ++i) {
    if (!code_.has_home(bits[i])) continue;
    const auto [slot, offset] = code_.locate(bits[i]);
    FpgaProgram::Piece* last = word.pieces.empty() ? nullptr : &word.pieces.back();
    if (last != nullptr && last->slot == slot && last->offset + last->width == offset &&
        last->shift + last->width == i) {
      ++last->width;
    } else {
      word.pieces.push_back({slot, offset, 1, i});
    }
  }
  return word;
}

void FpgaState::describe(FpgaProgram& program) {
  auto input = inputs_.begin();
  auto output = outputs_.begin();
  for (const Netlist::Wire& wire : machine_.netlist.wires) {
    FpgaProgram::Net& net = program.nets.emplace_back(
        FpgaProgram::Net{wire.name, static_cast<int>(wire.bits.size()), wire.direction});
    if (wire.direction == Direction::kInput) {
      net.words.push_back({0, {{input++->written_slot, 0, wire.bits.size()}}});
    } else if (wire.direction == Direction::kOutput) {
      net.words.push_back({0, {output++->home}});
    } else {
      for (std::size_t i = 0; i < words_for(wire.bits.size()); ++i)
        net.words.push_back(locate(word_of(wire.bits, i)));
    }
  }

  program.output_words = output_words_;
  program.traceable_words = code_.slot_count();
  program.initial_state.resize(program.traceable_words + large_words_);
  const bool writes_large_memory = std::ranges::any_of(
      machine_.writes, [&](const auto& write) { return memories_[write.memory].is_last; });
  program.changing_words =
      writes_large_memory ? program.initial_state.size() : program.traceable_words;
  for (const auto& [slot, value] : initial_) program.initial_state[slot] = value;
  for (std::size_t i = 0; i < memories_.size(); ++i)
    describe_memory(machine_.netlist.memories[i], memories_[i], program);
}

void FpgaState::describe_memory(const Netlist::Memory& memory, ir::Array home,
                                FpgaProgram& program) {
  const std::size_t first = (home.slot + (home.is_last ? program.traceable_words : 0)) * kWordBits;
  auto initial = memory.initial.begin();
  for (std::size_t word = 0; word < memory.size; ++word) {
    const std::size_t start = first + word * stride_bits(memory, home);
    for (std::size_t bit = start; bit < start + memory.width; ++bit)
      program.initial_state[bit / kWordBits] |= std::uint64_t{*initial++ ? 1U : 0U}
                                                << bit % kWordBits;

    if (home.is_last || memory.name.empty()) continue;
    FpgaProgram::Net& net = program.nets.emplace_back(
        FpgaProgram::Net{word_name(memory, word), static_cast<int>(memory.width)});
    for (std::size_t bit = 0; bit < memory.width; bit += kWordBits) {
      const std::size_t width = std::min(kWordBits, memory.width - bit);
      net.words.push_back({0, {{(start + bit) / kWordBits, start % kWordBits, width}}});
    }
  }
}

}  // namespace gamechip::hdl
