#include "hdl/vhdl/buses.hpp"

#include <algorithm>

#include "hdl/vhdl/drivers.hpp"
#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {
namespace {

bool is_copy(const Gate& gate) {
  return gate.is_signal() && gate.name.find(kDriverSuffix) != std::string::npos;
}

bool is_all_z(const Gate* gate) { return gate != nullptr && gate->kind == "$const_Z"; }

bool has_z(const Gate& gate) {
  if (gate.kind != "$const_UL32" && gate.kind != "$const_log") return is_all_z(&gate);
  return constant_bits(gate)->find('z') != std::string::npos;
}

const Module::Port* port_of(const Module& module, const Gate& signal) {
  const auto port = std::ranges::find(module.outputs, signal.outputs.at(0), &Module::Port::net);
  return port == module.outputs.end() ? nullptr : &*port;
}

bool is_inout_port(const Module& module, const Gate& signal) {
  const Module::Port* port = signal.is_output() ? port_of(module, signal) : nullptr;
  return port != nullptr && port->is_inout;
}

/// The signal or port of which "g.1.block.sda_gamechip_driver" is a copy: "g.1.sda", or else "sda".
Gate* original_of(const Gate& copy, NetlistEditor& editor) {
  const std::size_t last = copy.name.rfind('.') + 1;
  const std::string name = copy.name.substr(last, copy.name.rfind(kDriverSuffix) - last);
  for (std::size_t end = last;; end = copy.name.rfind('.', end - 2) + 1) {
    const std::string path = copy.name.substr(0, end) + name;
    for (Gate& gate : editor.module().gates)
      if (gate.is_signal() && gate.name == path) return &gate;
    if (end < 2) break;
  }
  for (const Module::Port& port : editor.module().outputs)
    if (port.name == name) return editor.driver(port.net);
  throw unsupported(copy.place, fmt::format("`{}` has several drivers", name),
                    "assign it in one process or statement only");
}

/// A constant with a 1 for each bit that is not 'Z'.
Net driven_bits(const std::string& bits, NetlistEditor& editor) {
  std::vector<std::uint32_t> words((bits.size() + 31) / 32);
  for (std::size_t i = 0; i < bits.size(); ++i)
    if (bits[bits.size() - 1 - i] != 'z') words[i / 32] |= 1U << i % 32;
  return editor.add("$const_bit", {}, bits.size(), std::move(words));
}

}  // namespace

void fill_unassigned_bits(NetlistEditor& editor) {
  for (Gate* signal : editor.gates_where(&Gate::is_signal)) {
    if (signal->inputs.size() < 2 || is_copy(*signal) || is_inout_port(editor.module(), *signal))
      continue;
    const Net initial = signal->inputs[1];
    const std::vector<Net> before = editor.parts({signal->inputs[0].id, signal->width()});
    std::vector<Net> parts = before;
    std::size_t offset = 0;
    editor.set_place(signal->place);
    for (Net& part : parts) {
      if (part.id == 0 || is_all_z(editor.driver(part)))
        part = editor.slice(initial, offset, part.width);
      offset += part.width;
    }
    if (parts != before) editor.set_inputs(*signal, {editor.join(std::move(parts)), initial});
  }
}

void gather_drivers(NetlistEditor& editor) {
  std::map<std::uint32_t, std::vector<Net>> drivers;  // By the original's net.
  for (Gate* copy : editor.gates_where(is_copy)) {
    const Net original = original_of(*copy, editor)->outputs.at(0);
    if (copy->name.ends_with(kVariableSuffix)) {
      // All processes read the one shared variable.
      drivers[original.id].push_back(copy->inputs.at(0));
      editor.replace(*copy, original);
    } else {
      drivers[original.id].push_back(copy->outputs.at(0));
    }
  }
  for (auto& [id, nets] : drivers) {
    Gate& original = *editor.driver({id});
    std::vector<Net> inputs = original.inputs;
    // What is left is the outputs of instances, or a constant that stands for no driver.
    const Gate* rest = editor.driver(inputs.at(0));
    if (rest != nullptr && !rest->kind.starts_with("$const_")) nets.push_back(inputs[0]);
    editor.set_place(original.place);
    inputs[0] = editor.add("$resolver", std::move(nets), original.width());
    editor.set_inputs(original, std::move(inputs));
  }
}

Buses::Buses(NetlistEditor& editor) : editor_(editor) {
  std::vector<Net> constants;
  for (const Gate* gate : editor.gates_where(has_z)) constants.push_back(gate->outputs.at(0));
  // To read an `inout` port is to read the pin, which has a level.
  floating_ = editor.downstream(std::move(constants), [&](const Gate& gate, std::size_t input) {
    return carries(gate, input) || (gate.kind == "$dyn_insert" && input == 1) ||
           (gate.is_signal() && input == 0 && !is_inout_port(editor.module(), gate));
  });
  for (const Gate* signal :
       editor.gates_where([](const Gate& gate) { return is_copy(gate) || gate.is_output(); })) {
    if (std::ranges::any_of(editor.parts(signal->inputs.at(0)), [&](Net part) {
          return floating_.contains(part.id) && !is_all_z(editor.driver(part));
        }))
      enables_of(*signal);
  }
}

