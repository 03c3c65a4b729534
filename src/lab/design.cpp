#include "lab/design.hpp"

#include <algorithm>

#include "games/player.hpp"
#include "hdl/elaboration.hpp"
#include "hdl/native/confined_circuit.hpp"
#include "hdl/netlist/faults.hpp"
#include "hdl/netlist/fingerprint.hpp"
#include "hdl/netlist/graph.hpp"
#include "hdl/synthesis.hpp"
#include "lab/choice.hpp"
#include "lab/ports.hpp"

namespace gamechip::lab {
namespace {

std::vector<Register> registers_of(const hdl::Netlist& live) {
  std::vector<const hdl::Place*> places(live.bit_count);
  for (const hdl::Netlist::FlipFlop& flip_flop : live.flip_flops)
    places[flip_flop.q] = &flip_flop.place;
  std::vector<Register> registers;
  for (const hdl::Netlist::Wire& wire : live.wires) {
    const auto bit =
        std::ranges::find_if(wire.bits, [&](hdl::Bit q) { return places[q] != nullptr; });
    if (wire.is_register && bit != wire.bits.end()) registers.push_back({wire.name, *places[*bit]});
  }
  for (const hdl::Netlist::Memory& memory : live.memories) {
    if (memory.writes.empty() || memory.name.empty() || memory.size > hdl::kMostWordsShown)
      continue;
    for (std::size_t word = 0; word < memory.size; ++word) {
      registers.push_back({hdl::word_name(memory, word), memory.writes.front().place});
    }
  }
  return registers;
}

/// Collects a design's problems, in the order of its lines.
class ProblemList {
 public:
  explicit ProblemList(hdl::Place top) : top_(std::move(top)) {}

  void add(const hdl::Problems& more) {
    for (hdl::Problem problem : more) {
      if (problem.place.file.empty()) problem.place = top_;
      // An error takes the place of a warning that begins with its words, and a problem that of its
      // twin.
      std::erase_if(problems_, [&](const hdl::Problem& earlier) {
        return earlier.place == problem.place && earlier.message.starts_with(problem.message);
      });
      problems_.push_back(std::move(problem));
    }
    std::ranges::stable_sort(problems_, {}, &hdl::Problem::place);
  }

  bool has(std::string_view kind) const {
    return std::ranges::count(problems_, kind, &hdl::Problem::kind) > 0;
  }
  const hdl::Problems& all() const { return problems_; }

  /// Throws unless they are all warnings.
  const hdl::Problems& warnings() const {
    if (hdl::has_errors(problems_)) throw hdl::DesignError(problems_);
    return problems_;
  }

 private:
  hdl::Place top_;
  hdl::Problems problems_;
};

/// Returns the live part, in order if it is sound.
hdl::Netlist check_netlist(hdl::Netlist& netlist, const PlayerSocket& socket,
                           ProblemList& problems) {
  const hdl::Problems strange = drop_strange_ports(netlist, socket);
  problems.add(strange);
  hdl::Netlist live = hdl::live_part(netlist);
  hdl::Problems faults = hdl::logic_faults(live);
  if (faults.empty()) problems.add(hdl::outer_loop(live, socket.probes, socket.answers));

  std::vector<std::string> optional;
  for (const SocketPort& port : socket.ports) {
    if (port.optional) optional.push_back(port.name);
  }
  std::ranges::move(hdl::undriven_signals(live, optional, problems.all()),
                    std::back_inserter(faults));
  // A clock or a reset under another name is one mistake, and has been reported.
  const bool lacks_clock = netlist.port("clk") == nullptr && problems.has("port");
  if (hdl::has_errors(strange) || lacks_clock) {
    std::erase_if(faults, [](const hdl::Problem& fault) {
      return fault.kind == "clock" || !fault.is_error();
    });
  }
  problems.add(faults);
  return live;
}

/// Returns what `work` does. Those of its problems that name no file are placed at the top module.
template <class Work>
auto blaming(const hdl::Place& top, Work work) try {
  return work();
} catch (const hdl::DesignError& error) {
  ProblemList problems(top);
  problems.add(error.problems());
  throw hdl::DesignError(problems.all());
}

hdl::ConfinedProcess::Terms terms_for_players(bool must_confine) {
  return {
      .must_confine = must_confine,
      .crash = std::make_exception_ptr(Forfeit("its simulation crashed, or stopped answering"))};
}

}  // namespace

Design import_design(const hdl::Sources& sources, const ImportOptions& options) {
  if (options.machine != nullptr && options.machine->socket() == nullptr) {
    throw InputError("{} takes no player circuits", options.machine->name());
  }
  const Choice top = choose_top(sources, options);
  const PlayerSocket& socket = *top.machine->socket();
  hdl::Elaboration made =
      blaming(top.unit.place, [&] { return hdl::elaborate(sources, top.unit, options.runner); });

  ProblemList problems(top.unit.place);
  problems.add(top.warnings);
  problems.add(made.problems);
  problems.add(port_faults(made.netlist, top.unit, socket));
  hdl::Netlist whole = std::move(made.netlist);
  const hdl::Netlist live = check_netlist(whole, socket, problems);

  Design design{.machine = top.machine,
                .top = top.unit.name,
                .place = top.unit.place,
                .files = std::move(made.files),
                .registers = registers_of(live),
                .warnings = problems.warnings(),
                .fingerprint = hdl::fingerprint_of(live),
                .runner = options.runner};
  for (const SocketPort& port : socket.ports) {
    if (live.port(port.name) != nullptr) design.ports.push_back(port.name);
  }
  // Signals that no output depends on are there to be looked at, unless they hold a fault.
  hdl::drop_unread_latches(whole);
  const bool is_sound = hdl::logic_faults(whole).empty();
  design.netlist = is_sound ? std::make_shared<hdl::Netlist>(std::move(whole))
                            : std::make_shared<hdl::Netlist>(live);
  return design;
}

CompiledDesign::CompiledDesign(const Design& design)
    : program_(std::make_shared<hdl::Program>(hdl::build_program(*design.netlist, design.runner))),
      must_confine_(design.runner.sandbox == hdl::Sandbox::kRequired) {}

std::unique_ptr<sim::Circuit> CompiledDesign::operator()() const {
  return std::make_unique<hdl::ConfinedCircuit>(program_, terms_for_players(must_confine_));
}

CircuitMaker CompiledDesign::start_process() const {
  auto host =
      std::make_shared<hdl::CircuitHost>(program_, terms_for_players(must_confine_), lanes());
  return [host] { return std::make_unique<hdl::ConfinedCircuit>(host); };
}

std::size_t CompiledDesign::lanes() const { return hdl::CircuitHost::useful_lanes(*program_); }

std::optional<hdl::Size> measure(const Design& design, hdl::Problems& warnings) try {
  return hdl::measure(*design.netlist, design.runner);
} catch (const hdl::DesignError& error) {
  warnings.push_back({"limit", design.place,
                      "its size could not be counted: " + error.problems().front().message,
                      "look for wide multipliers and dividers, and read a large table on a clock "
                      "edge, so that it fits a block RAM",
                      hdl::Problem::Severity::kWarning});
  return std::nullopt;
}

std::string to_verilog(const Design& design, const std::string& module) {
  return blaming(design.place,
                 [&] { return hdl::to_verilog(*design.netlist, module, design.runner); });
}

}  // namespace gamechip::lab
