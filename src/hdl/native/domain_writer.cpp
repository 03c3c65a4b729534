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

}  // namespace

DomainWriter::DomainWriter(const StateMachine& machine, Code& code, CellWriter& cells,
                           FpgaState& state, Fanout& fanout)
    : machine_(machine),
      code_(code),
      cells_(cells),
      fanout_(fanout),
      events_(code, "events", machine.domains.size() + count_loads(machine)),
      flag_slots_(code.reserve(2)),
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

void DomainWriter::keep_time(std::size_t domain, const std::string& answer) {
  domains_[domain].keeps_time = true;
  domains_[domain].alarm += answer;
}

std::vector<std::size_t> DomainWriter::timed_domains() const {
  std::vector<std::size_t> numbers;
  for (std::size_t i = 0; i < domains_.size(); ++i) {
    if (domains_[i].keeps_time) numbers.push_back(i);
  }
  return numbers;
}

std::string DomainWriter::plan_commit(std::size_t number, const std::string& is_asleep) {
  const StateMachine::Register& each = machine_.registers[number];
  const std::string differs =
      fmt::format("{} != {}", code_.gather(each.next), code_.gather(each.q));
  std::string text;
  if (each.domain) {
    text += assignment_of(domains_[*each.domain].commits.task(commits_[number].clocked),
                          fmt::format("{} && !({})", differs, is_asleep));
  }
  if (each.load != kZero) {
    text += assignment_of(events_.task(commits_[number].loaded),
                          fmt::format("{} && {}", code_.gather({&each.load, 1}), differs));
  }
  return text;
}

std::string DomainWriter::plan_write(std::size_t number) {
  const StateMachine::Write& write = machine_.writes[number];
  std::string enable = "0";
  for (std::size_t i = 0; i < words_for(write.enable.size()); ++i)
    enable += " || " + code_.gather(word_of(write.enable, i));
  return assignment_of(domains_[write.domain].commits.task(write_tasks_[number]), enable);
}

/// See child/cycles.hpp.
std::string DomainWriter::note_wrap(const StateMachine::Register& each) {
  constexpr std::size_t kMostWrapping = 24;
  using enum Feedback::Motion;
  if (each.motion == kNone || each.motion == kScramble || wrapping_ == kMostWrapping) return "";
  return fmt::format("s[kWrapped] |= Word({} {} {}) << {};\n", code_.gather(each.next),
                     each.motion == kDown ? '>' : '<', code_.gather(each.q), wrapping_++);
}

void DomainWriter::write_commits() {
  std::multimap<double, std::size_t, std::greater<>> fastest_first;
  for (std::size_t i = 0; i < commits_.size(); ++i)
    fastest_first.emplace(machine_.rates.fastest(machine_.registers[i].q), i);
  for (const auto& [rate, i] : fastest_first) {
    const StateMachine::Register& each = machine_.registers[i];
    const std::string body = fanout_.update(each.q, code_.gather(each.next));
    if (each.domain)
      domains_[*each.domain].commits.set_body(commits_[i].clocked, note_wrap(each) + body, rate);
    if (each.load != kZero)
      events_.set_body(commits_[i].loaded, body, machine_.rates.of(each.load));
  }
}

void DomainWriter::write_port(std::size_t number) {
  const StateMachine::Write& write = machine_.writes[number];
  std::string changed = "0";
  for (std::size_t word = 0; word < words_for(write.data.size()); ++word) {
    changed += fmt::format(" | store({}, {}, {})", cells_.entry(write.memory, write.address, word),
                           code_.gather(word_of(write.data, word)),
                           code_.gather(word_of(write.enable, word)));
  }
  // A port goes on writing for as long as it is enabled.
  Worklist& commits = domains_[write.domain].commits;
  commits.set_body(write_tasks_[number],
                   fmt::format("if ({}) {{ ++s[kUpsets]; {}}}\n{}\n", changed,
                               activation_of(memory_readers_[write.memory]),
                               activation_of({commits.task(write_tasks_[number])})));
}

/// The function for one of the domain's edges. A derived clock's task calls it.
std::string DomainWriter::write_domain(std::size_t number) {
  const Domain& domain = domains_[number];
  std::string text = domain.commits.functions();
  text += fmt::format("static inline void domain{}(Word* s) {{\nif (!{}) return;\n", number,
                      enable_of(number));
  if (domain.keeps_time) {
    text += fmt::format("if (++s[{0}] == s[{1}]) {{\ns[{1}] = kNever;\n{2}}}\n", domain.time.now,
                        domain.time.alarm, domain.alarm);
  }
  if (const auto& [clock, source, enable] = machine_.domains[number]; !source) {
    events_.set_body(
        number,
        fmt::format("if (update(s[{0}], {1}) && s[{0}] == {2:d}) domain{3}(s);\n",
                    domain.level_slot, code_.gather({&clock.bit, 1}), clock.rising, number));
  }
  return text + domain.commits.run() + "}\n";
}

std::string DomainWriter::functions() {
  code_.begin("");
  write_commits();
  for (std::size_t i = 0; i < write_tasks_.size(); ++i) write_port(i);
  std::string text;
  std::string levels;
  for (std::size_t i = 0; i < domains_.size(); ++i) {
    text += write_domain(i);
    if (!machine_.domains[i].source)
      levels += fmt::format("s[{}] = {};\n", domains_[i].level_slot,
                            code_.gather({&machine_.domains[i].clock.bit, 1}));
  }
  return text + events_.functions() +
         fmt::format(
             "static void note_levels(Word* s) {{\n{}}}\nstatic inline bool has_events(Word* s) {{ "
             "return {}; }}\n"
             "static inline void events(Word* s) {{\n{}}}\nstatic void drop_events(Word* s) "
             "{{\n{}}}\n",
             levels, events_.any_pending(), events_.run(), events_.clear());
}

std::string DomainWriter::constants() const {
  std::string times;
  for (const std::size_t domain : timed_domains())
    times += fmt::format("{}, ", domains_[domain].time.now);
  return fmt::format(
      "constexpr Word kMostRounds = {0}, kWrapped = {1}, kUpsets = {1} + 1;\nconstexpr int "
      "kWrapping = {2}, kTimes = {3};\n"
      "constexpr Word kTimeSlots[] = {{{4}0}};\n",
      2 * events_.size() + kWordBits, flag_slots_, wrapping_, timed_domains().size(), times);
}

}  // namespace gamechip::hdl
