#include "hdl/vhdl/indexing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <optional>

namespace gamechip::hdl::vhdl {
namespace {

bool fits_rom(std::size_t address_bits, std::size_t width, std::size_t room) {
  return address_bits < 32 && rom_words(std::size_t{1} << address_bits, width) <= room;
}

/// One dimension of an access. It moves the element by `step` bits for each of `count` values.
struct Index {
  std::string value;
  std::size_t step = 0;
  std::size_t count = 0;

  std::size_t bits() const { return std::max<std::size_t>(std::bit_width(count - 1), 1); }
};

/// A value of all the indexes together, and the offset of the element that it selects.
struct Choice {
  std::size_t offset = 0;
  std::size_t selector = 0;
};

/// For v(i + 7 downto i + 4), GHDL adds the 4 to `i` in as few bits as `i` has, and loses the
/// carry. That sum, which has the very place of the slice, is done again here in full.
std::optional<std::string> slice_position(const Gate& index, const Operands& operands) {
  const Gate* sum = operands.module().driver(index.inputs.at(0));
  if (sum == nullptr || sum->position != index.position) return {};
  const auto term = [&](std::size_t i) {
    const Gate* bias = operands.module().driver(sum->inputs.at(i));
    return bias != nullptr && bias->kind == "$const_SB32"
               ? fmt::format("32'd{}", bias->parameters.at(0))
               : operands(sum->inputs[i]);
  };
  if (sum->kind == "$add") return fmt::format("({} + {})", term(0), term(1));
  if (sum->kind == "$sub") return fmt::format("({} - {})", term(0), term(1));
  if (sum->kind == "$neg") return fmt::format("(32'd0 - {})", term(0));
  return {};
}

/// An access to `width` bits of an array.
class Access {
 public:
  Access(const Gate& gate, Net address, std::size_t width, const Operands& operands)
      : Access(gate.parameters.at(0), gate.inputs.at(0).width - width, address, operands) {}

  /// The element lies at `first` bits or more, and at `last` at most.
  Access(std::size_t first, std::size_t last, Net address, const Operands& operands)
      : first_(first), last_(last) {
    gather(address, operands);
  }

  /// Whether offset() needs no multiplier.
  bool is_a_shift() const {
    return std::ranges::all_of(indexes_,
                               [](const Index& index) { return std::has_single_bit(index.step); });
  }

  /// The width of selector().
  std::size_t selector_bits() const {
    std::size_t bits = 0;
    for (const Index& index : indexes_) bits += index.bits();
    return bits;
  }

  /// In units of so many bits.
  std::string offset(std::size_t unit = 1) const {
    std::string sum = std::to_string(first_ / unit);
    for (const Index& index : indexes_)
      sum += fmt::format(" + {} * {}", trimmed(index), index.step / unit);
    return sum;
  }

  std::string selector() const {
    std::string sum = "0";
    for (const Index& index : indexes_)
      sum = fmt::format("({} << {} | {})", sum, index.bits(), trimmed(index));
    return sum;
  }

  /// In the order of their offsets.
  std::vector<Choice> choices() const {
    std::vector<Choice> all{{.offset = first_}};
    for (const Index& index : indexes_) {
      std::vector<Choice> more;
      for (const Choice& choice : all)
        for (std::size_t i = 0; i < index.count && choice.offset + i * index.step <= last_; ++i)
          more.push_back({choice.offset + i * index.step, choice.selector << index.bits() | i});
      all = std::move(more);
    }
    std::ranges::stable_sort(all, {}, &Choice::offset);
    return all;
  }

 private:
  static std::string trimmed(const Index& index) {
    return fmt::format("({} & {})", index.value, (std::size_t{1} << index.bits()) - 1);
  }

  void gather(Net address, const Operands& operands) {
    const Gate* gate = operands.module().driver(address);
    if (gate != nullptr && gate->kind == "$addidx") {
      for (const Net part : gate->inputs) gather(part, operands);
      return;
    }
    if (gate == nullptr || gate->kind != "$memidx") {
      throw unsupported(gate != nullptr ? gate->place : Place{},
                        "this kind of index is not supported",
                        "index the array with a plain integer signal");
    }
    const std::size_t step = std::max<std::size_t>(gate->parameters.at(0), 1);
    if (const std::optional<std::string> position = slice_position(*gate, operands))
      indexes_.push_back({*position, step, last_ / step + 1});
    else
      indexes_.push_back({operands(gate->inputs.at(0)), step, gate->parameters.at(1) + 1UL});
  }

