// Putting any player, circuit or C++, into a chip's socket.
#pragma once

#include <memory>
#include <utility>

#include "machines/player_circuit.hpp"
#include "sim/board.hpp"

namespace gamechip {

/// A C++ player behind a socket, which starts a new game whenever `clear` falls.
template <Game G>
class PlayerAdapter {
 public:
  PlayerAdapter(std::unique_ptr<Player<G>> player, Random seeds)
      : player_(std::move(player)), seeds_(seeds) {}

  /// Must see every change of the wires.
  void follow(const ControlWires& wires) {
    const bool was_in_game = std::exchange(in_game_, !wires.clear.high());
    if (in_game_ && !was_in_game) player_->new_game(seeds_());
  }

  typename G::Move choose(const typename G::View& view) { return player_->choose(view); }

 private:
  std::unique_ptr<Player<G>> player_;
  Random seeds_;
  bool in_game_ = false;
};

/// Plugs a player into the socket if it is a circuit, and returns that circuit. Any other player
/// answers through a `SeatedPlayer(chip, adapter, more...)`, and the result is null.
template <class SeatedPlayer, Game G, class... More>
const sim::Circuit* seat_player(sim::Board& board, const sim::Socket& socket,
                                std::unique_ptr<Player<G>> player, Random seeds, More... more) {
  if (auto* held = dynamic_cast<PlayerCircuit*>(player.get())) {
    return &board.attach<sim::Plug>(board.chip(), std::move(*held).take_circuit(), socket)
                .circuit();
  }
  board.attach<SeatedPlayer>(board.chip(), PlayerAdapter<G>(std::move(player), seeds), more...);
  return nullptr;
}

}  // namespace gamechip
