#include "hdl/netlist/drivers.hpp"

#include <algorithm>
#include <set>

#include "hdl/netlist/faults.hpp"

namespace gamechip::hdl {
namespace {

constexpr int kLongestChain = 1000;  // Buffers can go round in a ring.

class DriverSurvey {
 public:
  explicit DriverSurvey(Module& module) : module_(module), drivers_(module.bit_count) {
    for (Module::Cell& cell : module.cells) {
      const Bits& outputs = cell.bits(cell.output());
      const bool is_constant_buffer =
          cell.type == "$buf" && std::ranges::all_of(cell.bits("A"), is_constant);
      for (std::size_t i = 0; i < outputs.size(); ++i) {
        const Driver driver{&cell, i};
        if (is_constant(outputs[i])) continue;
        if (is_constant_buffer && driver.source() == kUnknown) {
          cut(driver);
        } else {
          drivers_[outputs[i]].push_back(driver);
        }
      }
    }
  }

  Problems resolve_conflicts() {
    const std::vector<bool> live = find_live_bits();
    Problems problems;
    // Of wires that share bits, an input comes first.
    for (const bool is_input : {true, false}) {
      for (Module::Wire& wire : module_.wires) {
        if ((wire.direction == sim::Net::Direction::kInput) == is_input)
          resolve(wire, live, problems);
      }
    }
    find_rings(live, problems);
    return problems;
  }

  Problems reverse_driven_inputs() {
    const std::vector<bool> is_outside = top_inputs();
    Problems warnings;
    for (const Module::Wire& wire : module_.wires) {
      if (!wire.is_inner_input) continue;
      const auto reverse = [&](Bit bit) { return reverse_input(bit, is_outside); };
      if (std::ranges::count_if(wire.bits, reverse) == 0 || warnings.size() == kMostFaults)
        continue;
      warnings.push_back(
          {"portability", wire.place,
           fmt::format(
               "`{}` is an input, but only its own module drives it, so it is taken as an output",
               wire.name),
           "declare it as an `output`", Problem::Severity::kWarning});
    }
    return warnings;
  }

 private:
  struct Driver {
    Module::Cell* cell = nullptr;
    std::size_t index = 0;  ///< Among the cell's outputs.

    /// What a buffer copies.
    Bit source() const { return cell->bits("A").at(index); }
  };

  static void redirect(const Driver& driver, Bit bit) {
    driver.cell->pins[std::string(driver.cell->output())][driver.index] = bit;
  }

  /// The cell then drives a bit that nothing reads.
  void cut(const Driver& driver) { redirect(driver, module_.bit_count++); }

  std::vector<bool> top_inputs() const {
    std::vector<bool> is_input(drivers_.size());
    for (const Module::Wire& wire : module_.wires) {
      if (wire.direction != sim::Net::Direction::kInput && !wire.is_inout) continue;
      for (const Bit bit : wire.bits) is_input[bit] = true;
    }
    return is_input;
  }

  /// The bit from which a chain of buffers brings a driver's value; a constant if it has logic.
  Bit undriven_source(Driver driver) const {
    for (int step = 0; step < kLongestChain && driver.cell->type == "$buf"; ++step) {
      const std::vector<Driver>& before = drivers_[driver.source()];
      if (before.empty()) return driver.source();
      if (before.size() > 1) break;
      driver = before.front();
    }
    return kZero;
  }

  /// If the port brings nothing, the bit's other driver moves to the far end of the port's wire.
  bool reverse_input(Bit bit, const std::vector<bool>& is_outside) {
    std::vector<Driver>& both = drivers_[bit];
    if (both.size() != 2) return false;
    if (is_constant(undriven_source(both[0]))) std::swap(both[0], both[1]);
    const Bit far_end = undriven_source(both[0]);
    if (is_constant(far_end) || is_outside[far_end] || !is_constant(undriven_source(both[1])))
      return false;
    redirect(both[1], far_end);
    drivers_[far_end].push_back(both[1]);
    both.pop_back();
    return true;
  }

  std::vector<bool> find_live_bits() const {
    std::vector<bool> live(drivers_.size());
    std::set<const Module::Cell*> seen;
    Bits pending;
    for (const Module::Wire& wire : module_.wires) {
      if (wire.direction == sim::Net::Direction::kOutput)
        std::ranges::copy(wire.bits, back_inserter(pending));
    }
    while (!pending.empty()) {
      const Bit bit = pending.back();
      pending.pop_back();
      if (bit >= live.size() || live[bit]) continue;
      live[bit] = true;
      for (const Driver& driver : drivers_[bit]) {
        if (driver.cell->type == "$buf") {
          pending.push_back(driver.source());
        } else if (seen.insert(driver.cell).second) {
          for (const auto& [pin, bits] : driver.cell->pins) {
            if (pin != driver.cell->output()) std::ranges::copy(bits, back_inserter(pending));
          }
        }
      }
    }
    return live;
  }

