// The gates that GHDL makes of a design, as `ghdl --synth --out=dump` lists them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

struct Net {
  std::uint32_t id = 0;  ///< Within its module. An input that is left open has 0.
  std::size_t width = 0;
};

struct Gate {
  std::string kind;  ///< "$add" for one of GHDL's own, and otherwise the name of a module.
  std::string name;  ///< Empty unless the user gave it one.
  Place place;
  std::size_t column = 0;
  std::vector<std::uint32_t> parameters;
  std::vector<Net> inputs;
  std::vector<Net> outputs;

  bool is_built_in() const { return kind.starts_with('$'); }
  /// Whether it stands for a signal, variable or port: its output is its first input.
  bool is_signal() const;
  /// Of its first output.
  std::size_t width() const { return outputs.at(0).width; }
};

struct Module {
  struct Port {
    std::string name;
    Net net;
  };

  std::string name;
  Place place;
  /// Not so for a component that no entity stands behind.
  bool has_body = false;
  std::vector<Port> inputs;
  std::vector<Port> outputs;
  std::vector<Gate> gates;
  std::unordered_map<std::uint32_t, std::size_t> gate_of_net;

  /// Null for one of the module's inputs.
  const Gate* driver(Net net) const;
};

/// The modules, with the top one first. Names come out in lower case, of letters, digits, '_' and
/// '.'. Throws MissingTool for a line that it does not know.
std::vector<Module> read_netlist(std::string_view dump, const Project& project);

}  // namespace gamechip::hdl::vhdl
