// The statements of an architecture, as far as its tokens tell.
#pragma once

#include <vector>

#include "hdl/vhdl/units.hpp"

namespace gamechip::hdl::vhdl {

struct Process {
  const Token* keyword = nullptr;
  Tokens list;  ///< The sensitivity list, without its parentheses.
  Tokens declarations;
  Tokens statements;
};

/// A statement such as `u : entity work.adder generic map (8) port map (a => x, y => open);`.
struct Instance {
  struct Association {
    Tokens formal;  ///< Empty if it goes by position.
    Tokens actual;
  };

  Tokens unit;  ///< Such as `entity work.adder(rtl)`.
  std::string name;
  std::vector<Association> generics;
  std::vector<Association> ports;
};

/// The signals that an architecture declares, after the ports of its entity.
std::vector<Declaration> signals_of(const DesignUnit& entity, const DesignUnit& architecture);

std::vector<Process> processes_in(const DesignUnit& architecture);

std::vector<Instance> instances_in(const DesignUnit& architecture);

/// The processes and the other statements of an architecture, each with its `;`.
std::vector<Tokens> concurrent_statements(const DesignUnit& architecture);

/// The index of the `;` that ends the sequential statement which begins at `first`.
std::size_t end_of_statement(const Tokens& tokens, std::size_t first);

}  // namespace gamechip::hdl::vhdl
