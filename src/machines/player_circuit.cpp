#include "machines/player_circuit.hpp"

#include <algorithm>

namespace gamechip {

PlayerCircuit::PlayerCircuit(std::unique_ptr<sim::Circuit> circuit, CircuitOptions options)
    : circuit_(std::move(circuit)),
      options_(std::move(options)),
      remote_(dynamic_cast<sim::RemoteCircuit*>(circuit_.get())),
      control_{port_of(*circuit_, "tick"), port_of(*circuit_, "clear"),
               port_of(*circuit_, "my_turn")},
      account_(options_.account != nullptr ? *options_.account : own_account_) {}

void PlayerCircuit::await_tick() {
  while (clocks_to_tick_ > 0) step();
}

void PlayerCircuit::clock() {
  await_tick();
  step();
}

void PlayerCircuit::clear() {
  if (remote_ != nullptr && !options_.keep_state) remote_->power_on();
  clocks_to_tick_ = options_.clocks_per_tick - 1;
  control_.tick.set(clocks_to_tick_ == 0);
  control_.my_turn.set(false);
  control_.clear.set(true);
  clock();
  control_.clear.set(false);
}

void PlayerCircuit::await_decision(std::span<const sim::Signal> decisions, std::string_view silence,
                                   const sim::Feedback* feedback) {
  const auto period = static_cast<std::uint64_t>(options_.clocks_per_tick);
  const std::uint64_t allowed = kDecisionTicks * period;
  const std::uint64_t before = account_.spent;
  const std::uint64_t left = account_.limit - std::min(account_.limit, before);
  const sim::Wait wait{.decisions = decisions,
                       .most_clocks = std::min(allowed, left),
                       .feedback = feedback,
                       .tick = control_.tick,
                       .clocks_per_tick = options_.clocks_per_tick,
                       .clocks_to_tick = clocks_to_tick_};

  control_.my_turn.set(true);
  if (remote_ != nullptr && !options_.observer) {
    count(remote_->clock_through(wait));
  } else {
    step_through(wait);
  }

  const std::uint64_t waited = account_.spent - before;
  if (waited == allowed) throw Forfeit("it {} in {} ticks", silence, kDecisionTicks);
  if (waited == left) throw Forfeit("it used up its budget of {} clocks", account_.limit);
  if (std::ranges::none_of(decisions, &sim::Signal::high)) throw Forfeit("its simulation failed");
  ++account_.decisions;
  account_.longest_wait = std::max(account_.longest_wait, waited / period + 1);
}

void PlayerCircuit::step_through(const sim::Wait& wait) {
  circuit_->settle();
  for (std::uint64_t clocks = 0; clocks < wait.most_clocks; ++clocks) {
    if (wait.feedback != nullptr) answer(*wait.feedback);
    if (std::ranges::any_of(wait.decisions, &sim::Signal::high)) return;
    if (options_.observer) options_.observer(*circuit_);
    circuit_->clock();
    count(1);
    if (wait.clocks_per_tick > 1) circuit_->settle();
  }
}

void PlayerCircuit::answer(const sim::Feedback& feedback) {
  const std::size_t row = feedback.row();
  bool changed = false;
  for (std::size_t i = 0; i < feedback.answers.size(); ++i) {
    const std::uint64_t before = feedback.answers[i].read();
    feedback.answers[i].write(feedback.table[row * feedback.answers.size() + i]);
    changed = changed || feedback.answers[i].read() != before;
  }
  if (!changed) return;
  circuit_->settle();
  if (feedback.row() != row) throw Forfeit("{}", feedback.loop);
}

void PlayerCircuit::step() {
  if (remote_ != nullptr && !options_.observer) {
    remote_->post_clock();
  } else {
    circuit_->settle();
    if (options_.observer) options_.observer(*circuit_);
    circuit_->clock();
  }
  count(1);
}

void PlayerCircuit::count(std::uint64_t clocks) {
  account_.spent += clocks;
  const int period = options_.clocks_per_tick;
  if (period == 1) return;
  clocks_to_tick_ = (clocks_to_tick_ + period - static_cast<int>(clocks % period)) % period;
  control_.tick.set(clocks_to_tick_ == 0);
}

}  // namespace gamechip
