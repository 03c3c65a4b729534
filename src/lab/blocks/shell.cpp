#include "lab/blocks/shell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/text/text.hpp"

namespace gamechip::lab {
namespace {

/// A line of a list of parameters or ports.
struct Entry {
  std::string code;
  std::string meaning;
  std::vector<std::string> heading;
};

struct Syntax {
  std::string_view comment;
  char separator;
  std::string_view indent;
};

constexpr Syntax kVerilogSyntax{"//", ',', "    "};
constexpr Syntax kVhdlSyntax{"--", ';', "    "};
constexpr std::string_view kInvitation = "Write the block here, in place of these zeros.";

std::string comment(std::span<const std::string> lines, const Syntax& syntax,
                    std::string_view indent) {
  std::string text;
  for (const std::string& line : lines)
    text += fmt::format("{}{}{}{}\n", indent, syntax.comment, line.empty() ? "" : " ", line);
  return text;
}

/// With the comments in a column.
std::string list_of(std::vector<Entry> entries, const Syntax& syntax) {
  std::size_t width = 0;
  for (Entry& entry : entries) {
    if (&entry != &entries.back()) entry.code += syntax.separator;
    width = std::max(width, entry.code.size());
  }
  std::string text;
  for (const auto& [code, meaning, heading] : entries) {
    if (!heading.empty() && !text.empty()) text += '\n';
    text += comment(heading, syntax, syntax.indent);
    text += fmt::format("{}{:{}}  {} {}\n", syntax.indent, code, width, syntax.comment, meaning);
  }
  return text;
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  for (std::size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + with.size()))
    text.replace(at, old.size(), with);
  return text;
}

/// In terms of the parameters that are not local, which the older languages cannot declare here.
std::string spelled_out(std::string bound, const Block& block) {
  for (const Block::Parameter& parameter : block.parameters) {
    if (parameter.is_local) bound = replaced(bound, parameter.name, '(' + parameter.value + ')');
  }
  return bound;
}

std::string verilog_shell(const Block& block, bool is_system_verilog) {
  std::vector<Entry> parameters;
  for (const auto& [name, value, meaning, is_local] : block.parameters) {
    if (is_local) continue;
    parameters.push_back(
        {fmt::format("parameter {}{} = {}", is_system_verilog ? "int " : "", name, value),
         meaning});
  }
  std::vector<std::string> ranges;
  std::size_t range_width = 0;
  for (const Block::Port& port : block.ports) {
    ranges.push_back(port.left.empty()
                         ? ""
                         : fmt::format("[{}:{}] ", spelled_out(port.left, block), port.right));
    range_width = std::max(range_width, ranges.back().size());
  }
  std::vector<Entry> ports;
  std::string body;
  for (const Block::Port& port : block.ports) {
    ports.push_back({fmt::format("{} {} {:>{}}{}", port.is_input ? "input " : "output",
                                 is_system_verilog ? "logic" : "wire", ranges[ports.size()],
                                 range_width, port.name),
                     port.meaning, port.heading});
    if (!port.is_input)
      body += fmt::format("  assign {} = {};\n", port.name, is_system_verilog ? "'0" : "0");
  }
  return fmt::format(
      "{}module {} {}(\n{});\n  // {}\n{}endmodule\n", comment(block.about, kVerilogSyntax, ""),
      block.name,
      parameters.empty() ? "" : fmt::format("#(\n{}) ", list_of(parameters, kVerilogSyntax)),
      list_of(ports, kVerilogSyntax), kInvitation, body);
}

/// A name that VHDL reserves goes between backslashes.
std::string vhdl_name(const std::string& name) {
  constexpr std::array kReserved{"after",    "bus",    "next", "open", "range",
                                 "register", "select", "in",   "out"};
  return std::ranges::count(kReserved, name) > 0 ? fmt::format("\\{}\\", name) : name;
}

/// VHDL ignores letter case, so a generic that is named as a port is goes between backslashes too.
std::string vhdl_expression(std::string text, const Block& block) {
  text = spelled_out(std::move(text), block);
  for (const Block::Parameter& parameter : block.parameters) {
    if (std::ranges::count(block.ports, to_lower(parameter.name), &Block::Port::name) > 0)
      text = replaced(text, parameter.name, fmt::format("\\{}\\", parameter.name));
  }
  constexpr std::string_view kLogarithm = "$clog2(";
  if (const std::size_t at = text.find(kLogarithm); at != std::string::npos) {
    text.insert(text.find(')', at), ")))");
    text.replace(at, kLogarithm.size(), "integer(ceil(log2(real(");
  }
  return text.starts_with("1'b") ? text.substr(3) : text;
}

std::string vhdl_shell(const Block& block) {
  std::vector<Entry> generics;
  for (const auto& [name, value, meaning, is_local] : block.parameters) {
    if (is_local) continue;
    generics.push_back({vhdl_expression(fmt::format("{} : integer := ", name), block) +
                            vhdl_expression(value, block),
                        meaning});
  }
  std::size_t name_width = 0;
  for (const Block::Port& port : block.ports)
    name_width = std::max(name_width, vhdl_name(port.name).size());
  std::vector<Entry> ports;
  std::string body;
  for (const Block::Port& port : block.ports) {
    const std::string range =
        fmt::format("_vector({} downto {})", vhdl_expression(port.left, block), port.right);
    ports.push_back({fmt::format("{:{}} : {} std_logic{}", vhdl_name(port.name), name_width,
                                 port.is_input ? "in " : "out", port.left.empty() ? "" : range),
                     port.meaning, port.heading});
    if (!port.is_input)
      body += fmt::format("  {} <= {};\n", vhdl_name(port.name),
                          port.left.empty() ? "'0'" : "(others => '0')");
  }
  const std::string port_list = list_of(ports, kVhdlSyntax);
  return fmt::format(
      "{0}library ieee;\nuse ieee.std_logic_1164.all;\nuse ieee.numeric_std.all;\n{1}\n"
      "entity {2} is\n{3}  port (\n{4}  );\nend entity;\n\n"
      "architecture rtl of {2} is\nbegin\n  -- {5}\n{6}end architecture;\n",
      comment(block.about, kVhdlSyntax, ""),
      port_list.find("log2(") == std::string::npos ? "" : "use ieee.math_real.all;\n", block.name,
      generics.empty() ? "" : fmt::format("  generic (\n{}  );\n", list_of(generics, kVhdlSyntax)),
      port_list, kInvitation, body);
}

}  // namespace

std::string empty_shell(const Block& block, hdl::Language language) {
  if (language == hdl::Language::kVhdl) return vhdl_shell(block);
  return verilog_shell(block, language == hdl::Language::kSystemVerilog);
}

std::string lab_of(const Block& block) {
  return fmt::format(
      "# A submission must behave as the block of this name does. docs/teaching/labs.md has the "
      "other "
      "keys.\n"
      "version = 1\ntitle = \"The block {0}\"\nblock = \"{0}\"\n",
      block.name);
}

}  // namespace gamechip::lab
