// A module that Verilator compiled, as a Circuit. Only the files that gamechip_circuit() generates
// use the template; everything else sees a plain Circuit.
#pragma once

#include <verilated.h>

#include <array>
#include <cstring>
#include <mutex>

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
  /// Finds a variable of the wrapper. This and the next two need the model to exist.
  CData* find_request(const char* name) const;
  /// Lists a port of the top module, whose value the model keeps at `data`.
  void add_port(const char* name, void* data, Net::Direction direction);
  /// Lists the other nets. Call it after add_port(), since the module has a copy of each port.
  void add_inner_nets();
  /// A model unregisters from whichever context the thread used last.
  void prepare_to_unregister();

 private:
  VerilatedContext context_;
};

/// The model's top module is the wrapper of cmake/circuit.sv.in, which explains the two requests.
template <class Model>
class VerilatedCircuit : public VerilatedBase {
 public:
  ~VerilatedCircuit() override { prepare_to_unregister(); }

  void settle() final {
    *settle_request_ = 1;
    evaluate();
  }

  void clock() final {
    *clock_request_ = 1;
    evaluate();
  }

  bool clock_and_compare() final {
    std::memcpy(before_.data(), static_cast<const void*>(model_.rootp), before_.size());
    clock();
    return std::memcmp(before_.data(), model_.rootp, before_.size()) != 0;
  }

  std::uint64_t run(std::uint64_t most, const Watch& watch) final {
    std::uint64_t clocks = 0;
    do {
      clock();
    } while (++clocks < most && !watch.changed());
    return clocks;
  }

 protected:
  VerilatedCircuit() : model_(&context(), "") { evaluate(); }

  Model& model() { return model_; }
  CData* clock_request() { return clock_request_; }

 private:
  /// Verilator spreads eval() over a dozen functions, which run faster as one.
  [[gnu::flatten, gnu::noinline]] void evaluate() { model_.eval(); }

  Model model_;
  CData* clock_request_ = find_request("clock_request");
  CData* settle_request_ = find_request("settle_request");
  // Every module is inlined into the root, so that holds the whole state.
  std::array<std::byte, sizeof *model_.rootp> before_{};
};

}  // namespace gamechip::sim