  /// Two blocks may share a loop's counter, so long as nothing reads what they leave in it.
  void resolve(Module::Wire& wire, const std::vector<bool>& live, Problems& problems) {
    const bool is_input = wire.direction == sim::Net::Direction::kInput;
    const std::size_t allowed = is_input ? 0 : 1;
    bool is_reported = wire.is_inout;
    for (const Bit bit : wire.bits) {
      if (drivers_[bit].size() <= allowed) continue;
      if (!live[bit] && !is_input && !wire.is_inner_input) {
        wire.name.clear();
      } else if (!std::exchange(is_reported, true)) {
        problems.push_back(conflict(wire, bit));
      }
      for (; drivers_[bit].size() > allowed; drivers_[bit].pop_back()) cut(drivers_[bit].back());
    }
  }

  /// Yosys would optimise a loop of buffers and inverters away, and leave a constant.
  void find_rings(const std::vector<bool>& live, Problems& problems) {
    std::vector<Bit> reached_from(drivers_.size(), kZero);
    for (Module::Wire& wire : module_.wires) {
      if (wire.name.empty()) continue;
      const auto start = std::ranges::find_if(
          wire.bits, [&](Bit bit) { return leads_into_ring(bit, reached_from); });
      if (start == wire.bits.end()) continue;
      const Place place = place_of(drivers_[*start].front());
      if (live[*start]) {
        problems.push_back(
            loop_through(place.line > 0 ? place : wire.place, fmt::format("`{}`", wire.name)));
      } else {
        wire.name.clear();
      }
    }
  }

  /// `reached_from` has, for each bit, the start of the walk that has passed it.
  bool leads_into_ring(Bit start, std::vector<Bit>& reached_from) const {
    if (is_constant(start) || reached_from[start] != kZero) return false;
    Bit bit = start;
    while (reached_from[bit] == kZero && !drivers_[bit].empty()) {
      const Driver& driver = drivers_[bit].front();
      const Module::Cell& cell = *driver.cell;
      if ((cell.type != "$buf" && cell.type != "$not" && cell.type != "$logic_not") ||
          cell.bits("A").size() != cell.bits(cell.output()).size())
        return false;
      reached_from[bit] = start;
      bit = driver.source();
    }
    return reached_from[bit] == start;
  }

  /// Buffers have no place, so this is that of the logic behind them.
  Place place_of(Driver driver) const {
    for (int step = 0; step < kLongestChain && driver.cell->type == "$buf"; ++step) {
      if (drivers_[driver.source()].empty()) break;
      driver = drivers_[driver.source()].front();
    }
    return driver.cell->place;
  }

  Problem conflict(const Module::Wire& wire, Bit bit) const {
    std::set<Place> places;
    for (const Driver& driver : drivers_[bit]) {
      if (const Place place = place_of(driver); place.line > 0) places.insert(place);
    }
    const Place place = places.empty() ? wire.place : *places.rbegin();
    const std::string name = wire.name.empty() ? "a signal" : fmt::format("`{}`", wire.name);
    if (wire.direction == sim::Net::Direction::kInput || wire.is_inner_input) {
      return {"drivers", place, fmt::format("{} is an input, but the design drives it too", name),
              "only read an input; give the value that you compute a name of its own"};
    }
    std::string message = fmt::format("{} has several drivers", name);
    if (places.size() > 1) {
      const Place& other = *places.begin();
      message += other.file == place.file
                     ? fmt::format(", here and on line {}", other.line)
                     : fmt::format(", here and at {}:{}", other.file, other.line);
    }
    return {"drivers", place, message,
            "assign it in one block or one statement only, and choose there with `if` or `case`"};
  }

  Module& module_;
  std::vector<std::vector<Driver>> drivers_;  ///< For each bit.
};

}  // namespace

Problems reverse_driven_inputs(Module& module) {
  return DriverSurvey(module).reverse_driven_inputs();
}

Problems settle_drivers(Module& module) {
  Problems problems = DriverSurvey(module).resolve_conflicts();
  for (Module::Wire& wire : module.wires) {
    if (wire.is_local) wire.name.clear();
  }
  return problems;
}

}  // namespace gamechip::hdl
