#include "project/top_choice.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "project/words.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

using Names = std::set<std::string>;  // In lower case, so that a slip of case is reported later.

Names ports_of(const hdl::Unit& unit) {
  Names ports;
  for (const std::string& port : unit.inputs) ports.insert(to_lower(port));
  for (const std::string& port : unit.outputs) ports.insert(to_lower(port));
  return ports;
}

/// Pin files that are used together.
struct PinSet {
  std::vector<const PinSource*> files;
  Names ports;

  void add(const PinSource& file) {
    files.push_back(&file);
    for (const boards::Assignment& each : file.pins.assignments) ports.insert(to_lower(each.port));
  }

  Names among(const Names& wanted) const {
    Names common;
    std::ranges::copy_if(wanted, std::inserter(common, common.end()),
                         [&](const std::string& port) { return ports.contains(port); });
    return common;
  }

  /// Where it puts these ports.
  std::set<std::pair<std::string, std::string>> balls_of(const Names& wanted) const {
    std::set<std::pair<std::string, std::string>> balls;
    for (const PinSource* file : files) {
      for (const boards::Assignment& each : file->pins.assignments) {
        if (wanted.contains(to_lower(each.port))) balls.emplace(to_lower(each.name()), each.ball);
      }
    }
    return balls;
  }
};

struct Pairing {
  Library::Definition top;
  const PinSet* pins = nullptr;
  std::size_t placed = 0;
  std::size_t unplaced = 0;
  bool is_root = false;

  /// Greater is better.
  auto fit() const {
    const std::size_t apart =
        pins->files.empty() ? 0 : distance(*top.source->file, pins->files.front()->file);
    // With no pin to go by, having fewer ports is no merit.
    return std::tuple(placed, is_root, placed > 0 ? -static_cast<std::int64_t>(unplaced) : 0,
                      top.source->is_listed, -static_cast<std::int64_t>(apart));
  }
};

std::vector<PinSet> sets_of(const std::vector<PinSource>& files, bool takes_all) {
  std::vector<PinSet> sets(1);
  for (const PinSource& file : files) (takes_all ? sets.front() : sets.emplace_back()).add(file);
  return sets;
}

void refuse_ties(const Pairing& best, const std::vector<Pairing>& pairings) {
  const Names ports = ports_of(*best.top.unit);
  const auto balls = best.pins->balls_of(ports);
  Names tops;
  Names files;
  for (const Pairing& other : pairings) {
    if (other.fit() != best.fit()) continue;
    tops.insert(backquoted(other.top.unit->name));
    if (other.top.unit == best.top.unit && best.placed > 0 &&
        (other.pins == best.pins || other.pins->balls_of(ports) != balls))
      files.insert(other.pins->files.front()->file.name);
  }
  if (tops.size() > 1) {
    throw hdl::DesignError(hdl::Problem{
        "top", {}, "the top module could be " + some_of(tops, "or"), "name it with --top"});
  }
  if (files.size() > 1) {
    throw hdl::DesignError(hdl::Problem{"pins",
                                        {},
                                        "the pin file could be " + some_of(files, "or"),
                                        "name it with --pins, or the board with --board"});
  }
}

/// Some projects keep the pins of each device in a file of their own.
PinSet with_companions(const Pairing& best, const std::vector<PinSet>& sets) {
  const Names ports = ports_of(*best.top.unit);
  PinSet all = *best.pins;
  for (const PinSet& other : sets) {
    const Names offered = other.among(ports);
    if (!offered.empty() && all.among(offered).empty() &&
        other.files.front()->pins.format == all.files.front()->pins.format)
      all.add(*other.files.front());
  }
  return all;
}

}  // namespace

bool fits_a_top(const Library& library, const PinSource& file) {
  PinSet pins;
  pins.add(file);
  return std::ranges::any_of(library.modules(), [&](Library::Definition module) {
    const Names ports = ports_of(*module.unit);
    return !ports.empty() && 4 * pins.among(ports).size() >= 3 * ports.size() &&
           !library.is_instantiated(*module.unit);
  });
}

TopChoice choose_top(const Library& library, const std::vector<Library::Definition>& tops,
                     const std::vector<PinSource>& pin_files, bool takes_all) {
  const std::vector<PinSet> sets = sets_of(pin_files, takes_all);
  std::vector<Pairing> pairings;
  for (const Library::Definition top : tops) {
    const Names ports = ports_of(*top.unit);
    for (const PinSet& set : sets) {
      const std::size_t placed = set.among(ports).size();
      if (placed > 0 || &set == &sets.front()) {
        pairings.push_back({top, &set, placed, ports.size() - placed,
                            !ports.empty() && !library.is_instantiated(*top.unit)});
      }
    }
  }
  const Pairing& best = *std::ranges::max_element(pairings, {}, &Pairing::fit);
  refuse_ties(best, pairings);

  Names others;
  for (const Pairing& other : pairings) {
    if (other.is_root && other.unplaced == 0 && other.top.unit->name != best.top.unit->name)
      others.insert(backquoted(other.top.unit->name));
  }
  return {best.top, with_companions(best, sets).files, others};
}

}  // namespace gamechip::project
