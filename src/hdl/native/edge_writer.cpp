#include "hdl/native/edge_writer.hpp"

#include <algorithm>

#include "hdl/native/child/fpga_mailbox.hpp"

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

void write_edges(const StateMachine& machine, Code& code, FpgaState& state, Fanout& fanout,
                 DomainWriter& domains, FpgaProgram& program, ir::Module& module) {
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
  const ir::Expr kind = ir::local();
  const ir::Expr count = ir::local();
  ir::Body levels;
  ir::Body clocks;
  ir::Body quiet = ir::set(count, child::kNever);
  ir::Body skips;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Clocks::Source& source = sources[edges[i].source];
    const ir::Expr runs = code.gather(source.enable);
    levels += ir::when(kind == i, fanout.update({&source.bit, 1}, edges[i].rising ? runs : 0));
    if (is_read(edges[i])) quiet += ir::when(kind == i, ir::give(0));
    for (const std::size_t domain : domains_on(machine, edges[i])) {
      const ir::Expr is_enabled = kind == i && runs && domains.enable_of(domain);
      clocks += ir::when(is_enabled, DomainWriter::clock(domain));
      ir::Body look = ir::when(domains.has_commits(domain), ir::give(0));
      if (std::ranges::count(timed, domain) > 0) {
        const ir::Expr now = ir::slot(domains.time_of(domain).now);
        look += ir::set(count, ir::least(count, ir::slot(domains.time_of(domain).alarm) - now - 1));
        skips += ir::when(is_enabled, ir::set(now, now + count));
      }
      quiet += ir::when(is_enabled, std::move(look));
    }
  }

  constexpr auto kAlways = ir::Function::Inlining::kAlways;
  module.add_export({"set_level", std::move(levels), kAlways, {kind}});
  module.add_export({"clock", std::move(clocks), kAlways, {kind}});
  module.add_export({"quiet_edges", std::move(quiet) + ir::give(count), kAlways, {kind}});
  module.add_export({"skip_edges", std::move(skips), kAlways, {kind, count}});
  module.numbers.insert({{"edges", edges.size()},
                         {"edge_room", edges.size() + 1},
                         {"used_edges", unused - edges.begin()},
                         {"reads_clocks", std::ranges::any_of(edges, is_read) ? 1 : 0}});
}

}  // namespace gamechip::hdl
