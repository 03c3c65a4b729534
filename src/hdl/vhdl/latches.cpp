#include "hdl/vhdl/latches.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>

namespace gamechip::hdl::vhdl {
namespace {

struct Bit {
  Net net;
  std::size_t index = 0;
};

/// The bits that a gate may pass on, unchanged, to a bit of its output.
std::vector<Bit> sources_of(const Gate& gate, std::size_t index) {
  std::vector<Bit> sources;
  if (gate.is_signal() || gate.kind.starts_with("$dyn_insert") || gate.kind.ends_with("trunc") ||
      gate.kind.ends_with("extend")) {
    sources.push_back({gate.inputs.at(0), index});
  } else if (gate.kind == "$extract") {
    sources.push_back({gate.inputs.at(0), index + gate.parameters.at(0)});
  } else if (gate.kind == "$mux2" || gate.kind == "$mux4" || gate.kind == "$pmux") {
    for (const Net choice : std::span(gate.inputs).subspan(1)) sources.push_back({choice, index});
  } else if (gate.kind.starts_with("$concat")) {
    auto part = gate.inputs.rbegin();
    for (; part != gate.inputs.rend() && index >= part->width; ++part) index -= part->width;
    if (part != gate.inputs.rend()) sources.push_back({*part, index});
  }
  return sources;
}

Problem latch(const Place& place, std::string_view subject) {
  return {"latch", place,
          fmt::format("{} is not assigned on every path, so it needs a latch to keep its value",
                      subject),
          "give it a default at the top of the process, or add the missing `else`; to remember a "
          "value, assign it under `if rising_edge(clk)`"};
}

/// A latch gate that drives the net, or a part of it, with no named signal in between.
const Gate* latch_gate_behind(const Module& module, Net net) {
  const Gate* gate = module.driver(net);
  if (gate == nullptr || gate->kind == "$dlatch") return gate;
  if (!gate->kind.starts_with("$concat")) return nullptr;
  for (const Net part : gate->inputs)
    if (const Gate* found = latch_gate_behind(module, part)) return found;
  return nullptr;
}

/// A depth-first search, with a stack of its own since a path can be as long as the design.
class LatchFinder {
 public:
  explicit LatchFinder(const Module& module) : module_(module) {}

  Problems find() {
    for (const Gate& gate : module_.gates)
      if (gate.kind == "$mux2" || gate.kind == "$pmux" || gate.kind.starts_with("$dyn_insert"))
        for (std::size_t index = 0; index < gate.width(); ++index) search({gate.outputs[0], index});
    for (const Module::Port& port : module_.outputs) check_for_latch_gate(port.net, port.name);
    for (const Gate& gate : module_.gates)
      if (gate.is_signal() && !gate.name.empty())
        check_for_latch_gate(gate.inputs.at(0), gate.name);
    return {latches_.begin(), latches_.end()};
  }

 private:
  enum class State : std::uint8_t { kNew, kOnPath, kDone };

  struct Step {
    Bit bit;
    const Gate* gate;
    std::vector<Bit> untried;
  };

  State& state(Bit bit) {
    return states_.try_emplace(bit.net.id, bit.net.width).first->second.at(bit.index);
  }

  void search(Bit start) {
    visit(start);
    while (!path_.empty()) {
      Step& step = path_.back();
      if (step.untried.empty()) {
        state(step.bit) = State::kDone;
        path_.pop_back();
        continue;
      }
      const Bit next = step.untried.back();
      step.untried.pop_back();
      visit(next);
    }
  }

  void visit(Bit bit) {
    const Gate* gate = module_.driver(bit.net);
    if (gate == nullptr || bit.index >= bit.net.width || state(bit) == State::kDone) return;
    if (state(bit) == State::kOnPath) return report(bit);
    state(bit) = State::kOnPath;
    path_.push_back({bit, gate, sources_of(*gate, bit.index)});
  }

  /// The loop is the end of the path, from `first` on.
  void report(Bit first) {
    std::string name = "a signal";
    Place place;
    for (auto step = path_.rbegin();; ++step) {
      const auto port = std::ranges::find(module_.outputs, step->bit.net.id,
                                          [](const Module::Port& output) { return output.net.id; });
      if (port != module_.outputs.end()) name = fmt::format("`{}`", port->name);
      if (!step->gate->name.empty()) name = fmt::format("`{}`", step->gate->name);
      if (step->gate->kind.find("mux") != std::string::npos || place.line == 0)
        place = step->gate->place.line > 0 ? step->gate->place : place;
      if (step->bit.net.id == first.net.id && step->bit.index == first.index) break;
    }
    add(place, name);
  }

  void check_for_latch_gate(Net net, std::string_view name) {
    if (const Gate* gate = latch_gate_behind(module_, net))
      add(gate->place, fmt::format("`{}`", name));
  }

  void add(const Place& place, const std::string& subject) {
    if (named_.insert(subject).second)
      latches_.insert(latch(place.line > 0 ? place : module_.place, subject));
  }

  const Module& module_;
  std::unordered_map<std::uint32_t, std::vector<State>> states_;
  std::vector<Step> path_;
  std::set<std::string> named_;
  std::set<Problem> latches_;
};

}  // namespace

Problems find_latches(const Module& module) { return LatchFinder(module).find(); }

}  // namespace gamechip::hdl::vhdl
