#include "hdl/vhdl/statements.hpp"

namespace gamechip::hdl::vhdl {
namespace {

/// The index of the `begin` of an architecture.
std::size_t start_of_statements(const Tokens& tokens) {
  int subprograms = 0;
  std::size_t at = 0;
  while ((at = tokens.find(at + 1, {"function", "procedure", "begin"})) < tokens.size()) {
    if (tokens[at] == "begin" && subprograms-- == 0) break;
    if (tokens[at] != "begin" && !tokens[at - 1].is_one_of({"end", ":"}) &&
        tokens[tokens.find(at, {"is", ";"})] == "is")
      ++subprograms;
  }
  return at;
}

/// Reads a `generic map` or a `port map` at `at`, if it is there, and moves `at` past it.
std::vector<Instance::Association> read_map(const Tokens& tokens, std::size_t& at,
                                            std::string_view keyword) {
  std::vector<Instance::Association> map;
  if (tokens[at] != keyword || tokens[at + 1] != "map") return map;
  for (const Tokens& item : tokens.inside(at + 2).split(",")) {
    const std::vector<Tokens> sides = item.split("=>");
    map.push_back(sides.size() == 2 ? Instance::Association{sides[0], sides[1]}
                                    : Instance::Association{{}, item});
  }
  at = tokens.closing(at + 2) + 1;
  return map;
}

}  // namespace

std::vector<Declaration> signals_of(const DesignUnit& entity, const DesignUnit& architecture) {
  std::vector<Declaration> signals = ports_of(entity);
  const Tokens& tokens = architecture.body;
  for (std::size_t at = 0; (at = tokens.find(at + 1, {"signal"})) < tokens.size();)
    if (tokens[at - 1] != ":")
      signals.push_back(read_declaration(tokens.slice(at + 1, tokens.size())));
  return signals;
}

std::vector<Process> processes_in(const DesignUnit& architecture) {
  const Tokens& tokens = architecture.body;
  std::vector<Process> processes;
  for (std::size_t at = 0; (at = tokens.find(at, {"process"})) < tokens.size(); ++at) {
    if (tokens[at - 1] == "end") continue;
    const bool has_list = tokens[at + 1] == "(";
    const std::size_t first = has_list ? tokens.closing(at + 1) + 1 : at + 1;
    const std::size_t end = tokens.find(at + 1, {"process"}) - 1;
    std::size_t begin = end;
    while (begin > first && tokens[begin] != "begin") --begin;
    processes.push_back({&tokens[at], has_list ? tokens.inside(at + 1) : Tokens(),
                         tokens.slice(first, begin), tokens.slice(begin + 1, end)});
  }
  return processes;
}

std::vector<Instance> instances_in(const DesignUnit& architecture) {
  std::vector<Instance> instances;
  for (const Tokens& statement : concurrent_statements(architecture)) {
    std::size_t at = statement.find(0, {"generic", "port"});
    if (statement[1] != ":" || statement[at + 1] != "map" || statement[2] == "block") continue;
    const Tokens unit = statement.slice(2, at);
    instances.push_back({.unit = unit,
                         .name = unit[unit.find(0, {"("}) - 1].text,
                         .generics = read_map(statement, at, "generic"),
                         .ports = read_map(statement, at, "port")});
  }
  return instances;
}

std::vector<Tokens> concurrent_statements(const DesignUnit& architecture) {
  std::vector<Tokens> statements;
  if (architecture.kind != DesignUnit::Kind::kArchitecture) return statements;
  const Tokens& tokens = architecture.body;
  for (std::size_t first = start_of_statements(tokens) + 1; first < tokens.size();) {
    std::size_t end = tokens.find(first, {";", "generate", "begin", "process"});
    if (tokens[end] == "process") end = tokens.find(tokens.find(end + 1, {"process"}), {";"});
    if (tokens[end] == ";") statements.push_back(tokens.slice(first, end + 1));
    first = end + 1;
  }
  return statements;
}

std::size_t end_of_statement(const Tokens& tokens, std::size_t first) {
  int depth = 0;
  for (std::size_t at = first; at < tokens.size(); ++at) {
    if (tokens[at].is_one_of({"if", "case", "loop"})) depth += tokens[at - 1] == "end" ? -1 : 1;
    if (tokens[at] == ";" && depth <= 0) return at;
  }
  return tokens.size();
}

}  // namespace gamechip::hdl::vhdl
