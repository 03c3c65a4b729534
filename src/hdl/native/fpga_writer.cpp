// A whole design as event-driven C++. There are three kinds of worklist:
//
// - The logic has a task to wake each counter, a task for each block, and a task to let each
//   counter sleep. A task is pending when something that it reads has changed.
// - Each domain has a task for each register and write port. It is pending while the next edge
//   would change something.
// - The events are the derived clocks that have moved, and the asynchronous loads that are due.
//   They run together, once the logic has settled.

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "hdl/native/child/fpga_mailbox.hpp"
#include "hdl/native/counter_writer.hpp"
#include "hdl/native/fpga_state.hpp"
#include "hdl/native/worklist.hpp"
#include "hdl/schedule/blocks.hpp"

namespace gamechip::hdl {
namespace {

class FpgaWriter {
 public:
  explicit FpgaWriter(const StateMachine& machine)
      : machine_(machine),
        netlist_(machine.netlist),
        code_(netlist_.bit_count),
        cells_(netlist_, code_),
        state_(machine, code_, cells_),
        blocks_(find_blocks(machine)),
        domains_(make_domains()),
        counters_(make_counters()),
        logic_(code_, "logic", blocks_.size() + 2 * counters_.size()),
        events_(code_, "events", domains_.size() + count_loads()),
        readers_(netlist_.bit_count),
        is_stored_(netlist_.bit_count) {}

  FpgaProgram write() && {
    find_readers();
    number_commits();
    for (std::size_t i = 0; i < blocks_.size(); ++i) write_block(i);
    code_.begin("");
    for (std::size_t i = 0; i < counters_.size(); ++i) write_counter(i);
    write_commits();
    std::string text = logic_.functions();
    for (std::size_t i = 0; i < domains_.size(); ++i) text += write_domain(i);
    text += events_.functions() + write_entry_points() + write_edges();
    return finish(text);
  }

 private:
  struct Domain {
    Worklist commits;
    DomainTime time;
    std::size_t level_slot = 0;  ///< Of a derived clock, as it was after its last edge.
    std::vector<std::size_t> counters;
  };

  /// The numbers of a register's tasks.
  struct Commit {
    std::size_t clocked = 0;
    std::size_t loaded = 0;
  };

  std::vector<Domain> make_domains() {
    std::vector<std::size_t> tasks(machine_.domains.size());
    for (const StateMachine::Register& each : machine_.registers) {
      if (each.domain) ++tasks[*each.domain];
    }
    for (const StateMachine::Write& write : machine_.writes) ++tasks[write.domain];
    std::vector<Domain> domains;
    for (const std::size_t count : tasks) {
      domains.push_back({Worklist(code_, fmt::format("commits{}", domains.size()), count),
                         {code_.reserve(1), code_.reserve(1)},
                         code_.reserve(1)});
      state_.set_initial(domains.back().time.alarm, child::kNever);
    }
    return domains;
  }

  std::vector<CounterWriter> make_counters() {
    std::vector<CounterWriter> counters;
    for (Counter& counter : find_counters(machine_)) {
      Domain& domain = domains_[machine_.registers[counter.number].domain.value_or(0)];
      domain.counters.push_back(counters.size());
      counters.emplace_back(std::move(counter), code_, domain.time);
      state_.set_initial(counters.back().sleep_slot(), child::kNever);
    }
    return counters;
  }

  std::size_t count_loads() const {
    return std::ranges::count_if(machine_.registers,
                                 [](const auto& each) { return each.load != kZero; });
  }

  Task wake_task(std::size_t counter) const { return logic_.task(counter); }
  Task block_task(std::size_t block) const { return logic_.task(counters_.size() + block); }
  std::size_t sleep_number(std::size_t counter) const {
    return counters_.size() + blocks_.size() + counter;
  }

  void store(std::span<const Bit> bits) {
    for (const Bit bit : bits) is_stored_[bit] = true;
  }

