// The player socket of Nim, from either side; docs/machines/nim.md gives its contract.
#pragma once

#include <optional>

#include "games/nim/game.hpp"
#include "machines/duel/socket.hpp"

namespace gamechip::nim {

/// The chip's parameters STACKS and WIDTH, as it is built here.
inline constexpr std::size_t kChipStacks = 3;
inline constexpr int kStackBits = 3;
inline constexpr std::uint64_t kTallestStack = (1U << kStackBits) - 1;

/// The stacks as a bus, with any that are missing empty. Throws InputError if they do not fit.
std::uint64_t pack(const Stacks& stacks);
Stacks unpack(std::uint64_t bus, std::size_t count = kChipStacks);

/// One decision at the socket. A turn is one or more that take a piece, and then one that is done.
struct Step {
  std::optional<std::size_t> takes_from;  ///< None if the player is done.
};

/// The socket's wires, named as the player's ports are.
struct SocketWires : ControlWires {
  static const SocketLayout<SocketWires>& layout();

  Position read_position() const { return {unpack(stacks.read()), misere.high()}; }
  /// The stack of the present turn, once a piece has been taken.
  std::optional<std::size_t> read_held() const;

  /// The player's decision, if it gives one, when the stacks are `now` and it has taken from
  /// `holding`. Throws Forfeit if that breaks a rule.
  std::optional<Step> read_decision(const Stacks& now, std::optional<std::size_t> holding) const;

  sim::Signal stacks, misere, held;
  sim::Signal sel, take, done;
};

const PlayerSocket& player_socket();

class CircuitPlayer final : public duel::CircuitPlayer<Game, SocketWires> {
 public:
  using duel::CircuitPlayer<Game, SocketWires>::CircuitPlayer;

  void new_game(std::uint64_t seed) override;

 private:
  /// Throws InputError if the socket cannot hold the stacks.
  void begin_move(const Position& position) override;
  std::optional<Move> continue_move(const Position& position) override;
  /// One clock with `my_turn` low, in which the circuit sees the stacks and the one that it holds.
  void show();

  // The move so far.
  Stacks stacks_;
  std::optional<std::size_t> holding_;
};

/// It answers piece by piece.
class SeatedPlayer final : public duel::SeatedPlayer<Game, SocketWires> {
 public:
  using duel::SeatedPlayer<Game, SocketWires>::SeatedPlayer;

 private:
  void answer(const SocketWires& wires, PlayerAdapter<Game>& player) override;

  Move rest_of_move_;
};

}  // namespace gamechip::nim
