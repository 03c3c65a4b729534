#include "hdl/native/cell_writer.hpp"

#include <algorithm>

namespace gamechip::hdl {

void CellWriter::write(const Netlist::Cell& cell) {
  if (const std::optional<std::size_t> table =
          cell.picks_word() ? code_.array_of(cell.a) : std::nullopt) {
    return code_.define(cell.y,
                        fmt::format("window(s + {}, {}, {}) & {}", *table, words_for(cell.a.size()),
                                    operand(cell.b, 1, cell.is_signed), mask_text(cell.y.size())));
  }
  const bool by_word = cell.op->works_bit_by_bit() || cell.op->shape == Operator::Shape::kRead;
  const std::size_t words = words_for(std::max({cell.a.size(), cell.b.size(), cell.y.size()}));
  std::string whole = by_word ? "" : formula(cell, words);
  if (!by_word && words > 1) {
    const std::string name = code_.fresh_name();
    code_.add(fmt::format("const Wide<{}> {} = {};", words, name, whole));
    whole = name;
  }

  const bool is_truth = cell.op->shape == Operator::Shape::kComparison ||
                        cell.op->shape == Operator::Shape::kReduction;
  const bool may_spill = by_word ? cell.op->formula.starts_with('~') : !is_truth;
  for (std::size_t i = 0; i < words_for(cell.y.size()); ++i) {
    std::string value = by_word ? word_of_result(cell, i) : whole;
    if (!by_word && words > 1) value += fmt::format(".w[{}]", i);
    const std::span<const Bit> bits = word_of(cell.y, i);
    code_.define(bits, may_spill ? fmt::format("({}) & {}", value, mask_text(bits.size())) : value);
  }
}

std::string CellWriter::formula(const Netlist::Cell& cell, std::size_t words) {
  const Operator& op = *cell.op;
  const std::string a =
      operand(cell.a, words, cell.is_signed && op.shape != Operator::Shape::kSlide);
  const std::string b =
      operand(cell.b, words, cell.is_signed && op.shape != Operator::Shape::kShift);
  return fmt::format(fmt::runtime(cell.is_signed ? op.signed_formula : op.formula), a, b);
}

std::string CellWriter::operand(Bits bits, std::size_t words, bool with_sign) {
  if (with_sign && !bits.empty()) bits.resize(words * kWordBits, Bit{bits.back()});
  std::string text = code_.gather(word_of(bits, 0));
  for (std::size_t i = 1; i < words_for(bits.size()); ++i)
    text += ", " + code_.gather(word_of(bits, i));
  return words == 1 ? text : fmt::format("Wide<{}>({})", words, text);
}

std::string CellWriter::word_of_result(const Netlist::Cell& cell, std::size_t word) {
  if (cell.op->shape == Operator::Shape::kRead) {
    return fmt::format("fetch({})", entry(cell.memory, cell.a, word));
  }
  const std::string a = code_.gather(word_of(cell.a, word));
  if (cell.op->shape == Operator::Shape::kBitwise) {
    return fmt::format(fmt::runtime(cell.op->formula), a, code_.gather(word_of(cell.b, word)));
  }

  // Masks, since a branch on a circuit's data would be mispredicted, and slow to compile.
  std::string any = "0";
  std::string chosen;
  for (std::size_t i = 0; i < cell.select.size(); ++i) {
    const std::string select = code_.gather({&cell.select[i], 1});
    const auto branch = std::span(cell.b).subspan(i * cell.y.size(), cell.y.size());
    chosen += fmt::format("({} & -{}) | ", code_.gather(word_of(branch, word)), select);
    any += " | " + select;
  }
  return fmt::format("{}({} & (Word({}) - 1))", chosen, a, any);
}

std::string CellWriter::entry(std::size_t memory, const Bits& address, std::size_t word) {
  const Netlist::Memory& shape = netlist_.memories[memory];
  const MemoryHome& home = memories_[memory];
  const std::size_t stride = words_for(shape.width);
  const std::string index =
      fmt::format("({} - {}ll)", code_.gather(word_of(address, 0)), shape.first_address);
  return fmt::format("(Element{}*)(s + {}{}), {}, {}, {}", home.element_bits,
                     home.is_last ? "kTraceableWords + " : "", home.slot + word,
                     word < stride ? shape.size : 0, stride, index);
}

}  // namespace gamechip::hdl
