#include "project/ip/review.hpp"

#include <algorithm>
#include <set>

#include "hdl/netlist/graph.hpp"
#include "project/ip/catalog.hpp"
#include "support/text/text.hpp"

namespace gamechip::project::ip {
namespace {

using Wire = hdl::Netlist::Wire;

constexpr std::string_view kSeeTheList = "docs/projects/vendor-ip.md lists what has a model";

void move_to_origin(hdl::Place& place, const Linkage& linkage) {
  const auto origin = linkage.origins.find(place.file);
  if (origin != linkage.origins.end()) place = origin->second;
}

/// "c" of "a.b.c".
std::string_view last_part(std::string_view path) { return path.substr(path.rfind('.') + 1); }

/// Finds the instance of a model that a wire lies in.
class Scopes {
 public:
  Scopes(const hdl::Netlist& netlist, const Linkage& linkage) {
    // By the model's file in lower case, and the label.
    std::map<std::pair<std::string, std::string>, const Instance*> instances;
    for (const Instance& each : linkage.instances)
      instances.emplace(std::pair(source_of({each.unit}).name, each.label), &each);
    for (const Wire& wire : netlist.wires) {
      if (!is_built_in(wire.place.file)) continue;
      const std::string path = wire.name.substr(0, wire.name.rfind('.'));
      const std::string_view label = last_part(path);
      const auto found =
          instances.find({to_lower(wire.place.file), to_lower(label.substr(0, label.find('[')))});
      if (found != instances.end()) by_path_.emplace(path, found->second);
    }
  }

  /// Null for a wire of the user's.
  const Instance* of(const Wire& wire) const {
    for (std::size_t dot = wire.name.find('.'); dot != std::string::npos;
         dot = wire.name.find('.', dot + 1)) {
      const auto found = by_path_.find(wire.name.substr(0, dot));
      if (found != by_path_.end()) return found->second;
    }
    return nullptr;
  }

 private:
  std::map<std::string, const Instance*> by_path_;
};

/// For each bit, whether it can ever be 1. A bit that nothing drives is 0.
std::vector<bool> active_bits(const hdl::Netlist& netlist) {
  std::vector<bool> is_active(netlist.bit_count);
  is_active[hdl::kOne] = true;
  for (const hdl::Netlist::Cell& cell : netlist.cells) {
    for (const hdl::Bit bit : cell.y) is_active[bit] = true;
  }
  for (const hdl::Netlist::FlipFlop& flip_flop : netlist.flip_flops) is_active[flip_flop.q] = true;
  for (const hdl::Netlist::Pll& pll : netlist.plls) is_active[pll.output] = true;
  for (const Wire& wire : netlist.wires) {
    if (wire.direction != sim::Net::Direction::kInput) continue;
    for (const hdl::Bit bit : wire.bits) is_active[bit] = true;
  }
  return is_active;
}

std::vector<hdl::Harness::Pad> pads_with(const std::set<hdl::Bit>& bits,
                                         const hdl::Netlist& netlist) {
  std::vector<hdl::Harness::Pad> pads;
  for (const Wire& port : netlist.wires) {
    if (port.direction == sim::Net::Direction::kInternal) continue;
    for (std::size_t i = 0; i < port.bits.size(); ++i) {
      if (bits.contains(port.bits[i])) pads.push_back({port.name, i});
    }
  }
  return pads;
}

void place_at_instances(hdl::Netlist& netlist, const std::map<hdl::Bit, hdl::Place>& registers,
                        const Linkage& linkage) {
  for (hdl::Netlist::FlipFlop& flip_flop : netlist.flip_flops) {
    if (const auto cell = registers.find(flip_flop.q); cell != registers.end())
      flip_flop.place = cell->second;
    move_to_origin(flip_flop.place, linkage);
  }
  for (hdl::Netlist::Pll& pll : netlist.plls) move_to_origin(pll.place, linkage);
  for (hdl::Netlist::Cell& cell : netlist.cells) move_to_origin(cell.place, linkage);
  for (hdl::Netlist::Memory& memory : netlist.memories) {
    for (hdl::Netlist::Memory::Write& write : memory.writes) move_to_origin(write.place, linkage);
  }
}

/// An MMCM's spare outputs would run at over 1 GHz.
void drop_spare_clocks(hdl::Netlist& netlist) {
  std::vector<bool> is_used = hdl::live_bits(netlist);
  for (const hdl::Netlist::FlipFlop& each : netlist.flip_flops) is_used[each.clock.bit] = true;
  for (const hdl::Netlist::Pll& pll : netlist.plls) is_used[pll.reference] = true;
  std::erase_if(netlist.plls, [&](const hdl::Netlist::Pll& pll) { return !is_used[pll.output]; });
}

}  // namespace

hdl::Problems in_users_terms(hdl::Problems problems, const Linkage& linkage) {
  std::erase_if(problems, [](const hdl::Problem& problem) {
    return !problem.is_error() && is_built_in(problem.place.file);
  });
  for (hdl::Problem& problem : problems) {
    move_to_origin(problem.place, linkage);
    const std::vector<std::string_view> quoted = split(problem.message, '`');
    const bool is_absent = problem.kind == "missing" || problem.kind == "undeclared";
    if (!is_absent || quoted.size() < 3) continue;
    if (problem.message.starts_with("there is no module") ||
        problem.message.starts_with("no entity"))
      problem.fix = fmt::format(
          "add its source to the project's folder, or {}.xci or .xco if it is a Xilinx core",
          quoted[1]);
    if (!looks_like_primitive(quoted[1])) continue;
    problem.message =
        fmt::format("there is no `{}` in the project, and no model of such a primitive", quoted[1]);
    problem.fix = fmt::format("add its file, if it is yours; {}", kSeeTheList);
  }
  problems.insert(problems.end(), linkage.warnings.begin(), linkage.warnings.end());
  return problems;
}

void review_instances(Design& design, const Linkage& linkage) {
  if (linkage.origins.empty()) return;
  hdl::Netlist& netlist = design.netlist;
  const Scopes scopes(netlist, linkage);
  const std::vector<bool> is_active = active_bits(netlist);
  std::set<hdl::Bit> pulled_up;
  std::map<hdl::Bit, hdl::Place> registers;
  std::vector<Wire> users_wires;
  for (Wire& wire : netlist.wires) {
    const Instance* instance = scopes.of(wire);
    if (instance == nullptr && !is_built_in(wire.place.file)) {
      users_wires.push_back(std::move(wire));
      continue;
    }
    hdl::Place place = instance != nullptr ? instance->place : wire.place;
    move_to_origin(place, linkage);
    constexpr std::string_view kUnmodelled = "unmodelled_";
    const std::string_view name = last_part(wire.name);
    if (name.starts_with(kUnmodelled) && is_active[wire.bits.front()]) {
      design.problems.push_back({"unsupported", place,
                                 fmt::format("this instance uses `{}` in a way that has no model",
                                             name.substr(kUnmodelled.size())),
                                 std::string(kSeeTheList)});
    }
    if (name == "pulled_up") pulled_up.insert(wire.bits.front());
    if (name == "state") registers.emplace(wire.bits.front(), place);
  }
  netlist.wires = std::move(users_wires);
  design.pulled_up = pads_with(pulled_up, netlist);
  place_at_instances(netlist, registers, linkage);
  drop_spare_clocks(netlist);
}

}  // namespace gamechip::project::ip