/// A signal of the same shape, which is assigned 0 wherever this one is assigned 'Z'.
Net Buses::enables_of(const Gate& signal) {
  const auto [entry, is_new] = enables_.try_emplace(signal.outputs.at(0).id);
  if (!is_new) return entry->second;
  editor_.set_place(signal.place);
  entry->second = editor_.add("$isignal", {}, signal.width());
  const Net initial = signal.inputs.size() > 1 ? enables_in(signal.inputs[1], signal, 0)
                                               : editor_.constant(false, signal.width());
  const Net value = enables_in(signal.inputs.at(0), signal, 0);
  editor_.set_inputs(*editor_.driver(entry->second), {value, initial});
  return entry->second;
}

/// For a net whose lowest bit lines up with the signal's bit at `position`.
Net Buses::enables_in(Net net, const Gate& signal, std::ptrdiff_t position) {
  const NetlistEditor::Descent descent(editor_);
  const Gate* gate = editor_.driver(net);
  Net& enables = known_[{net.id, &signal, position}];
  if (enables.id != 0) return enables;
  enables = editor_.constant(true, net.width);
  if (gate == nullptr) return enables;
  if (gate == &signal) return position == 0 ? enables = enables_of(signal) : enables;
  if (gate->is_signal() && gate->kind != "$nop")
    return floating_.contains(net.id) ? enables = enables_of(*gate) : enables;
  if (has_z(*gate)) return enables = driven_bits(*constant_bits(*gate), editor_);
  if (gate->is_resizing()) return enables;

  std::vector<Net> inputs = gate->inputs;
  if (gate->kind == "$extract") position -= gate->parameters.at(0);
  bool is_wiring = false;
  for (std::size_t i = inputs.size(); i-- > 0;) {
    if (!carries(*gate, i) && (gate->kind != "$dyn_insert" || i != 1)) continue;
    is_wiring = true;
    inputs[i] = enables_in(inputs[i], signal, position);
    if (gate->is_concatenation()) position += static_cast<std::ptrdiff_t>(inputs[i].width);
  }
  return is_wiring ? enables = editor_.repeat(*gate, inputs) : enables;
}

/// Follows plain wiring back to the gates and instances that drive it.
void Buses::trace(Source source, std::vector<Source>& sources) {
  const NetlistEditor::Descent descent(editor_);
  const Gate* gate = editor_.driver(source.net);
  const auto follow = [&](Net net, std::size_t offset) {
    trace({net, offset, source.width, source.position, source.enables}, sources);
  };
  if (source.net.id == 0) return;
  if (gate == nullptr) return sources.push_back(source);
  if (gate->kind == "$extract")
    return follow(gate->inputs.at(0), source.offset + gate->parameters.at(0));
  if (is_copy(*gate)) {
    const auto enables = enables_.find(source.net.id);
    source.enables = enables != enables_.end() ? enables->second : Net{};
  }
  if (gate->kind == "$resolver") {
    for (const Net driver : gate->inputs) follow(driver, source.offset);
  } else if (is_copy(*gate) || gate->kind == "$port" ||
             (gate->kind == "$signal" && gate->name.empty())) {
    follow(gate->inputs.at(0), source.offset);
  } else if (gate->is_concatenation()) {
    std::size_t start = 0;
    for (const Net part : editor_.parts(source.net)) {
      const std::size_t first = std::max(start, source.offset);
      const std::size_t end = std::min(start + part.width, source.offset + source.width);
      if (first < end) {
        trace({part, first - start, end - first, source.position + first - source.offset,
               source.enables},
              sources);
      }
      start += part.width;
    }
  } else if (!is_all_z(gate)) {
    sources.push_back(source);
  }
}

bool Buses::is_bus(const Gate& signal, const std::vector<Source>& sources) {
  std::size_t driven = 0;
  for (const Source& source : sources) {
    const Gate* gate = editor_.driver(source.net);
    if (gate != nullptr && gate->inouts.contains(source.net.id)) return true;
    driven += source.width;
  }
  const bool may_float = driven < signal.width() || enables_.contains(signal.outputs[0].id);
  return driven > signal.width() || is_inout_port(editor_.module(), signal) ||
         (signal.is_output() && may_float);
}

void Buses::connect() {
  for (Gate* signal : editor_.gates_where([](const Gate& gate) {
         return gate.is_signal() && gate.width() > 0 && !is_copy(gate) &&
                (!gate.name.empty() || gate.is_output());
       })) {
    const Net bus = signal->outputs.at(0);
    const auto enables = enables_.find(bus.id);
    std::vector<Source> sources;
    trace({signal->inputs.at(0), 0, bus.width, 0,
           enables != enables_.end() ? enables->second : Net{}},
          sources);
    if (!is_bus(*signal, sources)) continue;
    signal->kind = "$bus";
    signal->inputs.clear();
    for (const Source& source : sources) {
      Gate* gate = editor_.driver(source.net);
      if (gate != nullptr && gate->inouts.contains(source.net.id)) {
        gate->links.push_back({source.net, source.offset, source.width, bus, source.position});
        continue;
      }
      editor_.set_place(gate != nullptr && gate->place.line > 0 ? gate->place : signal->place);
      std::vector<Net> inputs{bus, editor_.slice(source.net, source.offset, source.width)};
      if (source.enables.id != 0)
        inputs.push_back(editor_.slice(source.enables, source.position, source.width));
      editor_.add({.kind = "$drive",
                   .parameters = {static_cast<std::uint32_t>(source.position)},
                   .inputs = std::move(inputs)});
    }
  }
  for (Gate* copy : editor_.gates_where(is_copy)) copy->name.clear();
}

}  // namespace gamechip::hdl::vhdl
