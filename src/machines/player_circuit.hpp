// A player circuit with no chip around it, as matches and `analyze` use it.
#pragma once

#include <initializer_list>
#include <memory>
#include <utility>

#include "games/roster.hpp"
#include "machines/player_socket.hpp"
#include "machines/socket.hpp"
#include "sim/remote_circuit.hpp"

namespace gamechip {

/// Plays the chip's part on the control wires. A game's CircuitPlayer derives from this and from
/// Player, and drives the rest of the socket.
class PlayerCircuit {
 public:
  virtual ~PlayerCircuit() = default;

  /// For plugging into a chip instead. This ends the player.
  std::unique_ptr<sim::Circuit> take_circuit() && { return std::move(circuit_); }

 protected:
  PlayerCircuit(std::unique_ptr<sim::Circuit> circuit, CircuitOptions options);

  const sim::Circuit& circuit() const { return *circuit_; }

  // These clock with the inputs as they are now. The outputs mean nothing until the next ask().
  /// Until the next clock is that of a tick.
  void await_tick();
  /// The same, and then through that tick.
  void clock();
  /// Starts a game, with `clear` high through a tick.
  void clear();

  /// Raises `my_turn`, clocks until one of `decisions` is high, and gives what `read` makes of
  /// that. Then it lowers `my_turn`, and the caller owes the circuit a clock() in which to see
  /// that. Throws a Forfeit that says `silence` if no decision comes.
  template <class Read>
  auto ask(std::initializer_list<sim::Signal> decisions, std::string_view silence, Read read,
           const sim::Feedback* feedback = nullptr) {
    await_decision(decisions, silence, feedback);
    const auto decision = read();
    step();
    control_.my_turn.set(false);
    return decision.value();  // NOLINT(bugprone-unchecked-optional-access): a wire is high
  }

 private:
  void await_decision(std::span<const sim::Signal> decisions, std::string_view silence,
                      const sim::Feedback* feedback);
  /// As RemoteCircuit::clock_through(), a clock at a time.
  void step_through(const sim::Wait& wait);
  void answer(const sim::Feedback& feedback);
  void step();
  void count(std::uint64_t clocks);

  std::unique_ptr<sim::Circuit> circuit_;
  CircuitOptions options_;
  sim::RemoteCircuit* remote_;  ///< The same circuit, if it is one.
  ControlWires control_;
  ClockAccount own_account_;
  ClockAccount& account_;
  int clocks_to_tick_ = 0;
};

/// Adds a built-in circuit to a game's players.
template <class CircuitPlayer, Game G>
void add_circuit(Roster<G>& roster, PlayerInfo info, std::unique_ptr<sim::Circuit> (*build)()) {
  roster.add(std::move(info), [build](const PlayerSpec& /*spec*/) {
    return std::make_unique<CircuitPlayer>(build());
  });
}

}  // namespace gamechip
