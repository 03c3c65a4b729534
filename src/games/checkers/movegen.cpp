#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {

MoveList legal_moves(const Position& position) {
  MoveList moves;
  const auto add = [&moves](Move move) { moves.push_back(move); };
  if (position.mover == kBlack) {
    Generator<kBlack>(position).for_each(add);
  } else {
    Generator<kWhite>(position).for_each(add);
  }
  return moves;
}

}  // namespace gamechip::checkers
