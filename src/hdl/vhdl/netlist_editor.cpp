#include "hdl/vhdl/netlist_editor.hpp"

#include <algorithm>
#include <tuple>

#include "hdl/vhdl/operands.hpp"

namespace gamechip::hdl::vhdl {

NetlistEditor::Descent::Descent(NetlistEditor& editor) : editor_(editor) {
  constexpr int kDeepest = 4000;
  if (editor.depth_ == kDeepest) {
    throw DesignError(
        Problem{"limit", editor.place_,
                fmt::format("a value passes through more than {} conditions in a row", kDeepest),
                "use a `case` or a constant array"});
  }
  ++editor.depth_;
}

NetlistEditor::NetlistEditor(Module& module) : module_(module) {
  for (const Module::Port& port : module.inputs) last_id_ = std::max(last_id_, port.net.id);
  for (Gate& gate : module.gates) {
    for (const Net net : gate.inputs) readers_[net.id].push_back(&gate);
    for (const Net net : gate.outputs) last_id_ = std::max(last_id_, net.id);
  }
}

Gate* NetlistEditor::driver(Net net) {
  const auto found = module_.gate_of_net.find(net.id);
  return found == module_.gate_of_net.end() ? nullptr : &module_.gates[found->second];
}

std::vector<Gate*> NetlistEditor::gates_where(const std::function<bool(const Gate&)>& is_wanted) {
  std::vector<Gate*> gates;
  for (Gate& gate : module_.gates)
    if (is_wanted(gate)) gates.push_back(&gate);
  return gates;
}

std::vector<Gate*> NetlistEditor::readers(Net net) {
  std::vector<Gate*>& gates = readers_[net.id];
  gates.erase(std::unique(gates.begin(), gates.end()), gates.end());
  std::erase_if(gates, [&](const Gate* gate) {
    return std::ranges::find(gate->inputs, net) == gate->inputs.end();
  });
  return gates;
}

NetIds NetlistEditor::downstream(std::vector<Net> nets, const Passes& passes) {
  NetIds reached;
  for (const Net net : nets) reached.insert(net.id);
  while (!nets.empty()) {
    const Net net = nets.back();
    nets.pop_back();
    for (const Gate* gate : readers_[net.id]) {
      if (!gate->is_built_in() || gate->outputs.empty() || reached.contains(gate->outputs[0].id))
        continue;
      for (std::size_t i = 0; i < gate->inputs.size(); ++i)
        if (gate->inputs[i] == net && passes(*gate, i) &&
            reached.insert(gate->outputs[0].id).second)
          nets.push_back(gate->outputs[0]);
    }
  }
  return reached;
}

std::optional<bool> NetlistEditor::level(Net net) const {
  const Gate* gate = module_.driver(net);
  if (gate == nullptr || net.width != 1) return {};
  const std::optional<std::string> bits = constant_bits(*gate);
  if (!bits) return {};
  return *bits == "1";
}

std::vector<Net> NetlistEditor::parts(Net net) const {
  const Gate* gate = module_.driver(net);
  if (gate == nullptr || !gate->is_concatenation()) return {net};
  std::vector<Net> nets(gate->inputs.rbegin(), gate->inputs.rend());
  std::erase_if(nets, [](Net part) { return part.width == 0; });
  return nets;
}

Gate& NetlistEditor::add(Gate gate) {
  gate.place = place_;
  for (Net& net : gate.outputs) {
    net.id = ++last_id_;
    module_.gate_of_net[net.id] = module_.gates.size();
  }
  Gate& added = module_.gates.emplace_back(std::move(gate));
  for (const Net net : added.inputs) readers_[net.id].push_back(&added);
  return added;
}

Net NetlistEditor::add(std::string kind, std::vector<Net> inputs, std::size_t width,
                       std::vector<std::uint32_t> parameters) {
  return add({.kind = std::move(kind),
              .parameters = std::move(parameters),
              .inputs = std::move(inputs),
              .outputs = {{.width = width}}})
      .outputs[0];
}

void NetlistEditor::set_inputs(Gate& gate, std::vector<Net> inputs) {
  gate.inputs = std::move(inputs);
  for (const Net net : gate.inputs) readers_[net.id].push_back(&gate);
}

void NetlistEditor::replace(Gate& gate, Net net) {
  gate.kind = "$nop";
  gate.name.clear();
  set_inputs(gate, {net});
}

Net NetlistEditor::constant(bool level, std::size_t width) {
  Net& net = constants_[{level, width}];
  if (net.id == 0) net = add(level ? "$const_1" : "$const_0", {}, width);
  return net;
}

Net NetlistEditor::slice(Net net, std::size_t offset, std::size_t width) {
  if (width == net.width) return net;
  return add("$extract", {net}, width, {static_cast<std::uint32_t>(offset)});
}

Net NetlistEditor::join(std::vector<Net> lowest_first) {
  if (lowest_first.size() == 1) return lowest_first[0];
  std::size_t width = 0;
  for (const Net part : lowest_first) width += part.width;
  std::ranges::reverse(lowest_first);
  return add("$concatn", std::move(lowest_first), width);
}

Net NetlistEditor::invert(Net bit) {
  const std::optional<bool> known = level(bit);
  return known ? constant(!*known) : add("$not", {bit}, 1);
}

Net NetlistEditor::both(Net a, Net b) {
  if (const std::optional<bool> known = level(a)) return *known ? b : a;
  if (const std::optional<bool> known = level(b)) return *known ? a : b;
  return add("$and", {a, b}, 1);
}

Net NetlistEditor::either(Net a, Net b) {
  if (const std::optional<bool> known = level(a)) return *known ? a : b;
  if (const std::optional<bool> known = level(b)) return *known ? b : a;
  return add("$or", {a, b}, 1);
}

Net NetlistEditor::choose(Net select, Net if_low, Net if_high) {
  if (const std::optional<bool> known = level(select)) return *known ? if_high : if_low;
  if (if_low == if_high) return if_low;
  if (if_low == constant(false) && if_high == constant(true)) return select;
  return add("$mux2", {select, if_low, if_high}, if_low.width);
}

Net NetlistEditor::repeat(const Gate& gate, std::vector<Net> inputs) {
  if (inputs == gate.inputs) return gate.outputs.at(0);
  std::vector<std::uint32_t> ids{gate.outputs.at(0).id};
  for (const Net input : inputs) ids.push_back(input.id);
  Net& repeated = repeats_[std::move(ids)];
  if (repeated.id == 0) repeated = add_like(gate, std::move(inputs));
  return repeated;
}

Net NetlistEditor::add_like(const Gate& gate, std::vector<Net> inputs) {
  if (gate.kind == "$mux2") return choose(inputs.at(0), inputs.at(1), inputs.at(2));
  if (gate.width() == 1 && gate.kind == "$not") return invert(inputs.at(0));
  if (gate.width() == 1 && gate.kind == "$and") return both(inputs.at(0), inputs.at(1));
  if (gate.width() == 1 && gate.kind == "$or") return either(inputs.at(0), inputs.at(1));
  if (gate.is_multiplexer() &&
      std::ranges::count(inputs.begin() + 1, inputs.end(), inputs.at(1)) == std::ssize(inputs) - 1)
    return inputs[1];
  const std::size_t width = gate.is_multiplexer() ? inputs.at(1).width : gate.width();
  Gate& copy = add({.kind = gate.kind,
                    .position = gate.position,
                    .parameters = gate.parameters,
                    .inputs = std::move(inputs),
                    .outputs = {{.width = width}}});
  if (gate.place.line > 0) copy.place = gate.place;
  return copy.outputs[0];
}

bool carries(const Gate& gate, std::size_t input) {
  if (gate.is_multiplexer()) return input > 0;
  return gate.is_concatenation() ||
         (input == 0 && (gate.kind == "$extract" || gate.kind == "$nop" ||
                         gate.kind == "$dyn_insert" || gate.is_resizing()));
}

void merge_equal_slices(Module& module) {
  std::map<std::tuple<std::uint32_t, std::uint32_t, std::size_t>, Net> slices;
  std::unordered_map<std::uint32_t, Net> first_equal;
  const auto merge = [&](Net& net) {
    if (const auto found = first_equal.find(net.id); found != first_equal.end())
      net = found->second;
  };
  for (Gate& gate : module.gates) {
    if (gate.kind != "$extract") continue;
    merge(gate.inputs.at(0));
    const std::tuple key(gate.inputs[0].id, gate.parameters.at(0), gate.width());
    first_equal[gate.outputs[0].id] = slices.try_emplace(key, gate.outputs[0]).first->second;
  }
  for (Gate& gate : module.gates) std::ranges::for_each(gate.inputs, merge);
}

void remove_unused_gates(Module& module) {
  std::vector<bool> is_used(module.gates.size());
  std::vector<std::size_t> pending;
  const auto use = [&](Net net) {
    const auto found = module.gate_of_net.find(net.id);
    if (found != module.gate_of_net.end()) pending.push_back(found->second);
  };
  for (const Module::Port& port : module.outputs) use(port.net);
  for (std::size_t i = 0; i < module.gates.size(); ++i)
    if (!module.gates[i].inouts.empty() || module.gates[i].kind == "$drive") pending.push_back(i);
  while (!pending.empty()) {
    const std::size_t index = pending.back();
    pending.pop_back();
    if (is_used[index]) continue;
    is_used[index] = true;
    std::ranges::for_each(module.gates[index].inputs, use);
    for (const Gate::Link& link : module.gates[index].links) use(link.bus);
  }

  std::deque<Gate> used;
  module.gate_of_net.clear();
  for (std::size_t i = 0; i < is_used.size(); ++i) {
    if (!is_used[i]) continue;
    for (const Net net : module.gates[i].outputs) module.gate_of_net[net.id] = used.size();
    used.push_back(std::move(module.gates[i]));
  }
  module.gates = std::move(used);
}

void bypass_unnamed_signals(Module& module) {
  const auto bypass = [&](Net& net) {
    // The count ends a loop of signals that are only assigned to each other.
    for (std::size_t steps = 0; steps < module.gates.size(); ++steps) {
      const Gate* gate = module.driver(net);
      if (gate == nullptr || !gate->is_signal() || !gate->name.empty() || gate->is_output()) return;
      net.id = gate->inputs.at(0).id;
    }
  };
  for (Gate& gate : module.gates) std::ranges::for_each(gate.inputs, bypass);
}

}  // namespace gamechip::hdl::vhdl
