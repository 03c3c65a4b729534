// A module that Verilator compiled, as a Circuit. Only the files that gamechip_circuit() generates
// use the template; everything else sees a plain Circuit.
#pragma once

#include <verilated.h>

#include <array>
#include <cstring>
#include <mutex>
#include <type_traits>

#include "sim/circuit.hpp"

namespace gamechip::sim {

/// The part that is the same for every model.
class VerilatedBase : public Circuit {
 public:
  /// To be held while a model is made, which writes a global of Verilator's that has no lock.
  static std::mutex& runtime_mutex();

 protected:
  VerilatedBase();
  VerilatedContext& context() { return context_; }
  /// Lists the nets of the model, once it exists.
  void list_nets();
  /// A model unregisters from whichever context the thread used last.
  void prepare_to_unregister();

 private:
  VerilatedContext context_;
};

/// `Edge` takes the model's root through one rising edge of `clk`, or is null.
template <class Model, auto Edge>
class VerilatedCircuit final : public VerilatedBase {
 public:
  VerilatedCircuit() : model_(&context(), "") {
    list_nets();
    model_.eval();
  }

  ~VerilatedCircuit() override { prepare_to_unregister(); }

  void settle() override { model_.eval(); }

  void clock() override {
    if constexpr (!requires { model_.clk; }) {
      return;
    } else if constexpr (!std::is_null_pointer_v<decltype(Edge)>) {
      Edge(model_.rootp);
    } else {
      model_.clk = 1;
      model_.eval();
      model_.clk = 0;
      model_.eval();
    }
  }

  bool clock_and_compare() override {
    std::memcpy(before_.data(), static_cast<const void*>(model_.rootp), before_.size());
    clock();
    return std::memcmp(before_.data(), model_.rootp, before_.size()) != 0;
  }

  std::uint64_t run(std::uint64_t most, const Watch& watch) override {
    std::uint64_t clocks = 0;
    do {
      clock();
    } while (++clocks < most && !watch.changed());
    return clocks;
  }

 private:
  Model model_;
  // Every module is inlined into the root, so that holds the whole state.
  std::array<std::byte, sizeof *model_.rootp> before_{};
};

#if VERILATOR_VERSION_INTEGER == 5006000

/// A clock through eval() takes two calls, and each works out again all that depends on an input.
/// With settled inputs and no falling-edge logic, the registers' region alone gives the same result
/// in a third of the time. Its name is internal to Verilator, hence the test of the version.
template <class Root, void (*FindTriggers)(Root*), void (*UpdateRegisters)(Root*)>
void rising_edge(Root* root) {
  if constexpr (requires { root->__Vtrigrprev__TOP__clk; }) {
    root->clk = 1;
    FindTriggers(root);
    root->__VnbaTriggered = root->__VactTriggered;
    UpdateRegisters(root);
    root->clk = root->__Vtrigrprev__TOP__clk = 0;
  }
}

#define GAMECHIP_VERILATED_CIRCUIT(Model)                                                \
  sim::VerilatedCircuit<                                                                 \
      Model, sim::rising_edge<Model##___024root, Model##___024root___eval_triggers__act, \
                              Model##___024root___eval_nba>>
#else
#define GAMECHIP_VERILATED_CIRCUIT(Model) sim::VerilatedCircuit<Model, nullptr>
#endif

}  // namespace gamechip::sim
