#include "hdl/vhdl/netlist.hpp"

#include <fmt/core.h>

#include <charconv>

#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_number(std::string_view& text, auto& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(end - text.data());
  return error == std::errc();
}

/// Every "{n12w8}" in the text.
std::vector<Net> nets_in(std::string_view text) {
  std::vector<Net> nets;
  for (std::size_t at = 0; (at = text.find("{n")) != std::string_view::npos;) {
    text.remove_prefix(at + 2);
    Net net;
    if (take_number(text, net.id) && take_prefix(text, "w") && take_number(text, net.width) &&
        take_prefix(text, "}"))
      nets.push_back(net);
  }
  return nets;
}

/// From "\digit[3:0];".
Module::Port read_port(std::string_view text) {
  text.remove_suffix(1);
  std::size_t width = 1;
  const std::size_t open = text.rfind('[');
  if (open != std::string_view::npos && (text.ends_with(":0]") || text.ends_with("[?]"))) {
    std::string_view range = text.substr(open + 1);
    text = text.substr(0, open);
    width = take_number(range, width) ? width + 1 : 0;
  }
  return {plain_name(text), {.width = width}};
}

class DumpReader {
 public:
  explicit DumpReader(const Project& project) : project_(project) {}

  std::vector<Module> read(std::string_view dump) {
    for (const std::string_view line : split(dump, '\n')) {
      if (!read_line(line))
        throw MissingTool("GHDL 2.0 or 5.0 is needed; this one's netlist has the line {}",
                          quote(line));
    }
    for (Module& module : modules_) connect(module);
    return std::move(modules_);
  }

 private:
  bool read_line(std::string_view line) {
    if (take_prefix(line, "module ")) {
      line.remove_prefix(line.find(' ') + 1);
      skipping_ = line.starts_with('$');
      if (!skipping_) modules_.push_back({.name = plain_name(line)});
      return true;
    }
    if (skipping_ || line.empty() || line.starts_with("connect ") ||
        line.starts_with("attribute ") || line.starts_with("parameter ") ||
        line.starts_with("instance $top"))
      return true;
    Module& module = modules_.back();
    if (take_prefix(line, "# ")) {
      mark_ = project_.locate(line);
    } else if (take_prefix(line, "instance ")) {
      add_gate(module, line);
    } else if (!module.gates.empty()) {
      return describe(module.gates.back(), line);
    } else if (take_prefix(line, "input ")) {
      module.inputs.push_back(read_port(line));
    } else if (take_prefix(line, "output ")) {
      module.outputs.push_back(read_port(line));
    } else {
      return false;
    }
    return true;
  }

  /// From "\sum{i12}: $signal".
  void add_gate(Module& module, std::string_view text) {
    const std::string_view kind = text.substr(text.rfind(": ") + 2);
    // A name that ends with a number, such as "\u1.%9", is one that GHDL has made up.
    const std::string_view name = text.substr(0, text.rfind("{i"));
    const bool is_made_up = name.substr(name.rfind('.') + 1).starts_with('%');
    module.gates.push_back({.kind = kind.starts_with('$') ? std::string(kind) : plain_name(kind),
                            .name = is_made_up ? "" : plain_name(name),
                            .place = mark_.is_ours ? Place{} : mark_.place,
                            .position = mark_.position});
    mark_ = {};
  }

  /// From "\u1.\clk{p18} ...".
  static void name_port(Gate& gate, std::string_view text) {
    if (gate.is_built_in()) return;
    const std::string path = plain_name(text.substr(0, text.find('{')));
    gate.port_names.push_back(path.substr(path.rfind('.') + 1));
  }

  static bool describe(Gate& gate, std::string_view line) {
    if (take_prefix(line, "input ")) {
      const std::vector<Net> nets = nets_in(line);
      gate.inputs.push_back(nets.empty() ? Net{} : nets.back());
      name_port(gate, line);
    } else if (take_prefix(line, "outputs ")) {
      gate.outputs = nets_in(line);
      for (const std::string_view net : split(line, '}'))
        if (!net.empty()) name_port(gate, net);
    } else if (take_prefix(line, "parameters ")) {
      for (std::string_view word : split(line, ' ')) {
        word.remove_prefix(word.find('=') + 1);
        if (!take_number(word, gate.parameters.emplace_back())) return !gate.is_built_in();
      }
    } else {
      return false;
    }
    return true;
  }

  /// A module's first gate is the module itself, seen from inside.
  static void connect(Module& module) {
    if (module.gates.empty()) return;
    const Gate self = module.gates.front();
    if (self.outputs.size() < module.inputs.size() || self.inputs.size() < module.outputs.size())
      throw MissingTool("GHDL 2.0 or 5.0 is needed; this one's netlist leaves ports out");
    module.gates.pop_front();
    module.has_body = true;
    module.place = self.place;
    module.position = self.position;
    for (std::size_t i = 0; i < module.inputs.size(); ++i)
      module.inputs[i].net = self.outputs.at(i);
    for (std::size_t i = 0; i < module.outputs.size(); ++i)
      module.outputs[i].net.id = self.inputs.at(i).id;
    for (std::size_t i = 0; i < module.gates.size(); ++i)
      for (const Net net : module.gates[i].outputs) module.gate_of_net[net.id] = i;
  }

  const Project& project_;
  std::vector<Module> modules_;
  bool skipping_ = true;  // In the list of GHDL's own gates, and before it.
  Project::Mark mark_;    // Of the next gate.
};

}  // namespace

std::string plain_name(std::string_view dumped) {
  if (dumped.starts_with('%')) dumped.remove_prefix(std::min(dumped.find('\\'), dumped.size()));
  std::string name;
  for (const char c : to_lower(dumped)) {
    if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
      name += c;
    else if (c == '.' || c == '[')
      name += '.';
    else if (c != '\\' && c != '%' && c != ']')
      name += '_';
  }
  return name;
}

bool Gate::is_signal() const {
  return kind == "$signal" || kind == "$isignal" || kind == "$output" || kind == "$ioutput" ||
         kind == "$port" || kind == "$nop";
}

const Gate* Module::driver(Net net) const {
  const auto found = gate_of_net.find(net.id);
  return found == gate_of_net.end() ? nullptr : &gates[found->second];
}

std::vector<Module> read_netlist(std::string_view dump, const Project& project) {
  return DumpReader(project).read(dump);
}

}  // namespace gamechip::hdl::vhdl
