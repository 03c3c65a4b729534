// The gates that GHDL makes of a design, as `ghdl --synth --out=dump` lists them.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "hdl/vhdl/project.hpp"

namespace gamechip::hdl::vhdl {

struct Net {
  std::uint32_t id = 0;  ///< Within its module. An input that is left open has 0.
  std::size_t width = 0;

  bool operator==(const Net& other) const { return id == other.id; }
};

/// Of a "$memory": an edge, an enable, an address and a word. They follow its initial value.
inline constexpr std::size_t kInputsOfWrite = 4;

/// Besides GHDL's kinds of gate, the later steps add these:
///
///   $memory   a RAM, whose parameter is its number of words
///   $address  the word that an index selects; see word_address()
///   $read     the word of a memory at an address
///   $bus      a signal that any number of "$drive" gates and instances drive
///   $drive    puts its second input on a bus, from the bit that its parameter gives. A third input
///             has an enable for each bit
struct Gate {
  /// Bits of an instance's `inout` port that are the same wires as bits of a "$bus".
  struct Link {
    Net port;
    std::size_t offset = 0;
    std::size_t width = 0;
    Net bus;
    std::size_t position = 0;
  };

  std::string kind;  ///< "$add" for one of GHDL's own, and otherwise the name of a module.
  std::string name;  ///< Empty unless the user gave it one.
  Place place;
  Position position;
  std::vector<std::uint32_t> parameters;
  std::vector<Net> inputs;
  std::vector<Net> outputs;

  // For an instance.
  std::vector<std::string> port_names;  ///< Of its inputs, and then its outputs.
  std::set<std::uint32_t> inouts;       ///< The nets of those outputs that are `inout`.
  std::vector<Link> links;
  bool is_verilog = false;  ///< If so, the names of the module and the ports are spelt as there.
  std::vector<std::string> overrides;  ///< Of a Verilog module's parameters, such as ".N(8)".

  bool is_built_in() const { return kind.starts_with('$'); }
  /// Whether it stands for a signal, variable or port: its output is its first input.
  bool is_signal() const;
  bool is_edge() const { return kind == "$posedge" || kind == "$negedge"; }
  /// Its first input selects one of the others.
  bool is_multiplexer() const { return kind == "$mux2" || kind == "$mux4" || kind == "$pmux"; }
  /// Its first input is the highest.
  bool is_concatenation() const { return kind.starts_with("$concat"); }
  bool is_resizing() const {
    return is_built_in() && (kind.ends_with("trunc") || kind.ends_with("extend"));
  }
  /// Whether it is the signal of one of the module's outputs.
  bool is_output() const { return kind == "$output" || kind == "$ioutput"; }
  /// Of its first output.
  std::size_t width() const { return outputs.at(0).width; }
};

struct Module {
  struct Port {
    std::string name;
    Net net;
    bool is_inout = false;

    // Only the top entity of a project has these.
    std::optional<std::size_t> rank;                              ///< In the entity's list.
    std::optional<std::pair<std::int32_t, std::int32_t>> bounds;  ///< Of a vector: left and right.
  };

  std::string name;
  Place place;
  Position position;
  /// Not so for a component that no entity stands behind.
  bool has_body = false;
  std::vector<Port> inputs;
  std::vector<Port> outputs;
  std::deque<Gate> gates;
  std::unordered_map<std::uint32_t, std::size_t> gate_of_net;

  /// Null for one of the module's inputs.
  const Gate* driver(Net net) const;
};

/// In lower case, of letters, digits, '_' and '.'. GHDL's "\g.%2.\Sum" becomes "g.2.sum", and the
/// variable "%41.\n" of an unlabelled process "n".
std::string plain_name(std::string_view dumped);

/// The modules, with the top one first, and with plain names.
/// Throws MissingTool for a line that it does not know.
std::vector<Module> read_netlist(std::string_view dump, const Project& project);

}  // namespace gamechip::hdl::vhdl
