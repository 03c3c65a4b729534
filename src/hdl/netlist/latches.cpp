#include "hdl/netlist/latches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace gamechip::hdl {
namespace {

class LatchFinder {
 public:
  explicit LatchFinder(Module& module)
      : module_(module), muxes_(module.bit_count), forgets_(module.bit_count) {
    for (Module::Cell& cell : module.cells) {
      if (cell.type != "$mux" && cell.type != "$pmux" && cell.type != "$bwmux") continue;
      for (std::size_t i = 0; i < cell.bits("Y").size(); ++i)
        muxes_[cell.bits("Y")[i]] = {&cell, i};
    }
    for (const Module::Wire& wire : module.wires) {
      for (const Bit bit : wire.bits)
        forgets_[bit] = wire.is_local && !wire.attributes.contains("init");
    }
  }

  void infer() && {
    for (Module::Cell& cell : module_.cells) {
      if (cell.type != "$buf") continue;
      for (std::size_t i = 0; i < std::min(cell.bits("A").size(), cell.bits("Y").size()); ++i) {
        variable_ = cell.bits("Y")[i];
        holds_ = {};
        Bit& value = cell.pins["A"][i];
        if (is_constant(variable_) || is_constant(value) || variable_ >= forgets_.size()) continue;
        const Module::Cell* root = muxes_[value].cell;
        if (const std::optional<Hold> hold = find_hold(value, forgets_[variable_], 0))
          add_latch(*hold, cell.pins["Y"][i], root);
      }
    }
    std::ranges::move(added_, std::back_inserter(module_.cells));
  }

 private:
  struct Mux {
    Module::Cell* cell = nullptr;
    std::size_t index = 0;  ///< Among its outputs.
  };

  /// A value that is the variable's own unless `enable` is 1, and is then `data`.
  struct Hold {
    Bit enable = kZero;
    Bit data = kUnknown;
  };

  /// Nothing if the value is never the variable's own. Where that `is_unknown`, it is made so.
  std::optional<Hold> find_hold(Bit& value, bool is_unknown, int depth) {
    constexpr int kDeepest = 2000;  // A latch that lies deeper is reported as a loop.
    if (value == variable_ && !is_unknown) return Hold{};
    if (value == variable_) value = kUnknown;
    if (is_constant(value) || muxes_[value].cell == nullptr || depth == kDeepest) return {};
    const std::uint64_t key = 2 * std::uint64_t{value} + (is_unknown ? 1 : 0);
    if (const auto [known, is_new] = holds_.try_emplace(key); !is_new) return known->second;

    const auto [mux, index] = muxes_[value];
    Module::Cell enable;
    Module::Cell data;
    bool holds = false;
    for (const char* pin : {"A", "B"}) {
      const bool is_fallback = *pin == 'A' && mux->attributes.contains(kPromisedAttribute);
      Bits& choices = mux->pins[pin];
      for (std::size_t i = index; i < choices.size(); i += mux->bits("Y").size()) {
        const std::optional<Hold> hold =
            find_hold(choices[i], is_unknown || is_fallback, depth + 1);
        holds = holds || hold.has_value();
        enable.pins[pin].push_back(hold ? hold->enable : kOne);
        data.pins[pin].push_back(hold ? hold->data : choices[i]);
      }
    }
    if (!holds) return {};
    return holds_[key] = Hold{add_mux(std::move(enable), {mux, index}),
                              add_mux(std::move(data), {mux, index})};
  }

  /// `cell` has the choices, and gets the select of `like`. Returns its output.
  Bit add_mux(Module::Cell cell, Mux like) {
    Bits select = like.cell->bits("S");
    if (like.cell->type == "$bwmux")
      select = {like.index < select.size() ? select[like.index] : kZero};
    cell.type = select.size() == 1 ? "$mux" : "$pmux";
    if (select.size() != 1) cell.set_number("S_WIDTH", select.size());
    cell.pins["S"] = std::move(select);
    cell.pins["Y"] = {module_.bit_count++};
    add(std::move(cell), like.cell);
    return module_.bit_count - 1;
  }

  /// The latch drives the variable in place of the buffer, whose output is `output`.
  void add_latch(Hold hold, Bit& output, const Module::Cell* root) {
    add({.type = "$dlatch",
         .parameters = {{"EN_POLARITY", "1"}},
         .pins = {{"EN", {hold.enable}}, {"D", {hold.data}}, {"Q", {output}}}},
        root);
    output = module_.bit_count++;
  }

  void add(Module::Cell cell, const Module::Cell* origin) {
    constexpr std::size_t kMostParts = kProjectLimits.cells;
    if (added_.size() == kMostParts) throw too_large(kMostParts, "parts of latches");
    cell.id = fmt::format("$latch${}", added_.size());
    cell.set_number("WIDTH", 1);
    if (origin != nullptr) {
      cell.place = origin->place;
      cell.attributes = origin->attributes;
    }
    added_.push_back(std::move(cell));
  }

  Module& module_;
  std::vector<Mux> muxes_;     ///< For each bit.
  std::vector<bool> forgets_;  ///< For each bit, whether its variable keeps no old value.
  std::vector<Module::Cell> added_;

  // For the bit at hand.
  Bit variable_ = kZero;
  std::unordered_map<std::uint64_t, std::optional<Hold>> holds_;
};

}  // namespace

void infer_latches(Module& module) { LatchFinder(module).infer(); }

}  // namespace gamechip::hdl