  void add_reader(std::span<const Bit> bits, Task task) {
    store(bits);
    for (const Bit bit : bits) {
      if (!is_constant(bit) && (readers_[bit].empty() || readers_[bit].back() != task))
        readers_[bit].push_back(task);
    }
  }

  void find_readers() {
    memory_readers_.resize(netlist_.memories.size());
    std::vector<std::size_t> home(netlist_.bit_count, SIZE_MAX);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      for (const std::size_t number : blocks_[i]) {
        const Netlist::Cell& cell = netlist_.cells[number];
        Bits inputs = cell.inputs();
        std::erase_if(inputs, [&](Bit bit) { return home[bit] == i; });
        add_reader(inputs, block_task(i));
        for (const Bit bit : cell.y) home[bit] = i;
        if (cell.op->shape == Operator::Shape::kRead)
          memory_readers_[cell.memory].insert(block_task(i));
      }
    }
    for (std::size_t i = 0; i < counters_.size(); ++i) {
      const Counter& counter = counters_[i].counter();
      add_reader(counter.steady, wake_task(i));
      add_reader(counter.followers.front().bits, logic_.task(sleep_number(i)));
      store(counters_[i].bits_read());
    }
    for (std::size_t i = 0; i < domains_.size(); ++i) {
      if (!machine_.domains[i].source)
        add_reader({&machine_.domains[i].clock.bit, 1}, events_.task(i));
    }
    for (const Clocks::Source& source : machine_.clocks.sources) store({&source.enable, 1});
    for (const Netlist::Wire& wire : netlist_.wires) {
      if (wire.direction == sim::Net::Direction::kInternal) store(wire.bits);
    }
  }

  /// Numbers the tasks of the registers and the write ports, and notes which cells feed them.
  void number_commits() {
    std::vector<std::size_t> counts(domains_.size());
    std::size_t loads = domains_.size();
    for (const StateMachine::Register& each : machine_.registers) {
      store(each.next);
      registers_fed_[each.next.front()] = commits_.size();
      commits_.push_back(
          {each.domain ? counts[*each.domain]++ : 0, each.load != kZero ? loads++ : 0});
    }
    for (const CounterWriter& counter : counters_)
      registers_fed_.erase(machine_.registers[counter.counter().number].next.front());
    for (const StateMachine::Write& write : machine_.writes) {
      for (const Bits* bits : {&write.address, &write.data, &write.enable}) store(*bits);
      writes_fed_[write.enable.front()] = write_tasks_.size();
      write_tasks_.push_back(counts[write.domain]++);
    }
    for (const FpgaState::Output& output : state_.outputs())
      outputs_fed_[output.bits.front()] = &output;
  }

  /// Stores a word, and makes those tasks pending that read the bits that have changed.
  std::string update(std::span<const Bit> bits, const std::string& value,
                     std::optional<Task> running) {
    std::map<Task, std::uint64_t> masks;
    for (std::size_t i = 0; i < bits.size(); ++i) {
      for (const Task& task : readers_[bits[i]]) masks[task] |= std::uint64_t{1} << i;
    }
    std::map<std::uint64_t, std::set<Task>> tasks;
    for (const auto& [task, mask] : masks) tasks[mask].insert(task);

    const std::size_t slot = code_.locate(bits.front()).first;
    if (tasks.empty()) return fmt::format("s[{}] = {};\n", slot, value);
    std::string text = fmt::format("if (const Word changed = update(s[{}], {})) {{ ", slot, value);
    for (const auto& [mask, group] : tasks) {
      const bool is_all = std::popcount(mask) == static_cast<int>(bits.size());
      if (!is_all) text += fmt::format("if (changed & {:#x}ull) ", mask);
      text += fmt::format("{{ {}}} ", activation_of(group, running));
    }
    return text + "}\n";
  }

  static std::string assign(Task task, const std::string& condition) {
    return fmt::format("assign(s[{}], {:#x}ull, {});\n", task.slot, task.mask, condition);
  }

