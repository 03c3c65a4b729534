#include "hdl/native/confined_circuit.hpp"

#include <sys/mman.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <cerrno>

#include "support/computer_fault.hpp"

namespace gamechip::hdl {
namespace {

constexpr std::size_t kForesightWords = 1 << 16;
constexpr std::uint64_t kCircuitMemory = 256 << 20;

ComputerFault cannot_start(std::string_view cause) {
  return ComputerFault("cannot start a process for the circuit: {}", cause);
}

ComputerFault system_refusal() { return cannot_start(last_system_error()); }

Descriptor circuit_file(std::string_view bytes, std::size_t size) {
  Descriptor file = file_in_memory("circuit", bytes);
  if (!file || ftruncate(file.number(), static_cast<off_t>(size)) != 0) throw system_refusal();
  return file;
}

}  // namespace

void ConfinedCircuit::Unmap::operator()(child::Mailbox* box) const { munmap(box, bytes); }

ConfinedCircuit::ConfinedCircuit(std::shared_ptr<const Program> program, Terms terms)
    : program_(std::move(program)),
      terms_(std::move(terms)),
      most_foreseen_(
          std::clamp<std::size_t>(kForesightWords / program_->layout.state_words, 1, 512)),
      box_(nullptr, {sizeof(child::Mailbox) +
                     (most_foreseen_ + 1) * program_->layout.state_words * sizeof(Word)}) {
  assert(program_->layout.input_words < child::kQueueWords);
  const std::size_t bytes = box_.get_deleter().bytes;
  memory_ = circuit_file("", bytes);
  void* shared = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, memory_.number(), 0);
  if (shared == MAP_FAILED) throw system_refusal();  // NOLINT(performance-no-int-to-ptr)
  box_.reset(static_cast<child::Mailbox*>(shared));

  for (const Layout::Net& net : program_->layout.nets) {
    add_net(net.name, {&state()[net.slot], net.width, net.direction});
  }
  start();
  at_power_on_.assign(state().begin(), state().end());
  settle();
}

