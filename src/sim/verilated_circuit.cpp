#include "sim/verilated_circuit.hpp"

#include <fmt/core.h>
#include <verilated_syms.h>

namespace gamechip::sim {
namespace {

// The scopes of cmake/circuit.sv.in.
constexpr const char* kWrapperScope = "wrapper";
constexpr const char* kTopScope = "wrapper.top";

}  // namespace

std::mutex& VerilatedBase::runtime_mutex() {
  static std::mutex mutex;
  return mutex;
}

VerilatedBase::VerilatedBase() { context_.threads(1); }

void VerilatedBase::prepare_to_unregister() {
  const std::lock_guard lock(runtime_mutex());
  Verilated::threadContextp(&context_);
}

CData* VerilatedBase::find_request(const char* name) const {
  return static_cast<CData*>(context_.scopeFind(kWrapperScope)->varFind(name)->datap());
}

void VerilatedBase::add_port(const char* name, void* data, Net::Direction direction) {
  const VerilatedVar* copy = context_.scopeFind(kTopScope)->varFind(name);
  add_net(name, {data, copy->packed().elements(), direction});
}

void VerilatedBase::add_inner_nets() {
  const std::string top = fmt::format("{}.", kTopScope);
  for (const auto& [scope_name, scope] : *context_.scopeNameMap()) {
    if (scope->varsp() == nullptr) continue;
    for (const auto& [name, variable] : *scope->varsp()) {
      std::string path = fmt::format("{}.{}", scope_name, name);
      if (!path.starts_with(top) || variable.isParam() || variable.udims() > 1) continue;
      path.erase(0, top.size());
      Net net{variable.datap(), variable.packed().elements()};
      if (variable.udims() == 0) {
        add_net(path, net);
        continue;
      }
      for (int index = variable.low(1); index <= variable.high(1); ++index) {
        net.data = variable.datapAdjustIndex(variable.datap(), 1, index);
        add_net(fmt::format("{}[{}]", path, index), net);
      }
    }
  }
}

}  // namespace gamechip::sim
