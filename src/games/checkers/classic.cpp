#include "games/checkers/classic.hpp"

#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {
namespace {

Score classic_material(const Position& position, Seat side) {
  return kMan * (count(position.of(side)) + count(position.kings_of(side)));
}

/// Leaves the best line in `line`, last move first, if the score is above alpha.
Score alpha_beta(const Position& position, int ply, Score alpha, Score beta,
                 std::vector<Move>& line, SearchResult& found) {
  ++found.nodes;
  line.clear();
  const MoveList moves = legal_moves(position);
  if (moves.empty()) return loss_in(ply);
  if (ply >= found.depth && !moves[0].is_capture()) {
    return classic_material(position, position.mover) -
           classic_material(position, other(position.mover));
  }

  std::vector<Move> rest;
  for (const Move move : moves) {
    const Score score = -alpha_beta(position.after(move), ply + 1, -beta, -alpha, rest, found);
    if (score >= beta) return beta;
    if (score > alpha) {
      alpha = score;
      line.swap(rest);
      line.push_back(move);
    }
  }
  return alpha;
}

}  // namespace

SearchResult classic_search(const Position& position, int depth) {
  SearchResult found{.depth = depth};
  std::vector<Move> line;
  found.score = alpha_beta(position, 0, -kInfinite, kInfinite, line, found);
  found.line.assign(line.rbegin(), line.rend());
  return found;
}

}  // namespace gamechip::checkers
