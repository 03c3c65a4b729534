// Games of the engine against itself, as samples for its next network.
#pragma once

#include <cstdint>
#include <vector>

#include "games/checkers/engine/engine.hpp"
#include "games/checkers/engine/trainer/samples.hpp"

namespace gamechip::checkers {

struct SelfPlay {
  std::shared_ptr<const Network> network;
  /// Null for none. With them, the games teach the truth about endings.
  std::shared_ptr<const endgame::Tables> tables;
  int games = 0;
  std::uint64_t nodes = 0;  ///< For each move.
  std::uint64_t seed = 0;
  int threads = 1;  ///< The samples do not depend on it.
};

/// The positions of the games in which the mover had no capture.
std::vector<Sample> play_games(const SelfPlay& plan);

}  // namespace gamechip::checkers
