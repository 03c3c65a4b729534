#include "hdl/differential/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/differential/stimulus.hpp"
#include "hdl/elaboration.hpp"
#include "hdl/native/confined_circuit.hpp"
#include "hdl/netlist/faults.hpp"
#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl::differential {
namespace {

using Direction = sim::Net::Direction;

Netlist netlist_of(const Design& design, const JobRunner& runner) {
  Elaboration made = elaborate(design.sources, design.top, runner, design.limits);
  if (has_errors(made.problems)) throw DesignError(made.problems);
  return std::move(made.netlist);
}

/// Our simulator's clock is the input `clk`. If there is none, this gives that name to an input
/// that clocks something. Returns the clock's name in the source, which is empty if there is none.
std::string rename_clock(Netlist& netlist) {
  if (netlist.port("clk") != nullptr) return "clk";
  Bits clocks;
  for (const Netlist::FlipFlop& flip_flop : netlist.flip_flops) {
    clocks.push_back(flip_flop.clock.bit);
  }
  for (const Netlist::Memory& memory : netlist.memories) {
    for (const Netlist::Memory::Write& write : memory.writes) clocks.push_back(write.clock.bit);
  }
  for (Netlist::Wire& wire : netlist.wires) {
    if (wire.direction != Direction::kInput || wire.bits.size() != 1) continue;
    if (std::ranges::count(clocks, wire.bits.front()) > 0) return std::exchange(wire.name, "clk");
  }
  return "";
}

Ports ports_of(const Layout& layout, std::string clock) {
  Ports ports{.clock = std::move(clock)};
  std::vector<Port> top_signals;
  for (const Layout::Net& net : layout.nets) {
    const Port port{net.name, net.width};
    if (net.direction == Direction::kOutput) {
      ports.outputs.push_back(port);
    } else if (net.direction == Direction::kInput) {
      if (net.name != "clk") ports.inputs.push_back(port);
    } else if (net.name.find_first_of(".$") == std::string::npos && net.name != "clk") {
      top_signals.push_back(port);
    }
  }
  if (ports.outputs.empty()) ports.outputs = std::move(top_signals);
  return ports;
}

/// Each port's bits as signals of their own, with the highest first.
std::vector<std::vector<sim::Signal>> signals_of(const sim::Circuit& circuit,
                                                 std::span<const Port> ports) {
  std::vector<std::vector<sim::Signal>> signals;
  for (const Port& port : ports) {
    std::vector<sim::Signal>& bits = signals.emplace_back();
    for (int bit = port.width - 1; bit >= 0; --bit) {
      bits.push_back(circuit.signal(fmt::format("{0}[{1}:{1}]", port.name, bit)));
    }
  }
  return signals;
}

Trace run_ours(Program program, const Ports& ports, const Stimulus& stimulus) {
  ConfinedCircuit circuit(std::make_shared<const Program>(std::move(program)), {});
  const auto inputs = signals_of(circuit, ports.inputs);
  const auto outputs = signals_of(circuit, ports.outputs);
  Trace trace;
  const auto sample = [&] {
    Values& values = trace.emplace_back(outputs.size());
    for (std::size_t port = 0; port < outputs.size(); ++port) {
      for (const sim::Signal& bit : outputs[port]) values[port] += bit.high() ? '1' : '0';
    }
  };
  for (const Values& values : stimulus) {
    for (std::size_t port = 0; port < inputs.size(); ++port) {
      for (std::size_t bit = 0; bit < inputs[port].size(); ++bit) {
        inputs[port][bit].set(values[port][bit] == '1');
      }
    }
    circuit.settle();
    sample();
    circuit.clock();
    sample();
  }
  return trace;
}

bool is_known(char digit) { return digit == '0' || digit == '1'; }

bool agrees(std::string_view expected, std::string_view found) {
  return std::ranges::equal(
      expected, found, [](char wanted, char got) { return wanted == got || !is_known(wanted); });
}

Comparison compare_traces(Reference reference, std::span<const Port> outputs, const Trace& expected,
                          const Trace& found) {
  Comparison result{.reference = reference};
  for (std::size_t port = 0; port < outputs.size(); ++port) {
    const auto& [name, width] = outputs[port];
    std::size_t known = 0;
    for (const Values& values : expected) known += std::ranges::count_if(values[port], is_known);
    result.known_bits += known;
    result.least_known_share =
        std::min(result.least_known_share,
                 static_cast<double>(known) / static_cast<double>(expected.size() * width));

    for (std::size_t sample = 0; sample < expected.size(); ++sample) {
      if (agrees(expected[sample][port], found[sample][port])) continue;
      result.verdict = Verdict::kDifferent;
      result.details +=
          fmt::format("{} the edge of clock {}, `{}` is {} in {}, but {} in ours\n",
                      sample % 2 == 0 ? "before" : "after", sample / 2, name,
                      expected[sample][port], name_of(reference), found[sample][port]);
      break;
    }
  }
  return result;
}

Comparison refusal(Verdict verdict, const Problems& problems) {
  const Problem& first = *std::ranges::find_if(problems, &Problem::is_error);
  return {.verdict = verdict, .problem = first, .details = first.describe() + '\n'};
}

}  // namespace

Comparison compare(const Design& design, const ComparisonOptions& options) try {
  const JobRunner runner{.cache = {}};
  Netlist netlist = netlist_of(design, runner);
  std::string clock = rename_clock(netlist);
  if (std::ranges::count(netlist.wires, Direction::kOutput, &Netlist::Wire::direction) > 0) {
    netlist = live_part(netlist);
  }
  if (const Problems faults = logic_faults(netlist); !faults.empty()) {
    return refusal(Verdict::kUnplayable, faults);
  }

  Program program = build_program(netlist, runner);
  const Ports ports = ports_of(program.layout, std::move(clock));
  const Stimulus stimulus = make_stimulus(ports.inputs, options.clocks, options.seed);
  const Trace found = run_ours(std::move(program), ports, stimulus);

  const Design standard{design.standard_form.empty() ? design.sources : design.standard_form,
                        design.top};
  std::string reasons;
  for (const Reference reference : options.references) {
    try {
      const Trace expected = run_reference(reference, standard, ports, stimulus);
      return compare_traces(reference, ports.outputs, expected, found);
    } catch (const NoReference& reason) {
      reasons += fmt::format("{}: {}\n", name_of(reference), reason.what());
    }
  }
  return {.verdict = Verdict::kNoReference, .details = reasons};
} catch (const DesignError& error) {
  return refusal(Verdict::kRefused, error.problems());
}

}  // namespace gamechip::hdl::differential
