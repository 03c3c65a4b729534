// Follows the game on the chip by its stacks.
#pragma once

#include "games/nim/solver.hpp"
#include "machines/duel/game_tracker.hpp"
#include "machines/nim/socket.hpp"

namespace gamechip::nim {

class GameTracker final : public duel::GameTracker<Game> {
 public:
  explicit GameTracker(const sim::Circuit& chip);

  duel::Sides sides() const override { return sides_; }
  const SocketWires& wires() const { return wires_; }

  /// From the next reset, the game has only this many of the chip's stacks.
  void use_stacks(std::size_t count) { stack_count_ = count; }

  /// The stacks as they stand, perhaps in the middle of a turn.
  Stacks stacks() const { return unpack(wires_.stacks.read(), stack_count_); }
  /// What has been taken in the present turn so far, if anything.
  std::optional<Move> turn_so_far() const;

 private:
  void read_chip() override;

  SocketWires wires_;
  sim::Signal untouched_, second_, two_players_;
  std::size_t stack_count_ = kChipStacks;
  duel::Sides sides_;
};

}  // namespace gamechip::nim
