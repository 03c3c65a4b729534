#include "hdl/netlist/drivers.hpp"

#include <algorithm>
#include <set>

namespace gamechip::hdl {
namespace {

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
        is_constant_buffer&& driver.source() == kUnknown ? cut(driver)
                                                         : drivers_[outputs[i]].push_back(driver);
      }
    }
  }

  void remove_latches(const Module::Wire& wire) {
    if (!wire.initial().empty()) return;
    for (const Bit bit : wire.bits) {
      std::erase_if(drivers_[bit], [&](const Driver& driver) {
        const bool is_latch = driver.cell->type == "$dlatch";
        if (is_latch) cut(driver);
        return is_latch;
      });
    }
  }

  void remove_fallbacks() {
    const auto is_promised = [](const Module::Cell& cell) {
      return cell.attributes.contains(kPromisedAttribute);
    };
    if (std::ranges::none_of(module_.cells, is_promised)) return;
    for (Bit bit = kFirstWireBit; bit < drivers_.size(); ++bit) {
      for (const Driver& driver : drivers_[bit]) {
        if (driver.cell->type == "$buf") remove_fallback(bit, driver.source());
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
    return problems;
  }

 private:
  struct Driver {
    Module::Cell* cell = nullptr;
    std::size_t index = 0;  ///< Among the cell's outputs.

    /// What a buffer copies.
    Bit source() const { return cell->bits("A").at(index); }
  };

  /// The cell then drives a bit that nothing reads.
  void cut(const Driver& driver) {
    driver.cell->pins[std::string(driver.cell->output())][driver.index] = module_.bit_count++;
  }

  /// Follows the values that multiplexers choose from, back to where they are `variable` itself.
  void remove_fallback(Bit variable, Bit value) {
    std::set<std::pair<Bit, bool>> seen;
    std::vector<std::pair<Bit, bool>> pending{{value, false}};
    while (!pending.empty()) {
      const auto [bit, after_promise] = pending.back();
      pending.pop_back();
      if (drivers_[bit].empty() || !seen.emplace(bit, after_promise).second) continue;
      const auto [mux, index] = drivers_[bit].front();
      if (mux->type != "$mux" && mux->type != "$pmux" && mux->type != "$bwmux") continue;
      for (const char* pin : {"A", "B"}) {
        const bool is_fallback =
            after_promise || (*pin == 'A' && mux->attributes.contains(kPromisedAttribute));
        Bits& choices = mux->pins[pin];
        for (std::size_t i = index; i < choices.size(); i += mux->bits("Y").size()) {
          if (is_fallback && choices[i] == variable) choices[i] = kUnknown;
          pending.emplace_back(choices[i], is_fallback);
        }
      }
    }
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

  /// Buffers have no place, so this is that of the logic behind them.
  Place place_of(Driver driver) const {
    constexpr int kLongestChain = 1000;  // Buffers can go round in a ring.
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

Problems settle_drivers(Module& module) {
  DriverSurvey survey(module);
  for (const Module::Wire& wire : module.wires) {
    if (wire.is_local) survey.remove_latches(wire);
  }
  survey.remove_fallbacks();
  Problems problems = survey.resolve_conflicts();
  for (Module::Wire& wire : module.wires) {
    if (wire.is_local) wire.name.clear();
  }
  return problems;
}

}  // namespace gamechip::hdl
