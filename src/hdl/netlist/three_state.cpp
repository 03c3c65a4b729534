#include "hdl/netlist/three_state.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace gamechip::hdl {
namespace {

/// The pins whose values a cell passes on unchanged.
std::vector<const char*> data_pins(const Module::Cell& cell) {
  if (cell.type == "$buf") return {"A"};
  if (cell.type == "$mux" || cell.type == "$pmux" || cell.type == "$bwmux") return {"A", "B"};
  if (cell.type == "$dff" || cell.type == "$dlatch") return {"D"};
  if (cell.type == "$aldff") return {"D", "AD"};
  return {};
}

class ThreeStateResolver {
 public:
  ThreeStateResolver(Module& module, bool x_may_be_z) : module_(module), nets_(module.bit_count) {
    for (const Module::Wire& wire : module.wires) {
      const Bits initial = wire.initial();
      for (std::size_t i = 0; i < wire.bits.size(); ++i) {
        Net& net = nets_[wire.bits[i]];
        if (i < initial.size()) net.initial = initial[i];
        net.is_pad = net.is_pad || wire.direction == sim::Net::Direction::kInput;
      }
    }
    for (Module::Cell& cell : module.cells) survey(cell, x_may_be_z || cell.type == "$buf");
  }

  void resolve() && {
    spread_z();
    for (Bit bit = kFirstWireBit; bit < nets_.size(); ++bit) join_drivers(bit);
    for (const auto& [cell, enables] : enables_) copy_for_enables(*cell, enables);
    for (Module::Wire& wire : module_.wires) split_port(wire);
    std::ranges::move(cells_, std::back_inserter(module_.cells));
    std::ranges::move(wires_, std::back_inserter(module_.wires));
  }

 private:
  struct Output {
    Module::Cell* cell = nullptr;
    std::size_t index = 0;

    auto operator<=>(const Output&) const = default;  // NOLINT(modernize-use-nullptr)
  };

  struct Net {
    std::vector<Output> drivers;
    std::vector<Output> copies;  ///< The outputs to which its value can be passed.
    std::size_t floating_drivers = 0;
    bool is_pad = false;  ///< An input or an `inout`, which always has a level.
    Bit initial = kUnknown;
    Bit enable = kOne;

    bool floats() const { return floating_drivers == drivers.size(); }
  };

  void survey(Module::Cell& cell, bool x_is_z) {
    const std::size_t width = cell.bits(cell.output()).size();
    if (cell.type == "$tribuf") {
      cell.type = "$mux";
      cell.pins = {{"A", Bits(width, kUnknown)},
                   {"B", cell.bits("A")},
                   {"S", cell.bits("EN")},
                   {"Y", cell.bits("Y")}};
      x_is_z = true;
    }
    for (std::size_t i = 0; i < width; ++i)
      nets_[cell.bits(cell.output())[i]].drivers.push_back({&cell, i});
    for (const char* pin : data_pins(cell)) {
      const Bits& bits = cell.bits(pin);
      for (std::size_t i = 0; i < bits.size() && width > 0; ++i) {
        if (bits[i] == kUnknown && x_is_z) pending_.push_back({&cell, i % width});
        if (!is_constant(bits[i])) nets_[bits[i]].copies.push_back({&cell, i % width});
      }
    }
  }

  void spread_z() {
    while (!pending_.empty()) {
      const auto [cell, index] = pending_.back();
      pending_.pop_back();
      if (!floating_.insert({cell, index}).second) continue;
      const Bits& outputs = cell->bits(cell->output());
      for (Bits& enables = enables_[cell]; enables.size() < outputs.size();)
        enables.push_back(module_.bit_count++);
      Net& net = nets_[outputs[index]];
      ++net.floating_drivers;
      if (net.floats() && !net.is_pad) std::ranges::copy(net.copies, back_inserter(pending_));
    }
  }

  Bit enable_of(const Output& driver) const {
    return floating_.contains(driver) ? enables_.at(driver.cell)[driver.index] : kOne;
  }

