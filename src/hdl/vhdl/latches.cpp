#include "hdl/vhdl/latches.hpp"

#include <fmt/core.h>

#include <set>

namespace gamechip::hdl::vhdl {
namespace {

/// A latch gate that drives the net, or a part of it, with no named signal in between.
const Gate* latch_behind(const Module& module, Net net) {
  const Gate* gate = module.driver(net);
  if (gate == nullptr || gate->kind == "$dlatch") return gate;
  if (!gate->is_concatenation() && gate->kind != "$xor") return nullptr;
  for (const Net part : gate->inputs)
    if (const Gate* found = latch_behind(module, part)) return found;
  return nullptr;
}

}  // namespace

Problems find_latches(const Module& module) {
  std::set<Problem> latches;
  const auto check = [&](Net net, std::string_view name) {
    const Gate* latch = latch_behind(module, net);
    if (latch == nullptr) return;
    latches.insert(
        {"latch", latch->place.line > 0 ? latch->place : module.place,
         fmt::format("`{}` is not assigned on every path, so it needs a latch to keep its value",
                     name),
         "give it a default at the top of the process, or add the missing `else`; to remember a "
         "value, assign it under `if rising_edge(clk)`"});
  };
  for (const Module::Port& port : module.outputs)
    if (const Gate* signal = module.driver(port.net)) check(signal->inputs.at(0), port.name);
  for (const Gate& gate : module.gates)
    if (gate.is_signal() && !gate.name.empty()) check(gate.inputs.at(0), gate.name);
  return {latches.begin(), latches.end()};
}

}  // namespace gamechip::hdl::vhdl
