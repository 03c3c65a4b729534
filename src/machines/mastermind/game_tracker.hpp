// Watches the chip, and writes down the game that is being played on it.
#pragma once

#include <vector>

#include "games/mastermind/breaker.hpp"
#include "games/mastermind/game.hpp"
#include "games/mastermind/review.hpp"
#include "sim/board.hpp"

namespace gamechip::mastermind {

/// What the chip holds now, by its wires. The hints are those of its own comparator.
class GameTracker final : public sim::Component {
 public:
  explicit GameTracker(sim::Board& board);

  Duration update(Duration now) override;
  bool wants_clock() const override { return e_ram_.high(); }
  void clock() override;

  /// Whether a game is in progress, or its result is still on show.
  bool has_game() const { return code_.high(); }
  bool playing() const { return has_game() && result() == Result::kUnfinished; }
  Result result() const;
  Code secret() const;
  const View& view() const { return view_; }
  bool made_by_machine(std::size_t guess) const { return by_machine_[guess]; }
  /// A saved game is loaded through the switches, even where the machine made the guess.
  void credit_to_machine(std::size_t guess) { by_machine_.at(guess) = true; }
  /// Worked out when it is first asked for.
  const GuessReview& review(std::size_t guess) const;

  bool machine_breaks() const { return machine_breaks_.high(); }
  /// Whether the secret was set on the switches, and they have not moved since.
  bool secret_on_switches() const { return secret_on_switches_; }
  /// Whether a refusal is on show, and whether it is for breaking the rules, not for its timing.
  bool refused() const { return refused_.high(); }
  bool refused_as_invalid() const { return invalid_.high(); }

 private:
  sim::Signal e_ram_, count_, code_, guess_, rr_, rw_, won_, lost_;
  sim::Signal machine_breaks_, refused_, invalid_, er_, draw_, switches_;
  bool secret_on_switches_ = false;
  View view_;
  std::vector<bool> by_machine_;
  mutable Breaker reviewer_{{}, kOptimal};
  mutable std::vector<GuessReview> reviews_;
};

}  // namespace gamechip::mastermind
