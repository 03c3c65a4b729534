#include "hdl/native/domain_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "hdl/native/child/fpga_mailbox.hpp"

namespace gamechip::hdl {
namespace {

std::size_t count_loads(const StateMachine& machine) {
  return std::ranges::count_if(machine.registers,
                               [](const auto& each) { return each.load != kZero; });
}

std::string domain_function(std::size_t domain) { return fmt::format("domain{}", domain); }

}  // namespace

DomainWriter::DomainWriter(const StateMachine& machine, Code& code, CellWriter& cells,
                           FpgaState& state, Fanout& fanout)
    : machine_(machine),
      code_(code),
      cells_(cells),
      fanout_(fanout),
      events_(code, "events", machine.domains.size() + count_loads(machine)),
      wrapped_slot_(code.reserve(1)),
      upsets_slot_(code.reserve(1)),
      memory_readers_(machine.netlist.memories.size()) {
  std::vector<std::size_t> tasks(machine.domains.size());
  std::size_t loads = machine.domains.size();
  for (const StateMachine::Register& each : machine.registers)
    commits_.push_back({each.domain ? tasks[*each.domain]++ : 0, each.load != kZero ? loads++ : 0});
  for (const StateMachine::Write& write : machine.writes)
    write_tasks_.push_back(tasks[write.domain]++);

  for (std::size_t i = 0; i < tasks.size(); ++i) {
    domains_.push_back({Worklist(code, fmt::format("commits{}", i), tasks[i]),
                        {code.reserve(1), code.reserve(1)},
                        code.reserve(1)});
    state.set_initial(domains_.back().time.alarm, child::kNever);
    if (!machine.domains[i].source)
      fanout.add_reader({&machine.domains[i].clock.bit, 1}, events_.task(i));
  }
}

void DomainWriter::keep_time(std::size_t domain, ir::Body answer) {
  domains_[domain].keeps_time = true;
  domains_[domain].alarm += std::move(answer);
}

std::vector<std::size_t> DomainWriter::timed_domains() const {
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < domains_.size(); ++i) {
    if (domains_[i].keeps_time) numbers.push_back(i);
  }
  return numbers;
}

ir::Body DomainWriter::plan_commit(std::size_t number, const ir::Expr& is_asleep) {
  const StateMachine::Register& each = machine_.registers[number];
  const ir::Expr differs = code_.gather(each.next) != code_.gather(each.q);
  ir::Body body;
  if (each.domain) {
    body += assignment_of(domains_[*each.domain].commits.task(commits_[number].clocked),
                          differs && !is_asleep);
  }
  if (each.load != kZero)
    body +=
        assignment_of(events_.task(commits_[number].loaded), code_.gather(each.load) && differs);
  return body;
}

ir::Body DomainWriter::plan_write(std::size_t number) {
  const StateMachine::Write& write = machine_.writes[number];
  std::vector<ir::Expr> enables;
  enables.reserve(words_for(write.enable.size()));
  for (std::size_t i = 0; i < words_for(write.enable.size()); ++i)
    enables.push_back(code_.gather(word_of(write.enable, i)));
  return assignment_of(domains_[write.domain].commits.task(write_tasks_[number]),
                       ir::or_of(enables));
}

/// See child/cycles.hpp.
ir::Body DomainWriter::note_wrap(const StateMachine::Register& each) {
  using enum Feedback::Motion;
  if (each.motion == kNone || each.motion == kScramble || wrapping_ == child::kMostWrapping)
    return {};
  const ir::Expr next = code_.gather(each.next);
  const ir::Expr count = code_.gather(each.q);
  const ir::Expr wraps = each.motion == kDown ? count < next : next < count;
  return ir::set(ir::slot(wrapped_slot_), ir::slot(wrapped_slot_) | wraps << wrapping_++);
}

void DomainWriter::write_commits() {
  std::multimap<double, std::size_t, std::greater<>> fastest_first;
  for (std::size_t i = 0; i < commits_.size(); ++i)
    fastest_first.emplace(machine_.rates.fastest(machine_.registers[i].q), i);
  for (const auto& [rate, i] : fastest_first) {
    const StateMachine::Register& each = machine_.registers[i];
    const ir::Body body = fanout_.update(each.q, code_.gather(each.next));
    if (each.domain)
      domains_[*each.domain].commits.set_body(commits_[i].clocked, note_wrap(each) + body);
    if (each.load != kZero) events_.set_body(commits_[i].loaded, body);
  }
}

void DomainWriter::write_port(std::size_t number) {
  const StateMachine::Write& write = machine_.writes[number];
  const ir::Expr changed = ir::local();
  ir::Body body = ir::set(changed, 0);
  for (std::size_t word = 0; word < words_for(write.data.size()); ++word)
    body += cells_.store(write.memory, write.address, write.data, write.enable, word, changed);
  body += ir::when(changed, note_upset() + activation_of(memory_readers_[write.memory]));
  // A port goes on writing for as long as it is enabled.
  Worklist& commits = domains_[write.domain].commits;
  body += activation_of({commits.task(write_tasks_[number])});
  commits.set_body(write_tasks_[number], std::move(body));
}

ir::Body DomainWriter::clock(std::size_t domain) { return ir::run(domain_function(domain)); }

/// The function for one of the domain's edges. A derived clock's task calls it.
void DomainWriter::write_domain(std::size_t number, ir::Module& module) {
  Domain& domain = domains_[number];
  domain.commits.add_functions(module);
  ir::Body edge;
  if (domain.keeps_time) {
    const ir::Expr now = ir::slot(domain.time.now);
    const ir::Expr alarm = ir::slot(domain.time.alarm);
    edge += ir::set(now, now + 1);
    edge += ir::when(now == alarm, ir::set(alarm, child::kNever) + std::move(domain.alarm));
  }
  module.functions.push_back({domain_function(number),
                              ir::when(enable_of(number), std::move(edge) + domain.commits.run()),
                              ir::Function::Inlining::kWelcome});

  const StateMachine::Domain& described = machine_.domains[number];
  if (described.source) return;
  const ir::Expr last = ir::slot(domain.level_slot);
  const ir::Expr level = code_.gather(described.clock.bit);
  events_.set_body(
      number,
      ir::when(last != level, ir::set(last, level) +
                                  ir::when(described.clock.rising ? last : !last, clock(number))));
}

void DomainWriter::write(ir::Module& module) {
  using enum ir::Function::Inlining;
  code_.begin("");
  write_commits();
  for (std::size_t i = 0; i < write_tasks_.size(); ++i) write_port(i);
  ir::Body levels;
  for (std::size_t i = 0; i < domains_.size(); ++i) {
    write_domain(i, module);
    if (!machine_.domains[i].source)
      levels +=
          ir::set(ir::slot(domains_[i].level_slot), code_.gather(machine_.domains[i].clock.bit));
  }
  events_.add_functions(module);
  module.add_export({"note_levels", std::move(levels)});
  module.add_export({"events", events_.run(), kWelcome});
  module.add_export({"drop_events", events_.clear()});

  std::vector<std::uint64_t>& time_slots = module.tables["time_slots"];
  for (const std::size_t domain : timed_domains()) time_slots.push_back(domains_[domain].time.now);
  module.numbers.insert({{"most_rounds", 2 * events_.size() + kWordBits},
                         {"wrapped_slot", wrapped_slot_},
                         {"upsets_slot", upsets_slot_},
                         {"wrapping", wrapping_},
                         {"times", time_slots.size()}});
}

}  // namespace gamechip::hdl
