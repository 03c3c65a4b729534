// The two ends of a chip's only socket. `Wires` are its ControlWires, with a static layout().
#pragma once

#include <memory>
#include <utility>

#include "machines/player_circuit.hpp"
#include "machines/seating.hpp"

namespace gamechip::duel {

/// A player circuit as a Player, with no chip around it.
template <Game G, class Wires>
class CircuitPlayer : public CircuitPlayerOf<G> {
 public:
  explicit CircuitPlayer(std::unique_ptr<sim::Circuit> circuit, CircuitOptions options = {})
      : CircuitPlayerOf<G>(std::move(circuit), std::move(options)),
        wires_(Wires::layout().at_player(this->circuit())) {}

 protected:
  const Wires& wires() const { return wires_; }

 private:
  Wires wires_;
};

/// A C++ player in the chip's socket. It sees only the wires, and answers on them.
template <Game G, class Wires>
class SeatedPlayer : public sim::Component {
 public:
  SeatedPlayer(const sim::Circuit& chip, PlayerAdapter<G> player)
      : wires_(Wires::layout().at_chip(chip)), player_(std::move(player)) {}

  static sim::Socket socket() { return Wires::layout().pins(); }

  Duration update(Duration /*now*/) final {
    player_.follow(wires_);
    answer(wires_, player_);
    return sim::kNever;
  }

 private:
  /// Drives the player's outputs, whenever a wire may have changed.
  virtual void answer(const Wires& wires, PlayerAdapter<G>& player) = 0;

  Wires wires_;
  PlayerAdapter<G> player_;
};

}  // namespace gamechip::duel