  /// Drivers that cannot let go of a wire are left to settle_drivers(), which reports them.
  void join_drivers(Bit bit) {
    Net& net = nets_[bit];
    if (net.drivers.empty()) net.enable = kZero;
    if (net.drivers.size() == 1) net.enable = enable_of(net.drivers.front());
    const std::size_t always_on = net.drivers.size() - net.floating_drivers;
    if (net.drivers.size() < 2 || always_on > (net.is_pad ? 1 : 0)) return;

    Bits values;
    Bits enables;
    for (const Output& driver : net.drivers) {
      enables.push_back(enable_of(driver));
      values.push_back(detach(driver));
    }
    net.enable = module_.bit_count++;
    add_cell("$reduce_or", {{"A", enables}, {"Y", {net.enable}}},
             {{"A_WIDTH", enables.size()}, {"Y_WIDTH", 1}, {"A_SIGNED", 0}});
    net.drivers = {
        {&add_cell("$pmux", {{"A", {kZero}}, {"B", values}, {"S", enables}, {"Y", {bit}}},
                   {{"WIDTH", 1}, {"S_WIDTH", enables.size()}}),
         0}};
  }

  /// Has a driver drive a new bit in place of its own, and returns that.
  Bit detach(const Output& driver) {
    Bit& output = driver.cell->pins[std::string(driver.cell->output())][driver.index];
    if (driver.cell->output() == "Q") set_initial(module_.bit_count, nets_[output].initial);
    return output = module_.bit_count++;
  }

  void copy_for_enables(Module::Cell cell, const Bits& enables) {
    cell.id += kEnableSuffix;
    for (const char* pin : data_pins(cell)) {
      for (Bit& bit : cell.pins[pin]) {
        const bool has_level = is_constant(bit) ? bit != kUnknown : nets_[bit].is_pad;
        bit = has_level ? kOne : is_constant(bit) ? kZero : nets_[bit].enable;
      }
    }
    for (std::size_t i = 0; i < cell.bits("Q").size(); ++i) {
      const Bit q = cell.bits("Q")[i];
      set_initial(enables[i], q < nets_.size() && nets_[q].initial != kUnknown ? kOne : kZero);
    }
    cell.pins[std::string(cell.output())] = enables;
    cells_.push_back(std::move(cell));
  }

  void split_port(Module::Wire& port) {
    using enum sim::Net::Direction;
    if (port.direction != kOutput && !port.is_inout) return;
    Bits enables;
    Bits outside;
    for (const Bit bit : port.bits) {
      const Net& net = nets_[bit];
      const bool follows_input = net.is_pad && !port.is_inout;
      enables.push_back(bit == kUnknown ? kZero : follows_input ? kOne : net.enable);
      if (!port.is_inout) continue;
      outside.push_back(module_.bit_count++);
      if (is_constant(bit)) continue;
      const Bit value = net.drivers.empty() ? kZero : detach(net.drivers.front());
      add_cell("$mux", {{"A", {outside.back()}}, {"B", {value}}, {"S", {net.enable}}, {"Y", {bit}}},
               {{"WIDTH", 1}});
    }
    const auto add_port = [&](std::string_view suffix, Bits bits, sim::Net::Direction direction) {
      wires_.push_back({.id = fmt::format("{}{}", port.id, suffix),
                        .bits = std::move(bits),
                        .direction = direction});
    };
    add_port(kEnableSuffix, enables, kOutput);
    if (std::exchange(port.is_inout, false)) add_port(kOutsideSuffix, outside, kInput);
    port.direction = kOutput;
  }

  void set_initial(Bit bit, Bit value) {
    wires_.push_back({.id = fmt::format("$z${}", wires_.size()),
                      .bits = {bit},
                      .attributes = {{"init", digits_of({value})}}});
  }

  Module::Cell& add_cell(std::string type, std::map<std::string, Bits, std::less<>> pins,
                         const std::map<std::string, std::size_t>& parameters) {
    Module::Cell& cell =
        cells_.emplace_back(Module::Cell{.id = fmt::format("$z$cell${}", cells_.size()),
                                         .type = std::move(type),
                                         .pins = std::move(pins)});
    for (const auto& [name, value] : parameters) cell.set_number(name, value);
    return cell;
  }

  Module& module_;
  std::vector<Net> nets_;  ///< For each bit that the module had at first.
  std::vector<Output> pending_;
  std::set<Output> floating_;
  std::map<Module::Cell*, Bits> enables_;  ///< For each cell with an output that floats.
  std::deque<Module::Cell> cells_;         ///< To be added, like the wires.
  std::vector<Module::Wire> wires_;
};

}  // namespace

void resolve_three_state(Module& module, bool x_may_be_z) {
  ThreeStateResolver(module, x_may_be_z).resolve();
}

}  // namespace gamechip::hdl
