// The engine of rtl/checkers/players/ on its own, and the players that ask it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

#include "games/checkers/game.hpp"
#include "games/checkers/score.hpp"
#include "games/roster.hpp"
#include "sim/circuit.hpp"

namespace gamechip::checkers {

class EngineCircuit {
 public:
  /// As checkers_pkg has them.
  enum class Search : std::uint8_t { kClassic, kBest, kPerft };
  static constexpr int kDeepest = 31;

  struct Question {
    Search search = Search::kBest;
    int depth = kDeepest;
    std::uint32_t budget = 1'000'000;
  };

  struct Answer {
    std::optional<Move> move;  ///< Nothing unless the position that it gives follows from one.
    Score value = 0;
    int depth = 0;
    std::uint64_t positions = 0;
    std::uint64_t clocks = 0;
  };

  explicit EngineCircuit(std::unique_ptr<sim::Circuit> circuit);

  /// `stop` ends the budget. Throws Forfeit if there is no answer long after that has run out.
  Answer ask(const Position& position, const Question& question, const std::stop_token& stop = {});

 private:
  std::unique_ptr<sim::Circuit> circuit_;
};

/// Adds `chip:classic` and `chip:best`.
Roster<Game> with_circuits(Roster<Game> roster);

/// What one of those two asks the engine; nothing for any other player. Throws InputError.
std::optional<EngineCircuit::Question> question_of(const PlayerSpec& player);

}  // namespace gamechip::checkers