void ConfinedCircuit::start() {
  constexpr int kExecutable = child::kMemory + 1;
  const Descriptor executable = circuit_file(program_->executable, program_->executable.size());
  auto [ours, theirs] = socket_pair();
  socket_ = std::move(ours);
  const auto glance =
      std::chrono::duration_cast<std::chrono::microseconds>(terms_.patience / 2).count();
  const timeval limit{glance / 1'000'000, glance % 1'000'000};
  setsockopt(socket_.number(), SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  process_.emplace(Launch{.program = fmt::format("/proc/self/fd/{}", kExecutable),
                          .folder = "/",
                          .environment = std::vector<std::string>{},
                          .descriptors = {{theirs.number(), child::kSocket},
                                          {memory_.number(), child::kMemory},
                                          {executable.number(), kExecutable}},
                          .memory_bytes = kCircuitMemory});
  theirs.close();

  // None of the design's logic has run yet, so it cannot be to blame.
  const std::optional<char> greeting = receive();
  if (!greeting) throw cannot_start("it " + process_->kill().describe());
  if (terms_.must_confine && greeting != child::kConfined) {
    throw cannot_start("this kernel cannot confine it with seccomp");
  }
}

std::optional<char> ConfinedCircuit::receive() {
  // The processor time is first read when a wait has become long, which keeps short ones fast.
  std::optional<Duration> first;
  std::optional<Duration> last;
  for (char byte = 0;;) {
    const ssize_t count = recv(socket_.number(), &byte, 1, 0);
    if (count == 1) return byte;
    if (count < 0 && errno == EINTR) continue;
    if (count == 0 || errno != EAGAIN) return std::nullopt;

    const Duration used = process_->cpu_time();
    if (!first) first = used;
    const bool is_stalled = used == std::exchange(last, used);
    if (!is_stalled && used - *first < terms_.patience) continue;
    process_.reset();
    if (is_stalled) throw ComputerFault("the circuit's process is getting no processor time");
    std::rethrow_exception(terms_.crash);
  }
}

void ConfinedCircuit::request(Word most_clocks, Word foresee) {
  box_->posted = std::exchange(posted_, 0);
  box_->most_clocks = most_clocks;
  box_->foresee = foresee;
  foreseen_ = foreseen_used_ = 0;
  settled_.clear();
  if (!process_) std::rethrow_exception(terms_.crash);
  if (send(socket_.number(), "r", 1, MSG_NOSIGNAL) != 1 || !receive()) {
    const int signal = process_->kill().signal;
    process_.reset();
    throw_if_killed("the circuit's process", signal);
    std::rethrow_exception(terms_.crash);
  }
  foreseen_ = foresee;
}

std::span<child::Word> ConfinedCircuit::state(std::size_t clocks) const {
  const std::size_t words = program_->layout.state_words;
  return {reinterpret_cast<Word*>(box_.get() + 1) + clocks * words, words};
}

void ConfinedCircuit::settle() {
  if (std::ranges::equal(state(), settled_)) return;
  request(0, 0);
  settled_.assign(state().begin(), state().end());
}

bool ConfinedCircuit::clock_and_compare() {
  if (foreseen_used_ == foreseen_)
    request(0, std::clamp<std::size_t>(2 * foreseen_, 1, most_foreseen_));
  const std::span<const Word> next = state(++foreseen_used_);
  const std::size_t kept = program_->layout.kept_words;
  const bool changed = !std::ranges::equal(next.first(kept), state().first(kept));
  std::ranges::copy(next, state().begin());
  settled_.assign(next.begin(), next.end());
  return changed;
}

std::uint64_t ConfinedCircuit::run(std::uint64_t most, const sim::Watch& watch) {
  std::uint64_t clocks = 0;
  do {
    clock();
  } while (++clocks < most && !watch.changed());
  return clocks;
}

void ConfinedCircuit::power_on() {
  if (!process_) {
    const std::vector<Word> before(state().begin(), state().end());
    start();
    std::ranges::copy(before, state().begin());
  }
  const Layout& layout = program_->layout;
  std::ranges::copy(std::span(at_power_on_).first(layout.kept_words).subspan(layout.input_words),
                    state().subspan(layout.input_words).begin());
  posted_ = foreseen_ = foreseen_used_ = 0;
  settled_.clear();
}

void ConfinedCircuit::post_clock() {
  const std::size_t words = program_->layout.input_words;
  if ((posted_ + 1) * words > child::kQueueWords) request(0, 0);
  std::ranges::copy(state().first(words),
                    std::span(box_->queue).subspan(posted_++ * words).begin());
  foreseen_ = foreseen_used_ = 0;
  settled_.clear();
}

child::Word ConfinedCircuit::slot_of(sim::Signal signal) const {
  return reinterpret_cast<const Word*>(signal.first_byte()) - state().data();
}

void ConfinedCircuit::describe(const sim::Feedback& feedback) {
  child::Mailbox& box = *box_;
  assert(feedback.probes.size() <= child::kMostWires &&
         feedback.answers.size() <= child::kMostWires);
  Word probes = 0;
  Word shift = 0;
  for (const sim::Signal& probe : feedback.probes) {
    if (!probe) continue;
    box.probe_slots[probes] = slot_of(probe);
    box.probe_shifts[probes++] = std::exchange(shift, shift + probe.width());
  }
  box.probe_count = probes;

  const std::size_t columns = feedback.answers.size();
  Word answers = 0;
  for (std::size_t i = 0; i < columns; ++i) {
    if (!feedback.answers[i]) continue;
    for (std::size_t row = 0; row < feedback.table.size() / columns; ++row) {
      box.answers[row % child::kMostRows][answers] = feedback.table[row * columns + i];
    }
    box.answer_slots[answers++] = slot_of(feedback.answers[i]);
  }
  box.answer_count = answers;
}

std::uint64_t ConfinedCircuit::clock_through(const sim::Wait& wait) {
  child::Mailbox& box = *box_;
  assert(wait.decisions.size() <= child::kMostWires);
  Word decisions = 0;
  for (const sim::Signal& decision : wait.decisions) {
    if (decision) box.decision_slots[decisions++] = slot_of(decision);
  }
  box.decision_count = decisions;
  box.probe_count = box.answer_count = 0;
  if (wait.feedback != nullptr) describe(*wait.feedback);
  box.clocks_per_tick = wait.tick ? wait.clocks_per_tick : 1;
  box.clocks_to_tick = wait.clocks_to_tick;
  box.tick_slot = wait.tick ? slot_of(wait.tick) : 0;

  request(wait.most_clocks, 0);
  return std::min<std::uint64_t>(box.clocks_waited, wait.most_clocks);
}

}  // namespace gamechip::hdl
