#include "hdl/native/edge_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gamechip::hdl {
namespace {

std::vector<std::size_t> domains_on(const StateMachine& machine, FpgaProgram::Edge edge) {
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < machine.domains.size(); ++i) {
    const StateMachine::Domain& domain = machine.domains[i];
    if (domain.source == edge.source && domain.clock.rising == edge.rising) numbers.push_back(i);
  }
  return numbers;
}

}  // namespace

std::string write_edges(const StateMachine& machine, Code& code, FpgaState& state, Fanout& fanout,
                        DomainWriter& domains, FpgaProgram& program) {
  const std::vector<Clocks::Source>& sources = machine.clocks.sources;
  const auto is_read = [&](FpgaProgram::Edge edge) {
    return fanout.is_read(sources[edge.source].bit);
  };
  std::vector<FpgaProgram::Edge>& edges = program.edges;
  for (std::size_t i = 0; i < sources.size(); ++i) {
    edges.insert(edges.end(), {{i, true}, {i, false}});
    if (!is_read(edges.back()))
      program.unread_clocks.push_back(
          {i, code.locate(sources[i].bit).first, state.locate({&sources[i].enable, 1})});
  }
  const auto unused = std::stable_partition(
      edges.begin(), edges.end(),
      [&](FpgaProgram::Edge edge) { return is_read(edge) || !domains_on(machine, edge).empty(); });

  const std::vector<std::size_t> timed = domains.timed_domains();
  std::string levels;
  std::string clocks;
  std::string quiet;
  std::string skips;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Clocks::Source& source = sources[edges[i].source];
    const std::string runs = code.gather({&source.enable, 1});
    levels += fmt::format("if (i == {}) {{ {}}}\n", i,
                          fanout.update({&source.bit, 1}, edges[i].rising ? runs : "0"));
    if (is_read(edges[i])) quiet += fmt::format("if (i == {}) return 0;\n", i);
    for (const std::size_t domain : domains_on(machine, edges[i])) {
      const std::string if_enabled =
          fmt::format("if (i == {} && {} && {})", i, runs, domains.enable_of(domain));
      clocks += fmt::format("{} domain{}(s);\n", if_enabled, domain);
      quiet += fmt::format("{} if ({}) return 0;\n", if_enabled, domains.has_commits(domain));
      if (std::ranges::count(timed, domain) == 0) continue;
      const auto [now, alarm] = domains.time_of(domain);
      quiet += fmt::format("{} edges = least(edges, s[{}] - s[{}] - 1);\n", if_enabled, alarm, now);
      skips += fmt::format("{} s[{}] += count;\n", if_enabled, now);
    }
  }
  return fmt::format(
      "constexpr int kEdges = {0}, kUsedEdges = {1};\nconstexpr bool kReadsClocks = {2};\n"
      "{3} void set_level(Word* s, int i) {{\n{4}}}\n{3} void clock(Word* s, int i) {{\n{5}}}\n"
      "{3} Word quiet_edges(Word* s, int i) {{\nWord edges = kNever;\n{6}return edges;\n}}\n"
      "{3} void skip_edges(Word* s, int i, Word count) {{\n{7}}}\n",
      edges.size(), unused - edges.begin(), std::ranges::any_of(edges, is_read),
      "[[gnu::always_inline]] inline", levels, clocks, quiet, skips);
}

}  // namespace gamechip::hdl
