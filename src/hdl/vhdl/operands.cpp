#include "hdl/vhdl/operands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

namespace gamechip::hdl::vhdl {
namespace {

/// The bit of one of GHDL's constants. Its parameters are words of 32 bits, the lowest first; with
/// four values, each is followed by a word that marks the bits which are 'Z' or 'X'.
std::optional<char> constant_bit(const Gate& gate, std::size_t index) {
  const auto bit = [&](std::size_t word) {
    return word < gate.parameters.size() ? gate.parameters[word] >> index % 32 & 1 : 0;
  };
  constexpr std::string_view kValues = "01zx";
  const std::size_t word = index / 32;
  if (gate.kind == "$const_UB32" || gate.kind == "$const_bit") return kValues[bit(word)];
  if (gate.kind == "$const_SB32") return kValues[word == 0 ? bit(0) : gate.parameters.at(0) >> 31];
  if (gate.kind == "$const_UL32" || gate.kind == "$const_log")
    return kValues[bit(2 * word) + 2 * bit(2 * word + 1)];
  if (gate.kind == "$const_X") return 'x';
  if (gate.kind == "$const_Z") return 'z';
  if (gate.kind == "$const_0") return '0';
  return {};
}

std::string_view bits_at(std::string_view bits, std::size_t offset, std::size_t width) {
  return bits.substr(bits.size() - offset - width, width);
}

}  // namespace

std::string escaped(std::string_view name) { return fmt::format("\\{} ", name); }

std::string literal(std::string_view bits) {
  constexpr std::size_t kLongest = 1024;  // Scanners have a limit on a token's length.
  if (bits.empty()) return "1'b0";
  if (bits.size() > kLongest) {
    const std::size_t half = bits.size() / 2;
    return fmt::format("{{{}, {}}}", literal(bits.substr(0, half)), literal(bits.substr(half)));
  }
  std::string digits(bits);
  std::ranges::replace_if(digits, [](char c) { return c != '1'; }, '0');
  return fmt::format("{}'b{}", bits.size(), digits);
}

Operands::Operands(const Module& module) : module_(module) {
  std::set<std::string> taken;
  std::unordered_map<std::string, int> repeats;
  const auto unique = [&](const std::string& wanted) {
    std::string name = wanted;
    while (!taken.insert(name).second) name = fmt::format("{}_{}", wanted, ++repeats[wanted] + 1);
    return escaped(name);
  };
  for (const Module::Port& port : module.inputs) names_[port.net.id] = unique(port.name);
  for (const Module::Port& port : module.outputs) unique(port.name);
  for (const Gate& gate : module.gates) {
    if (!gate.is_built_in())
      labels_[&gate] = unique(gate.name);
    else if (gate.is_signal() && !gate.name.empty())
      names_[gate.outputs.at(0).id] = unique(gate.name);
    else if (gate.kind.starts_with("$const_"))
      fold(gate);
  }
  for (const Gate& gate : module.gates) {
    if (gate.kind == "$extract" || gate.kind.starts_with("$concat")) fold(gate);
    if (gate.kind == "$mux2") fold_choice(gate);
  }
}

/// constants_as_gates() makes such multiplexers, and a reset's value must be a constant again.
void Operands::fold_choice(const Gate& mux) {
  const std::string* selector = constant(mux.inputs.at(0));
  const std::string* chosen = constant(mux.inputs.at(2));
  if (selector != nullptr && *selector == "1" && chosen != nullptr)
    constants_[mux.outputs.at(0).id] = *chosen;
}

void Operands::fold(const Gate& gate) {
  std::string bits;
  for (const Net input : gate.inputs) {
    const std::string* value = constant(input);
    if (value == nullptr) return;
    bits += gate.kind == "$extract" ? bits_at(*value, gate.parameters.at(0), gate.width()) : *value;
  }
  for (std::size_t index = gate.inputs.empty() ? gate.width() : 0; index-- > 0;) {
    const std::optional<char> bit = constant_bit(gate, index);
    if (!bit) return;
    bits += *bit;
  }
  constants_[gate.outputs.at(0).id] = std::move(bits);
}

const std::string* Operands::constant(Net net) const {
  const auto found = constants_.find(net.id);
  return found == constants_.end() ? nullptr : &found->second;
}

std::string Operands::operator()(Net net) const {
  if (const std::string* bits = constant(net)) return literal(*bits);
  if (net.id == 0 || net.width == 0) return literal(std::string(net.width, '0'));
  const auto named = names_.find(net.id);
  return named != names_.end() ? named->second : fmt::format("_{}", net.id);
}

std::string Operands::part(Net net, std::size_t offset, std::size_t width) const {
  if (const std::string* bits = constant(net)) return literal(bits_at(*bits, offset, width));
  if (width == net.width) return (*this)(net);
  return fmt::format("{}[{}:{}]", (*this)(net), offset + width - 1, offset);
}

}  // namespace gamechip::hdl::vhdl
