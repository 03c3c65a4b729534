#include <algorithm>
#include <set>

#include "hdl/netlist/faults.hpp"
#include "support/text.hpp"

namespace gamechip::hdl {
namespace {

class DriverSurvey {
 public:
  explicit DriverSurvey(const Rtlil& module) : module_(module), live_(module.bit_count) {
    for (const auto& [to, from] : module.connections) drivers_.push_back({to, from});
    for (const Rtlil::Cell& cell : module.cells) {
      for (const Bit bit : cell.bits(cell.output())) drivers_.push_back({bit, kZero, &cell});
    }
    std::ranges::stable_sort(drivers_, {}, &Driver::to);
    find_live_bits();
  }

  Problems faults() const {
    Problems problems;
    for (const Rtlil::Wire& wire : module_.wires) {
      const bool is_input = wire.direction == sim::Net::Direction::kInput;
      // Two blocks may share a loop's counter, so long as nothing reads what they leave in it.
      const bool is_variable = wire.name.empty() || module_.variables.contains(
                                                        wire.name.substr(wire.name.rfind('.') + 1));
      const auto shorted = std::ranges::find_if(wire.bits, [&](Bit bit) {
        return drivers_of(bit).size() > (is_input ? 0 : 1) && (!is_variable || matters(bit));
      });
      if (shorted != wire.bits.end() && !wire.is_inout)
        problems.push_back(conflict(wire, *shorted));
    }
    return problems;
  }

 private:
  struct Driver {
    Bit to = kZero;
    Bit from = kZero;  ///< Unless it is a cell.
    const Rtlil::Cell* cell = nullptr;
  };

  std::span<const Driver> drivers_of(Bit bit) const {
    return {std::ranges::lower_bound(drivers_, bit, {}, &Driver::to),
            std::ranges::upper_bound(drivers_, bit, {}, &Driver::to)};
  }

  void find_live_bits() {
    Bits pending;
    std::set<const Rtlil::Cell*> seen;
    const auto reach = [&](const Rtlil::Cell& cell) {
      if (!seen.insert(&cell).second) return;
      for (const auto& [pin, bits] : cell.pins) {
        if (pin != cell.output())
          std::ranges::remove_copy_if(bits, back_inserter(pending), is_constant);
      }
    };
    for (const Rtlil::Wire& wire : module_.wires) {
      if (wire.direction != sim::Net::Direction::kOutput) continue;
      pending.insert(pending.end(), wire.bits.begin(), wire.bits.end());
    }
    for (const Rtlil::Cell& cell : module_.cells) {
      if (cell.type.starts_with("$memwr")) reach(cell);
    }
    while (!pending.empty()) {
      const Bit bit = pending.back();
      pending.pop_back();
      if (is_constant(bit) || live_[bit]) continue;
      live_[bit] = true;
      for (const Driver& driver : drivers_of(bit)) {
        driver.cell != nullptr ? reach(*driver.cell) : pending.push_back(driver.from);
      }
    }
  }

  /// Follows plain connections back, as far as a cell, a constant or a live bit.
  Driver origin_of(Driver driver, bool stop_if_live) const {
    constexpr int kLongestChain = 1000;  // Connections can go round in a ring.
    for (int step = 0; step < kLongestChain && driver.cell == nullptr; ++step) {
      const std::span<const Driver> earlier = drivers_of(driver.from);
      if (earlier.empty() || (stop_if_live && live_[driver.from])) break;
      driver = earlier.front();
    }
    return driver;
  }

  /// Even a signal that nothing reads shorts its drivers together.
  bool matters(Bit bit) const {
    return live_[bit] || std::ranges::any_of(drivers_of(bit), [&](const Driver& driver) {
             return live_[origin_of(driver, true).from];
           });
  }

  Problem conflict(const Rtlil::Wire& wire, Bit bit) const {
    std::set<Place> places;
    for (const Driver& driver : drivers_of(bit)) {
      const Rtlil::Cell* cell = origin_of(driver, false).cell;
      if (cell != nullptr && cell->place.line > 0) places.insert(cell->place);
    }
    const Place place = places.empty() ? wire.place : *places.rbegin();
    const std::string name = wire.name.empty() ? "a signal" : fmt::format("`{}`", wire.name);
    if (wire.direction == sim::Net::Direction::kInput) {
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

  const Rtlil& module_;
  std::vector<Driver> drivers_;
  std::vector<bool> live_;
};

}  // namespace

Problems driver_faults(const Rtlil& written) { return DriverSurvey(written).faults(); }

}  // namespace gamechip::hdl