  /// Makes a register's tasks pending if they have something to do.
  std::string plan_commit(std::size_t number, const std::string& is_asleep = "false") {
    const StateMachine::Register& each = machine_.registers[number];
    const std::string differs =
        fmt::format("{} != {}", code_.gather(each.next), code_.gather(each.q));
    std::string text;
    if (each.domain) {
      text += assign(domains_[*each.domain].commits.task(commits_[number].clocked),
                     fmt::format("{} && !({})", differs, is_asleep));
    }
    if (each.load != kZero) {
      text += assign(events_.task(commits_[number].loaded),
                     fmt::format("{} && {}", code_.gather({&each.load, 1}), differs));
    }
    return text;
  }

  std::string plan_write(std::size_t number) {
    const StateMachine::Write& write = machine_.writes[number];
    std::string enable = "0";
    for (std::size_t i = 0; i < words_for(write.enable.size()); ++i)
      enable += " || " + code_.gather(word_of(write.enable, i));
    return assign(domains_[write.domain].commits.task(write_tasks_[number]), enable);
  }

  void write_block(std::size_t number) {
    code_.begin("");
    for (const std::size_t index : blocks_[number]) {
      const Netlist::Cell& cell = netlist_.cells[index];
      cells_.write(cell);
      for (std::size_t i = 0; i < words_for(cell.y.size()); ++i) {
        const std::span<const Bit> word = word_of(cell.y, i);
        if (std::ranges::any_of(word, [&](Bit bit) { return is_stored_[bit]; }))
          code_.add(update(word, code_.gather(word), block_task(number)));
      }
      const Bit result = cell.y.front();
      if (registers_fed_.contains(result)) code_.add(plan_commit(registers_fed_[result]));
      if (writes_fed_.contains(result)) code_.add(plan_write(writes_fed_[result]));
      if (outputs_fed_.contains(result)) {
        const auto& [bits, home] = *outputs_fed_[result];
        code_.add(fmt::format("force(s[{0}], {1} << {2}, {3} << {2});", home.slot,
                              mask_text(home.width), home.offset, code_.gather(bits)));
      }
    }
    logic_.set_body(counters_.size() + number, code_.take_statements());
  }

  void write_counter(std::size_t number) {
    const CounterWriter& counter = counters_[number];
    const std::size_t own = counter.counter().number;
    logic_.set_body(
        number, fmt::format("if ({}) {{ {}}}\n{}\n", counter.is_asleep(),
                            update(machine_.registers[own].q, counter.wake(), wake_task(number)),
                            activation_of({logic_.task(sleep_number(number))}, wake_task(number))));
    logic_.set_body(sleep_number(number),
                    counter.try_to_sleep() + plan_commit(own, counter.is_asleep()));
  }

  void write_commits() {
    for (std::size_t i = 0; i < commits_.size(); ++i) {
      const StateMachine::Register& each = machine_.registers[i];
      const std::string body = update(each.q, code_.gather(each.next), std::nullopt);
      if (each.domain) domains_[*each.domain].commits.set_body(commits_[i].clocked, body);
      if (each.load != kZero) events_.set_body(commits_[i].loaded, body);
    }
    for (std::size_t i = 0; i < write_tasks_.size(); ++i) {
      const StateMachine::Write& write = machine_.writes[i];
      std::string changed = "0";
      for (std::size_t word = 0; word < words_for(write.data.size()); ++word) {
        changed += fmt::format(
            " | store({}, {}, {})", cells_.entry(write.memory, write.address, word),
            code_.gather(word_of(write.data, word)), code_.gather(word_of(write.enable, word)));
      }
      // A port goes on writing for as long as it is enabled.
      Worklist& commits = domains_[write.domain].commits;
      commits.set_body(write_tasks_[i],
                       fmt::format("if ({}) {{ {}}}\n{}\n", changed,
                                   activation_of(memory_readers_[write.memory], std::nullopt),
                                   activation_of({commits.task(write_tasks_[i])}, std::nullopt)));
    }
  }

