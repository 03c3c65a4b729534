#include "sim/verilated_circuit.hpp"

#include <fmt/core.h>
#include <verilated_syms.h>

namespace gamechip::sim {
namespace {

Net::Direction direction_of(const VerilatedVar& variable) {
  if (variable.vldir() == VLVD_IN) return Net::Direction::kInput;
  if (variable.vldir() == VLVD_OUT) return Net::Direction::kOutput;
  return Net::Direction::kInternal;
}

/// "control." for the scope "ppm_core.control", and "" for the top module.
std::string path_below_top(std::string_view scope) {
  const std::size_t dot = scope.find('.');
  return dot == std::string_view::npos ? "" : std::string(scope.substr(dot + 1)) + '.';
}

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

void VerilatedBase::list_nets() {
  const auto list = [this](const VerilatedScope* scope) {
    if (scope == nullptr || scope->varsp() == nullptr) return;
    for (const auto& [name, variable] : *scope->varsp()) {
      if (variable.isParam() || variable.udims() > 1) continue;
      const std::string path = path_below_top(scope->name()) + name;
      Net net{variable.datap(), variable.packed().elements(), direction_of(variable)};
      if (variable.udims() == 0) {
        add_net(path, net);
        continue;
      }
      for (int index = variable.low(1); index <= variable.high(1); ++index) {
        net.data = variable.datapAdjustIndex(variable.datap(), 1, index);
        add_net(fmt::format("{}[{}]", path, index), net);
      }
    }
  };

  // The ports come first, because the top module's nets of the same names are only copies.
  list(context_.scopeFind("TOP"));
  for (const auto& [name, scope] : *context_.scopeNameMap()) list(scope);
}

}  // namespace gamechip::sim
