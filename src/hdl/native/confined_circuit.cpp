#include "hdl/native/confined_circuit.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace gamechip::hdl {
namespace {

constexpr std::size_t kForesightWords = 1 << 16;
}  // namespace

ConfinedCircuit::ConfinedCircuit(std::shared_ptr<const Program> program, Terms terms)
    : program_(std::move(program)),
      most_foreseen_(
          std::clamp<std::size_t>(kForesightWords / program_->layout.state_words, 1, 512)),
      process_(sizeof(child::Mailbox) +
                   (most_foreseen_ + 1) * program_->layout.state_words * sizeof(Word),
               std::move(terms)),
      box_(static_cast<child::Mailbox*>(process_.memory())) {
  assert(program_->layout.input_words < child::kQueueWords);
  for (const Layout::Net& net : program_->layout.nets) {
    add_net(net.name, {&state()[net.slot], net.width, net.direction});
  }
  process_.start(program_->executable);
  at_power_on_.assign(state().begin(), state().end());
  settle();
}

void ConfinedCircuit::request(Word most_clocks, Word foresee) {
  box_->posted = std::exchange(posted_, 0);
  box_->most_clocks = most_clocks;
  box_->foresee = foresee;
  foreseen_ = foreseen_used_ = 0;
  settled_.clear();
  process_.request();
  foreseen_ = foresee;
}

std::span<child::Word> ConfinedCircuit::state(std::size_t clocks) const {
  const std::size_t words = program_->layout.state_words;
  return {reinterpret_cast<Word*>(box_ + 1) + clocks * words, words};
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
  if (!process_.is_running()) {
    const std::vector<Word> before(state().begin(), state().end());
    process_.start(program_->executable);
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