  /// The function for one of the domain's edges. A derived clock's task calls it.
  std::string write_domain(std::size_t number) {
    const Domain& domain = domains_[number];
    std::string text =
        domain.commits.functions() + fmt::format("static void domain{}(Word* s) {{\n", number);
    if (!domain.counters.empty()) {
      text += fmt::format("if (++s[{0}] == s[{1}]) {{\ns[{1}] = kNever;\n", domain.time.now,
                          domain.time.alarm);
      for (const std::size_t counter : domain.counters)
        text += counters_[counter].answer_alarm(activation_of({wake_task(counter)}, std::nullopt));
      text += "}\n";
    }
    if (const auto& [clock, source] = machine_.domains[number]; !source) {
      events_.set_body(
          number,
          fmt::format("if (update(s[{0}], {1}) && s[{0}] == {2:d}) domain{3}(s);\n",
                      domain.level_slot, code_.gather({&clock.bit, 1}), clock.rising, number));
    }
    return text + domain.commits.run() + "}\n";
  }

  std::string write_entry_points() {
    std::string inputs;
    for (const FpgaState::Input& input : state_.inputs())
      inputs += update(input.bits, fmt::format("s[{}]", input.written_slot), std::nullopt);
    std::set<Task> wakes;
    for (std::size_t i = 0; i < counters_.size(); ++i) wakes.insert(wake_task(i));
    std::string levels;
    for (std::size_t i = 0; i < domains_.size(); ++i) {
      if (machine_.domains[i].source) continue;
      levels += fmt::format("s[{}] = {};\n", domains_[i].level_slot,
                            code_.gather({&machine_.domains[i].clock.bit, 1}));
    }
    // Only a task that wakes a counter can be made pending by a later one.
    return fmt::format(
        "static void take_inputs(Word* s) {{\n{}}}\nstatic void wake_counters(Word* s) {{ {}}}\n"
        "static void note_levels(Word* s) {{\n{}}}\n"
        "static void logic(Word* s) {{\ndo {{\n{}}} while ({});\n}}\n"
        "static inline bool has_events(Word* s) {{ return {}; }}\n"
        "static void events(Word* s) {{\n{}}}\nstatic void drop_events(Word* s) {{\n{}}}\n",
        inputs, activation_of(wakes, std::nullopt), levels, logic_.run(),
        logic_.any_pending(counters_.size()), events_.any_pending(), events_.run(),
        events_.clear());
  }

  std::optional<std::size_t> domain_on(FpgaProgram::Edge edge) const {
    for (std::size_t i = 0; i < domains_.size(); ++i) {
      const StateMachine::Domain& domain = machine_.domains[i];
      if (domain.source == edge.source && domain.clock.rising == edge.rising) return i;
    }
    return std::nullopt;
  }

  bool is_read(std::size_t source) const {
    return !readers_[machine_.clocks.sources[source].bit].empty();
  }

