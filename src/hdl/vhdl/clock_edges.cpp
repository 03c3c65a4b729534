#include "hdl/vhdl/clock_edges.hpp"

#include <algorithm>

namespace gamechip::hdl::vhdl {
namespace {

bool is_logic(const Gate& gate, std::size_t /*input*/) {
  return gate.kind == "$nop" || !(gate.is_signal() || gate.kind == "$memory");
}

}  // namespace

ClockEdges::ClockEdges(NetlistEditor& editor) : editor_(editor) {
  std::map<std::pair<Clock, std::string>, Net> kinds;
  std::set<Clock> clocks;
  std::vector<Net> edges;
  std::vector<Net> levels;
  for (const Gate* gate : editor.gates_where(&Gate::is_edge)) {
    const Net edge = edges.emplace_back(gate->outputs.at(0));
    const Clock clock = clock_of(levels.emplace_back(gate->inputs.at(0)));
    clocks.insert(clock);
    first_of_its_kind_[edge.id] = kinds.try_emplace({clock, gate->kind}, edge).first->second;
  }
  for (const Gate& gate : editor.module().gates)
    if (gate.kind == "$extract" && gate.width() == 1 && clocks.contains(clock_of(gate.outputs[0])))
      levels.push_back(gate.outputs[0]);
  after_edges_ = editor.downstream(std::move(edges), is_logic);
  after_clocks_ = editor.downstream(std::move(levels), is_logic);
}

ClockEdges::Clock ClockEdges::clock_of(Net bit) const {
  std::size_t offset = 0;
  for (const Gate* gate = editor_.driver(bit); gate != nullptr && gate->kind == "$extract";
       gate = editor_.driver(bit)) {
    offset += gate->parameters.at(0);
    bit = gate->inputs.at(0);
  }
  return {bit.id, offset};
}

std::vector<Net> ClockEdges::behind(Net net, const NetIds& ends) const {
  std::vector<Net> edges;
  NetIds seen;
  for (std::vector<Net> pending{net}; !pending.empty();) {
    const Net next = pending.back();
    pending.pop_back();
    if (!after_edges_.contains(next.id) || ends.contains(next.id) || !seen.insert(next.id).second)
      continue;
    const Gate& gate = *editor_.driver(next);
    if (!gate.is_edge())
      pending.insert(pending.end(), gate.inputs.begin(), gate.inputs.end());
    else if (std::ranges::find(edges, first_of_its_kind_.at(next.id)) == edges.end())
      edges.push_back(first_of_its_kind_.at(next.id));
  }
  return edges;
}

std::vector<Net> ClockEdges::changing(Net net) {
  std::vector<Net> edges = behind(net);
  std::erase_if(edges, [&](Net edge) { return at_edge(net, edge) == between_edges(net); });
  return edges;
}

Net ClockEdges::assuming(Net net, Net edge) {
  if (!(edge.id == 0 ? after_edges_ : after_clocks_).contains(net.id)) return net;
  Net& value = values_[{net.id, edge.id}];
  if (value.id != 0) return value;
  const Gate* event = editor_.driver(edge);
  if (event != nullptr && net.width == 1 && clock_of(net) == clock_of(event->inputs.at(0)))
    return value = editor_.constant(event->kind == "$posedge");

  const NetlistEditor::Descent descent(editor_);
  const Gate* gate = editor_.driver(net);
  if (gate == nullptr || !gate->is_built_in() || !is_logic(*gate, 0)) return value = net;
  if (gate->is_edge()) return value = editor_.constant(first_of_its_kind_.at(net.id) == edge);
  if (gate->kind == "$mux2") {
    if (const std::optional<bool> level = editor_.level(assuming(gate->inputs.at(0), edge)))
      return value = assuming(gate->inputs.at(*level ? 2 : 1), edge);
  }
  std::vector<Net> inputs;
  inputs.reserve(gate->inputs.size());
  for (const Net input : gate->inputs) inputs.push_back(assuming(input, edge));
  return value = editor_.repeat(*gate, std::move(inputs));
}

}  // namespace gamechip::hdl::vhdl
