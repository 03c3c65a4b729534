#include "project/ip/instances.hpp"

#include "hdl/verilog/tokens.hpp"
#include "hdl/vhdl/tokens.hpp"
#include "support/text/text.hpp"

namespace gamechip::project::ip {
namespace {

/// unit #(...) label (...), or label[3:0] (...)
std::vector<Instance> verilog_instances(const hdl::SourceFile& file) {
  std::vector<Instance> instances;
  const hdl::verilog::Tokens tokens(file.text);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::size_t label = tokens[i + 1].text == "#" ? tokens.after(i + 2) : i + 1;
    if (tokens[i].is_name() && tokens[label].is_name() && tokens[label + 1].is_any_of({"(", "["})) {
      instances.push_back(
          {to_lower(tokens[i].text), to_lower(tokens[label].text), {file.name, tokens[i].line}});
    }
  }
  return instances;
}

/// label : entity work.unit generic map (...), or label : unit port map (...)
std::vector<Instance> vhdl_instances(const hdl::SourceFile& file) {
  std::vector<Instance> instances;
  const std::vector<hdl::vhdl::Token> words =
      hdl::vhdl::tokenize(hdl::vhdl::utf8_to_latin1(file.text));
  const hdl::vhdl::Tokens tokens(words);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i + 1] != ":") continue;
    std::size_t unit = tokens[i + 2].is_one_of({"entity", "component"}) ? i + 3 : i + 2;
    while (tokens[unit + 1] == ".") unit += 2;
    if (tokens[unit + 1].is_one_of({"port", "generic"}) && tokens[unit + 2] == "map")
      instances.push_back({tokens[unit].text, tokens[i].text, {file.name, tokens[i].line}});
  }
  return instances;
}

}  // namespace

std::vector<Instance> instances_in(const hdl::SourceFile& file) {
  return file.language() == hdl::Language::kVhdl ? vhdl_instances(file) : verilog_instances(file);
}

}  // namespace gamechip::project::ip
