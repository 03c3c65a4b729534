// The engine behind `best`: a selective search, a learned evaluation, and endgame tables.
#pragma once

#include <memory>
#include <vector>

#include "games/checkers/engine/limits.hpp"
#include "games/checkers/game.hpp"

namespace gamechip::checkers {

namespace endgame {
class Tables;
}
struct Network;
class Searcher;
class TranspositionTable;

struct EngineSetup {
  std::size_t table_bytes = 16 << 20;             ///< For the positions that it remembers.
  std::shared_ptr<const Network> network;         ///< Null for the built-in one.
  std::shared_ptr<const endgame::Tables> tables;  ///< Null for none.
};

/// Remembers positions from one search to the next.
class Engine {
 public:
  explicit Engine(EngineSetup setup = {});
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  void forget();
  const endgame::Tables* tables() const { return setup_.tables.get(); }

  /// The side to move must have a move. The game's history counts toward draws.
  SearchResult think(const Game& game, const Limits& limits);

 private:
  EngineSetup setup_;
  std::unique_ptr<TranspositionTable> table_;
  std::vector<std::unique_ptr<Searcher>> searchers_;  // One for each thread so far.
};

}  // namespace gamechip::checkers