  std::size_t first_;
  std::size_t last_;
  std::vector<Index> indexes_;
};

/// The gates whose outputs are joined to make a net, the lowest first.
void gather_parts(Net net, const Module& module, std::vector<const Gate*>& gates) {
  const Gate* gate = module.driver(net);
  if (gate == nullptr || !gate->kind.starts_with("$concat")) return gates.push_back(gate);
  for (std::size_t i = gate->inputs.size(); i-- > 0;) gather_parts(gate->inputs[i], module, gates);
}

}  // namespace

std::optional<TableRead> table_read(const Gate& gate, const Operands& operands, std::size_t room) {
  const Net array = gate.inputs.at(0);
  const std::string* bits = operands.constant(array);
  if (bits == nullptr || array.width <= kMostWordsAsLogic * gate.width()) return std::nullopt;

  const Access access(gate, gate.inputs.at(1), gate.width(), operands);
  if (!fits_rom(access.selector_bits(), gate.width(), room)) return std::nullopt;
  TableRead read{.address = access.selector()};
  for (const Choice& choice : access.choices()) {
    if (choice.selector >= read.words.size())
      read.words.resize(choice.selector + 1, std::string(gate.width(), '0'));
    read.words[choice.selector] =
        bits->substr(array.width - choice.offset - gate.width(), gate.width());
  }
  return read;
}

std::optional<TableRead> table_selection(const Gate& gate, const Operands& operands,
                                         std::size_t room) {
  const std::string* others = operands.constant(gate.inputs.at(1));
  if (gate.inputs.at(0).width <= kMostWordsAsLogic) return std::nullopt;
  std::vector<const Gate*> tests;
  gather_parts(gate.inputs[0], operands.module(), tests);

  TableRead read;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i] == nullptr || tests[i]->kind != "$eq") return std::nullopt;
    const Net subject = tests[i]->inputs.at(0);
    const std::string* choice = operands.constant(tests[i]->inputs.at(1));
    const std::string* value = operands.constant(gate.inputs.at(i + 2));
    if (others == nullptr || choice == nullptr || value == nullptr ||
        !fits_rom(subject.width, gate.width(), room) || subject.id != tests[0]->inputs[0].id ||
        choice->find_first_not_of("01") != std::string::npos)
      return std::nullopt;
    read.words.resize(std::size_t{1} << subject.width, *others);
    read.words[std::stoul(*choice, nullptr, 2)] = *value;
  }
  // A few choices among many addresses are smaller as comparisons.
  if (read.words.size() > 4 * tests.size()) return std::nullopt;
  read.address = operands(tests[0]->inputs[0]);
  return read;
}

std::string word_address(const Gate& gate, const Operands& operands) {
  const std::size_t word = gate.parameters.at(1);
  return Access(gate.parameters[0], gate.parameters.at(2) - word, gate.inputs.at(0), operands)
      .offset(word);
}

std::string indexed_read(const Gate& gate, const Operands& operands) {
  const Net array = gate.inputs.at(0);
  const std::string result = operands(gate.outputs.at(0));
  const Access access(gate, gate.inputs.at(1), gate.width(), operands);
  if (access.is_a_shift())
    return fmt::format("{} = {} >> ({});", result, operands(array), access.offset());

  std::string cases = fmt::format("case ({})", access.selector());
  for (const Choice& choice : access.choices()) {
    cases += fmt::format(" {}: {} = {};", choice.selector, result,
                         operands.part(array, choice.offset, gate.width()));
  }
  return fmt::format("{} default: {} = 1'b0; endcase", cases, result);
}

std::string indexed_write(const Gate& gate, const Operands& operands) {
  const Net array = gate.inputs.at(0);
  const Net element = gate.inputs.at(1);
  const Access access(gate, gate.inputs.at(2), element.width, operands);
  const std::string selector = access.selector();

  std::vector<std::string> parts;
  std::size_t done = 0;
  for (const Choice& choice : access.choices()) {
    if (choice.offset < done) {  // Slices that overlap.
      return fmt::format("{0} & ~({{{1}{{1'b1}}}} << ({2})) | {3} << ({2})", operands(array),
                         element.width, access.offset(), operands(element));
    }
    if (choice.offset > done) parts.push_back(operands.part(array, done, choice.offset - done));
    parts.push_back(fmt::format("{} == {} ? {} : {}", selector, choice.selector, operands(element),
                                operands.part(array, choice.offset, element.width)));
    done = choice.offset + element.width;
  }
  if (done < array.width) parts.push_back(operands.part(array, done, array.width - done));
  return fmt::format("{{{}}}", fmt::join(parts.rbegin(), parts.rend(), ", "));
}

}  // namespace gamechip::hdl::vhdl
