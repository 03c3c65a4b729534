// Small designs for the tests of the front end.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "hdl/elaboration.hpp"
#include "hdl/native/confined_circuit.hpp"
#include "hdl/netlist/faults.hpp"
#include "hdl/netlist/graph.hpp"

namespace gamechip::hdl::test {

/// The module `m` around a body, which starts on line 2.
inline std::string module_around(const std::string& body) {
  return "module m(input clk, rst, input [3:0] a, b, output reg [3:0] y);\n" + body +
         "\nendmodule\n";
}

/// The first file's last module, with no cache.
inline Elaboration elaborate_first(const Sources& sources) {
  return elaborate(sources, units_in(sources.front()).back(), {.cache = {}});
}

/// A line for each problem, as "kind file:line: error: message".
inline std::vector<std::string> problem_lines(const Problems& problems) {
  std::vector<std::string> lines;
  for (Problem problem : problems) {
    problem.fix.clear();
    lines.push_back(problem.kind + ' ' + problem.describe());
  }
  return lines;
}

inline Problems problems_of(const Sources& sources) try {
  Elaboration made = elaborate_first(sources);
  Netlist live = live_part(made.netlist);
  std::ranges::move(logic_faults(live), std::back_inserter(made.problems));
  return made.problems;
} catch (const DesignError& error) {
  return error.problems();
}

/// A design that is running.
class Running {
 public:
  explicit Running(const Sources& sources) : Running(elaborate_first(sources)) {}
  explicit Running(const std::string& body) : Running(Sources{{"m.v", module_around(body)}}) {}

  const std::vector<std::string>& warnings() const { return warnings_; }
  bool has(const std::string& net) const { return circuit_->nets().contains(net); }
  std::uint64_t operator[](const std::string& net) const { return circuit_->signal(net).read(); }

  Running& set(const std::string& input, std::uint64_t value) {
    circuit_->signal(input).write(value);
    circuit_->settle();
    return *this;
  }
  Running& clock() {
    circuit_->clock();
    return *this;
  }

 private:
  explicit Running(Elaboration made) : warnings_(problem_lines(made.problems)) {
    drop_unread_latches(made.netlist);
    if (const Problems faults = logic_faults(made.netlist); !faults.empty())
      throw DesignError(faults);
    circuit_ = std::make_unique<ConfinedCircuit>(
        std::make_shared<Program>(build_program(made.netlist, {.cache = {}})),
        ConfinedCircuit::Terms{});
  }

  std::vector<std::string> warnings_;
  std::unique_ptr<sim::Circuit> circuit_;
};

}  // namespace gamechip::hdl::test
