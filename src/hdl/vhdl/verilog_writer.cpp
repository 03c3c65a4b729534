#include "hdl/vhdl/verilog_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hdl/vhdl/indexing.hpp"
#include "hdl/vhdl/operands.hpp"
#include "hdl/vhdl/operators.hpp"

namespace gamechip::hdl::vhdl {
namespace {

bool is_edge(const Gate& gate) { return gate.kind == "$posedge" || gate.kind == "$negedge"; }

bool is_flip_flop(const Gate& gate) {
  return gate.kind == "$dff" || gate.kind == "$idff" || gate.kind == "$adff" ||
         gate.kind == "$iadff";
}

/// Whether the gates that read it write it out themselves.
bool is_part_of_its_readers(const Gate& gate) {
  return is_edge(gate) || gate.kind == "$memidx" || gate.kind == "$addidx";
}

DesignError refusal_of(const Gate& gate, const Place& place) {
  if (gate.kind == "$mdff" || gate.kind == "$midff") {
    return unsupported(place, "a signal is assigned on two different clock edges",
                       "assign it under one `if rising_edge(clk)` only");
  }
  if (gate.kind == "$resolver") {
    return unsupported(place, "a tri-state bus is not supported",
                       "choose between its drivers in one statement, with `when ... else`");
  }
  if (gate.kind == "$mem_multiport") {
    return unsupported(place, "a shared variable is written by two processes",
                       "make it a signal, and assign it in one process");
  }
  return unsupported(place,
                     fmt::format("GHDL makes a {} gate of this, which is not supported", gate.kind),
                     "write it with plain assignments, `if` and `case`");
}

class ModuleWriter {
 public:
  ModuleWriter(const Module& module, std::span<const Module> modules, Translation& translation)
      : module_(module), modules_(modules), operands_(module), translation_(translation) {}

  void write() {
    place_ = module_.place;
    std::vector<std::string> ports;
    for (const Module::Port& port : module_.inputs)
      if (port.net.width > 0) ports.push_back(declared("input wire", port.net, port.name));
    for (const Module::Port& port : module_.outputs)
      if (port.net.width > 0) ports.push_back(declared("output wire", port.net, port.name));
    line("module {}({});", escaped(module_.name), fmt::join(ports, ", "));
    for_each_gate(&ModuleWriter::declare);
    for_each_gate(&ModuleWriter::define);
    for (const Module::Port& port : module_.outputs) {
      const Gate* driver = module_.driver(port.net);
      place_ = driver != nullptr && driver->place.line > 0 ? driver->place : module_.place;
      check_is_data(port.net);
      if (port.net.width > 0) line("assign {}= {};", escaped(port.name), operands_(port.net));
    }
    line("endmodule");
  }

 private:
  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    translation_.verilog += fmt::format(format, std::forward<Args>(args)...) + '\n';
    translation_.origins.push_back(place_);
  }

  static std::string declared(std::string_view kind, Net net, std::string_view port) {
    return fmt::format("{} [{}:0] {}", kind, net.width - 1, escaped(port));
  }

  /// A gate that has no place of its own takes that of the one before it.
  void for_each_gate(void (ModuleWriter::*action)(const Gate&)) {
    for (const Gate& gate : module_.gates) {
      if (gate.place.line > 0) place_ = gate.place;
      const bool needs_nothing =
          gate.is_built_in() && !gate.outputs.empty() &&
          (gate.width() == 0 || operands_.constant(gate.outputs[0]) != nullptr ||
           is_part_of_its_readers(gate));
      if (!needs_nothing) (this->*action)(gate);
    }
  }

  void declare(const Gate& gate) {
    const bool is_reg = is_flip_flop(gate) || gate.kind == "$pmux" || gate.kind == "$dyn_extract";
    const bool has_initial_value = gate.kind == "$idff" || gate.kind == "$iadff";
    for (const Net net : gate.outputs) {
      if (net.width == 0) continue;
      if (operands_(net).starts_with('_')) translation_.names[operands_(net)] = "";
      line("{} [{}:0] {}{};", is_reg ? "reg" : "wire", net.width - 1, operands_(net),
           has_initial_value ? initializer(gate.inputs.back()) : "");
    }
  }

  std::string initializer(Net value) const {
    const std::string* bits = operands_.constant(value);
    if (bits == nullptr)
      throw unsupported(place_, "an initial value is not a constant", "give it a literal value");
    return " = " + literal(*bits);
  }

