#include "hdl/verilog/module_header.hpp"

#include <algorithm>
#include <map>

#include "hdl/verilog/declarations.hpp"

namespace gamechip::hdl::verilog {
namespace {

std::string spelling_of(const Tokens& tokens, Range range) {
  std::string text;
  for (std::size_t i = range.first; i < range.end; ++i) text += tokens[i].text;
  return text;
}

/// A parameter with no type has that of its default.
ModuleHeader::Parameter parameter_of(const Tokens& tokens, const Declaration& declaration) {
  using enum ModuleHeader::Parameter::Type;
  const std::string value = spelling_of(tokens, declaration.value);
  const auto type = [&] {
    if (value.starts_with('"') || tokens[declaration.type.end - 1].text == "string") return kString;
    if (declaration.has(tokens, {"int", "integer"})) return kInteger;
    if (declaration.has(tokens, {"real"}) || value.find('.') != std::string::npos) return kReal;
    if (tokens[declaration.type.end - 1].text == "]") return kVector;
    if (declaration.has(tokens, {"bit", "logic"}) || value.starts_with("1'")) return kBit;
    return value.find('\'') != std::string::npos ? kVector : kInteger;
  };
  return {std::string(tokens[declaration.name].text), type(), value};
}

ModuleHeader::Port port_of(const Tokens& tokens, const Declaration& declaration) {
  using enum ModuleHeader::Port::Mode;
  ModuleHeader::Port port{.name = std::string(tokens[declaration.name].text)};
  if (declaration.has(tokens, {"output"})) port.mode = kOut;
  if (declaration.has(tokens, {"inout"})) port.mode = kInout;
  for (std::size_t open = declaration.type.first; open < declaration.type.end; ++open) {
    if (tokens[open].text != "[") continue;
    const std::size_t close = tokens.after(open) - 1;
    const std::size_t colon = tokens.find({open + 1, close}, {":"});
    port.left = spelling_of(tokens, {open + 1, colon});
    port.right = spelling_of(tokens, {colon + 1, close});
    break;
  }
  return port;
}

}  // namespace

ModuleHeader header_of(const Outline& outline, const Outline::Span& module) {
  const Tokens& tokens = outline.tokens;
  ModuleHeader header{.name = module.unit.name};
  std::map<std::string, std::size_t, std::less<>> first_mentions;
  for (std::size_t i = module.name + 1; i < module.range.end; ++i) {
    if (tokens[i].starts_subroutine())
      i = tokens.find({i, module.range.end}, {"endfunction", "endtask"});
    if (tokens[i].is_name()) first_mentions.emplace(tokens[i].text, i);
    if (!tokens[i].is_any_of({"parameter", "input", "output", "inout"})) continue;
    for (const Declaration& each : declarations_at(tokens, i)) {
      if (tokens[i].text == "parameter")
        header.parameters.push_back(parameter_of(tokens, each));
      else
        header.ports.push_back(port_of(tokens, each));
    }
  }
  // In the old style, a list of bare names gives the ports their order.
  std::ranges::stable_sort(
      header.ports, {}, [&](const ModuleHeader::Port& port) { return first_mentions[port.name]; });
  return header;
}

}  // namespace gamechip::hdl::verilog