  std::string write_edges() {
    std::vector<FpgaProgram::Edge>& edges = program_.edges;
    for (std::size_t i = 0; i < machine_.clocks.sources.size(); ++i)
      edges.insert(edges.end(), {{i, true}, {i, false}});
    const auto unused = std::stable_partition(
        edges.begin(), edges.end(),
        [&](FpgaProgram::Edge edge) { return is_read(edge.source) || domain_on(edge); });

    std::string levels;
    std::string clocks;
    std::string quiet;
    std::string skips;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const Clocks::Source& source = machine_.clocks.sources[edges[i].source];
      const std::string enable = code_.gather({&source.enable, 1});
      const std::string start = fmt::format("if (i == {}) ", i);
      levels += fmt::format("{}{{ {}}}\n", start,
                            update({&source.bit, 1}, edges[i].rising ? enable : "0", std::nullopt));
      if (is_read(edges[i].source)) quiet += start + "return 0;\n";
      const std::optional<std::size_t> number = domain_on(edges[i]);
      if (!number) continue;
      const auto& [commits, time, level_slot, counters] = domains_[*number];
      const std::string enabled = fmt::format("{}if ({}) ", start, enable);
      clocks += fmt::format("{}domain{}(s);\n", enabled, *number);
      quiet += fmt::format("{}return {} ? 0 : s[{}] - s[{}] - 1;\n", enabled, commits.any_pending(),
                           time.alarm, time.now);
      skips += fmt::format("{}s[{}] += count;\n", enabled, time.now);
    }
    const bool reads_clocks =
        std::ranges::any_of(edges, [&](auto edge) { return is_read(edge.source); });
    return fmt::format(
        "constexpr int kEdges = {0}, kUsedEdges = {1};\nconstexpr bool kReadsClocks = {2};\n"
        "{3} void set_level(Word* s, int i) {{\n{4}}}\n{3} void clock(Word* s, int i) {{\n{5}}}\n"
        "{3} Word quiet_edges(Word* s, int i) {{\n{6}return kNever;\n}}\n"
        "{3} void skip_edges(Word* s, int i, Word count) {{\n{7}}}\n",
        edges.size(), unused - edges.begin(), reads_clocks, "[[gnu::always_inline]] inline", levels,
        clocks, quiet, skips);
  }

  FpgaProgram finish(const std::string& functions) {
    program_.clocks = machine_.clocks;
    for (std::size_t i = 0; i < machine_.clocks.sources.size(); ++i) {
      const Clocks::Source& source = machine_.clocks.sources[i];
      if (is_read(i)) continue;
      program_.unread_clocks.push_back(
          {i, code_.locate(source.bit).first, state_.locate({&source.enable, 1})});
    }
    for (const CounterWriter& counter : counters_) {
      program_.counters.push_back({counter.sleep_slot()});
      for (const Counter::Follower& follower : counter.counter().followers)
        program_.counters.back().slots.push_back(code_.locate(follower.bits.front()).first);
    }
    state_.describe(program_);
    for (std::size_t i = 0; i < logic_.size(); ++i)
      program_.initial_state[logic_.task(i).slot] |= logic_.task(i).mask;

    program_.source = fmt::format(
        "#include \"events.hpp\"\nnamespace gamechip::hdl::child {{\n"
        "constexpr Word kStateWords = {0}, kTraceableWords = {1}, kOutputWords = {2}, kStopMasks = "
        "{2};\n"
        "constexpr Word kMostRounds = {3};\n{4}}}\n#include \"fpga_server.hpp\"\n",
        program_.initial_state.size(), program_.traceable_words, program_.output_words,
        2 * events_.size() + kWordBits, functions);
    return std::move(program_);
  }

  const StateMachine& machine_;
  const Netlist& netlist_;
  Code code_;
  CellWriter cells_;
  FpgaState state_;
  std::vector<Block> blocks_;
  std::vector<Domain> domains_;
  std::vector<CounterWriter> counters_;
  Worklist logic_;
  Worklist events_;

  std::vector<std::vector<Task>>
      readers_;                  ///< For each bit, the tasks that its change makes pending.
  std::vector<bool> is_stored_;  ///< For each bit, whether it is read outside its block.
  std::vector<std::set<Task>> memory_readers_;
  std::vector<Commit> commits_;           ///< For each register.
  std::vector<std::size_t> write_tasks_;  ///< For each write port.
  // By the first bit of the cell that feeds them.
  std::map<Bit, std::size_t> registers_fed_;
  std::map<Bit, std::size_t> writes_fed_;
  std::map<Bit, const FpgaState::Output*> outputs_fed_;
  FpgaProgram program_;
};

}  // namespace

FpgaProgram write_fpga_program(const StateMachine& machine) { return FpgaWriter(machine).write(); }

}  // namespace gamechip::hdl