  void define(const Gate& gate) {
    for (std::size_t i = is_flip_flop(gate) ? 1 : 0; i < gate.inputs.size(); ++i)
      check_is_data(gate.inputs[i]);
    if (!gate.is_built_in()) {
      instance(gate);
    } else if (is_flip_flop(gate)) {
      flip_flop(gate);
    } else if (gate.kind == "$pmux") {
      if (!read_from_rom(gate, table_selection(gate, operands_))) selection(gate);
    } else if (gate.kind == "$dyn_extract") {
      if (!read_from_rom(gate, table_read(gate, operands_)))
        line("always @* {}", indexed_read(gate, operands_));
    } else if (gate.kind.starts_with("$dyn_insert")) {
      line("assign {} = {};", operands_(gate.outputs.at(0)), indexed_write(gate, operands_));
    } else if (const std::optional<std::string> value = expression_for(gate, operands_)) {
      line("assign {} = {};", operands_(gate.outputs.at(0)), *value);
    } else {
      throw refusal_of(gate, place_);
    }
  }

  /// All the reads of one table share a ROM. False if there is no table, or no room for it.
  bool read_from_rom(const Gate& gate, const std::optional<TableRead>& read) {
    if (!read) return false;
    std::string text = fmt::format("{}\n", fmt::join(read->words, "\n"));
    std::ranges::replace_if(text, [](char c) { return c == 'x' || c == 'z'; }, '0');
    if (!roms_.contains(text)) {
      const std::size_t words = rom_words(read->words.size(), gate.width());
      if (rom_words_ + words > kMostRomWords) return false;
      rom_words_ += words;
      const std::string name = roms_[text] = fmt::format("_rom{}", translation_.data.size());
      translation_.names[name] = "";
      translation_.data[name + ".mem"] = {.text = text};
      line("reg [{0}:0] {1} [0:{2}]; initial $readmemb(\"{1}.mem\", {1});", gate.width() - 1, name,
           read->words.size() - 1);
    }
    line("always @* {} = {}[{}];", operands_(gate.outputs.at(0)), roms_[text], read->address);
    return true;
  }

  void check_is_data(Net net) const {
    const Gate* driver = module_.driver(net);
    if (driver == nullptr || !is_edge(*driver)) return;
    throw unsupported(driver->place.line > 0 ? driver->place : place_,
                      "a clock edge is used in a way that no flip-flop can follow",
                      "put `if rising_edge(clk) then` outermost in the process, with no `else`");
  }

  void instance(const Gate& gate) {
    const auto module = std::ranges::find(modules_, gate.kind, &Module::name);
    if (module == modules_.end() || !module->has_body) {
      throw unsupported(place_, fmt::format("no entity is found for the component `{}`", gate.kind),
                        "add the file that has its entity, with the same name and ports");
    }
    std::vector<std::string> connections;
    for (std::size_t i = 0; i < gate.inputs.size(); ++i)
      if (module->inputs.at(i).net.width > 0) connections.push_back(operands_(gate.inputs[i]));
    for (const Net net : gate.outputs)
      if (net.width > 0) connections.push_back(operands_(net));
    line("{}{}({});", escaped(gate.kind), operands_.label(gate), fmt::join(connections, ", "));
  }

  /// Its inputs are the edge, the data, and perhaps a reset and its value.
  void flip_flop(const Gate& gate) {
    const Gate* edge = module_.driver(gate.inputs.at(0));
    if (edge == nullptr || !is_edge(*edge)) throw refusal_of(gate, place_);
    const std::string clock =
        fmt::format("{} {}", edge->kind.substr(1), operands_(edge->inputs.at(0)));
    const std::string q = operands_(gate.outputs.at(0));
    const std::string d = operands_(gate.inputs.at(1));
    if (!gate.kind.ends_with("adff")) return line("always @({}) {} <= {};", clock, q, d);
    line("always @({0} or posedge {1}) if ({1}) {2} <= {3}; else {2} <= {4};", clock,
         operands_(gate.inputs.at(2)), q, operands_(gate.inputs.at(3)), d);
  }

  /// Its inputs are a one-hot selector, the value for `others`, and one for each selector bit.
  void selection(const Gate& gate) {
    const Net selector = gate.inputs.at(0);
    const std::string result = operands_(gate.outputs.at(0));
    line("always @* (* parallel_case *) case (1'b1)");
    for (std::size_t i = 0; i < selector.width; ++i)
      line("{}: {} = {};", operands_.part(selector, i, 1), result,
           operands_(gate.inputs.at(i + 2)));
    line("default: {} = {}; endcase", result, operands_(gate.inputs.at(1)));
  }

  const Module& module_;
  std::span<const Module> modules_;
  Operands operands_;
  Translation& translation_;
  Place place_;
  std::map<std::string, std::string> roms_;  // The name of each, by its contents.
  std::size_t rom_words_ = 0;
};

}  // namespace

Translation write_verilog(std::span<const Module> modules) {
  Translation translation;
  for (const Module& module : modules)
    if (module.has_body) ModuleWriter(module, modules, translation).write();
  return translation;
}

}  // namespace gamechip::hdl::vhdl
