// The engine in the chip's socket, on the chip's true clock whatever clock the core is simulated
// at.
#pragma once

#include <memory>
#include <vector>

#include "machines/checkers/engine_circuit.hpp"
#include "sim/board.hpp"

namespace gamechip::checkers {

/// The engine is clocked only while it searches, as nothing in it changes otherwise.
class EngineSocket final : public sim::Component {
 public:
  /// Ties the core's inputs as checkers_chip does from its parameters.
  EngineSocket(sim::Board& board, std::unique_ptr<sim::Circuit> engine,
               const EngineCircuit::Question& question);

  const sim::Circuit& engine() const { return *engine_; }

  Duration update(Duration now) override;
  bool wants_clock() const override { return start_.high() || busy_.high(); }
  void clock() override;

 private:
  std::unique_ptr<sim::Circuit> engine_;
  std::uint64_t clocks_per_clock_;
  std::vector<sim::Link> inputs_;
  std::vector<sim::Link> outputs_;
  sim::Signal start_;
  sim::Signal busy_;
};

}  // namespace gamechip::checkers
