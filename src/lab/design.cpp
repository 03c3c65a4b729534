#include "lab/design.hpp"

#include <algorithm>
#include <set>

#include "lab/choice.hpp"
#include "lab/elaboration.hpp"
#include "lab/native/confined_circuit.hpp"
#include "lab/netlist/faults.hpp"
#include "lab/netlist/fingerprint.hpp"
#include "lab/netlist/graph.hpp"
#include "lab/ports.hpp"
#include "lab/verilog/assembly.hpp"
#include "lab/vhdl/translate.hpp"

namespace gamechip::lab {
namespace {

Translation translation_of(const Sources& sources, const Choice& top, const Workshop& workshop) {
  if (top.file->language() != Language::kVhdl) return verilog::assemble(sources, top.unit);
  Sources files{*top.file};
  for (const SourceFile& file : sources) {
    if (&file != top.file && file.language() == Language::kVhdl) files.push_back(file);
  }
  return vhdl::translate(files, top.unit.name, workshop);
}

std::vector<std::string> files_in(const Translation& source, const Choice& top) {
  std::set<std::string> names{top.file->name};
  for (const Place& place : source.origins) names.insert(place.file);
  for (const auto& [name, file] : source.data) names.insert(file.name);
  names.erase("");
  return {names.begin(), names.end()};
}

std::vector<Register> registers_of(const Netlist& live) {
  std::vector<const Place*> places(live.bit_count);
  for (const Netlist::FlipFlop& flip_flop : live.flip_flops) places[flip_flop.q] = &flip_flop.place;
  std::vector<Register> registers;
  for (const Netlist::Wire& wire : live.wires) {
    const auto bit = std::ranges::find_if(wire.bits, [&](Bit q) { return places[q] != nullptr; });
    if (wire.is_register && bit != wire.bits.end()) registers.push_back({wire.name, *places[*bit]});
  }
  for (const Netlist::Memory& memory : live.memories) {
    if (memory.writes.empty() || memory.name.empty() || memory.size > kMostWordsShown) continue;
    for (std::size_t word = 0; word < memory.size; ++word) {
      registers.push_back({word_name(memory, word), memory.writes.front().place});
    }
  }
  return registers;
}

/// Collects a design's problems, in the order of its lines.
class ProblemList {
 public:
  explicit ProblemList(Place top) : top_(std::move(top)) {}

  void add(const Problems& more) {
    for (Problem problem : more) {
      if (problem.place.file.empty()) problem.place = top_;
      // An error takes the place of a warning that begins with its words.
      std::erase_if(problems_, [&](const Problem& earlier) {
        return earlier.place == problem.place && earlier.message.starts_with(problem.message);
      });
      problems_.push_back(std::move(problem));
    }
    std::ranges::stable_sort(problems_, {}, &Problem::place);
  }

  bool has(std::string_view kind) const {
    return std::ranges::count(problems_, kind, &Problem::kind) > 0;
  }
  const Problems& all() const { return problems_; }

  /// Throws unless they are all warnings.
  const Problems& warnings() const {
    if (has_errors(problems_)) throw DesignError(problems_);
    return problems_;
  }

 private:
  Place top_;
  Problems problems_;
};

/// Returns the live part, in order if it is sound.
Netlist check_netlist(Netlist& netlist, const PlayerSocket& socket, ProblemList& problems) {
  const Problems strange = drop_strange_ports(netlist, socket);
  problems.add(strange);
  Netlist live = live_part(netlist);
  Problems faults = logic_faults(live);
  if (faults.empty()) problems.add(outer_loop(live, socket.probes, socket.answers));

  std::vector<std::string> optional;
  for (const SocketPort& port : socket.ports) {
    if (port.optional) optional.push_back(port.name);
  }
  std::ranges::move(undriven_signals(live, optional, problems.all()), std::back_inserter(faults));
  // A clock or a reset under another name is one mistake, and has been reported.
  const bool lacks_clock = netlist.port("clk") == nullptr && problems.has("port");
  if (has_errors(strange) || lacks_clock) {
    std::erase_if(faults,
                  [](const Problem& fault) { return fault.kind == "clock" || !fault.is_error(); });
  }
  problems.add(faults);
  return live;
}

Elaboration elaborate_top(const Translation& source, const Choice& top,
                          const Workshop& workshop) try {
  return elaborate(source, top.unit.name, top.file->language() != Language::kSystemVerilog,
                   workshop);
} catch (const DesignError& error) {
  ProblemList problems(top.unit.place);
  problems.add(error.problems());
  throw DesignError(problems.all());
}

}  // namespace

Design import_design(const Sources& sources, const ImportOptions& options) {
  if (options.machine != nullptr && options.machine->socket() == nullptr) {
    throw InputError("{} takes no player circuits", options.machine->name());
  }
  const Choice top = choose_top(sources, options);
  const PlayerSocket& socket = *top.machine->socket();
  const Translation source = translation_of(sources, top, options.workshop);
  Elaboration made = elaborate_top(source, top, options.workshop);

  ProblemList problems(top.unit.place);
  problems.add(top.warnings);
  problems.add(source.warnings);
  problems.add(made.problems);
  problems.add(port_faults(made.written, top.unit, socket));
  Netlist whole = std::move(made.netlist).value_or(Netlist{});
  const Netlist live = check_netlist(whole, socket, problems);

  Design design{.machine = top.machine,
                .top = top.unit.name,
                .place = top.unit.place,
                .files = files_in(source, top),
                .registers = registers_of(live),
                .warnings = problems.warnings(),
                .fingerprint = fingerprint_of(live),
                .workshop = options.workshop};
  for (const SocketPort& port : socket.ports) {
    if (live.port(port.name) != nullptr) design.ports.push_back(port.name);
  }
  // Signals that no output depends on are there to be looked at, unless they hold a fault.
  drop_unread_latches(whole);
  const bool is_sound = logic_faults(whole).empty();
  design.netlist =
      is_sound ? std::make_shared<Netlist>(std::move(whole)) : std::make_shared<Netlist>(live);
  return design;
}

CircuitMaker compile(const Design& design) {
  const auto program =
      std::make_shared<const Program>(build_program(*design.netlist, design.workshop));
  const ConfinedCircuit::Terms terms{.must_confine = design.workshop.sandbox == Sandbox::kRequired};
  return [program, terms] { return std::make_unique<ConfinedCircuit>(program, terms); };
}

}  // namespace gamechip::lab
