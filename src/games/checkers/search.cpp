#include "games/checkers/search.hpp"

#include <algorithm>
#include <chrono>
#include <memory>

#include "games/checkers/evaluation.hpp"
#include "games/checkers/move_order.hpp"
#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {
namespace {

using Bound = TranspositionTable::Bound;

/// One call of Engine::think.
class Search {
 public:
  Search(const Game& game, const Limits& limits, TranspositionTable& table)
      : limits_(limits), table_(table) {
    // A record may have run past the draw, and then it is the next forty moves that count.
    const std::span<const Position> past = game.since_progress();
    const int quiet = static_cast<int>((past.size() - 1) % kQuietPliesToDraw);
    for (int back = 0; back <= quiet; ++back) {
      const Position& position = past[past.size() - 1 - back];
      at(-back) = {position, position.hash(), quiet - back};
    }
  }

  Thought run() {
    const bool forced = legal_moves(at(0).position).size() == 1;
    for (int depth = 1; depth <= limits_.depth; ++depth) {
      deepen(depth);
      if (stopped_) break;
      may_stop_ = true;
      if (is_decisive(best_.score) && plies_to_end(best_.score) <= depth) break;
      // The time is better kept than spent on a forced move, or on a depth that cannot finish.
      if (limits_.time && elapsed() > (forced ? *limits_.time / 20 : *limits_.time * 3 / 4)) break;
    }
    best_.nodes = nodes_;
    return best_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// A position on the line that is being searched, or in the game before it.
  struct Frame {
    Position position;
    std::uint64_t hash = 0;
    int quiet_plies = 0;
    Move killer{};
  };

  struct Line {
    std::array<Move, kMaxPly> moves;
    int size = 0;
  };

  Frame& at(int ply) { return frames_[kQuietPliesToDraw + ply]; }
  Duration elapsed() const { return Clock::now() - start_; }

  /// Searches the root in a window around the last score, and widens it until the score is inside.
  void deepen(int depth) {
    constexpr int kFirstWindowedDepth = 5;
    Score margin = depth < kFirstWindowedDepth ? 2 * kInfinite : 12;
    for (Score centre = best_.score;; margin *= 2) {
      const Score alpha = std::max(centre - margin, -kInfinite);
      const Score beta = std::min(centre + margin, kInfinite);
      root_score_.reset();
      centre = search(0, depth, alpha, beta);
      // A move that beat alpha is trusted even if the others were never looked at. One that beat
      // beta has no line behind it yet, so it is only news if it is another move.
      const Line& line = lines_[0];
      if (root_score_ && (*root_score_ < beta || line.moves[0] != best_.line.front())) {
        best_ = {{line.moves.begin(), line.moves.begin() + line.size}, *root_score_, depth};
      }
      if (stopped_ || (centre > alpha && centre < beta)) return;
    }
  }

  void count_node() {
    constexpr std::uint64_t kNodesBetweenLooks = 1024;
    ++nodes_;
    if (!may_stop_) return;
    if (limits_.nodes && nodes_ >= *limits_.nodes) stopped_ = true;
    if (nodes_ % kNodesBetweenLooks == 0 &&
        (limits_.stop.stop_requested() || (limits_.time && elapsed() >= *limits_.time))) {
      stopped_ = true;
    }
  }

  void enter(int ply, Move move) {
    const Frame& parent = at(ply);
    Frame& child = at(ply + 1);
    child.position = parent.position.after(move);
    child.hash = child.position.hash();
    child.quiet_plies = parent.position.is_progress(move) ? 0 : parent.quiet_plies + 1;
    table_.prefetch(child.hash);
  }

  /// Within the search one repetition is enough, since what can come twice can come again.
  bool is_draw(int ply) {
    const Frame& now = at(ply);
    if (now.quiet_plies >= kQuietPliesToDraw) return !legal_moves(now.position).empty();
    int occurrences = 1;
    for (int earlier = ply - 4; earlier >= ply - now.quiet_plies; earlier -= 2) {
      if (at(earlier).hash != now.hash) continue;
      if (earlier > 0 || ++occurrences == kOccurrencesToDraw) return true;
    }
    return false;
  }

  Score judge(const Position& position) const {
    const Score score = evaluate(position);
    if (limits_.noise == 0) return score;
    return score - limits_.noise +
           Random(limits_.seed, position.hash()).below(2 * limits_.noise + 1);
  }

  /// Plays out the captures, since a position is only judged when its mover has none.
  Score quiesce(const Position& position, int ply, Score alpha, Score beta) {
    count_node();
    if (!can_capture(position, position.mover)) {
      return can_step(position, position.mover) ? judge(position) : loss_in(ply);
    }
    Score best = -kInfinite;
    for (const Move move : legal_moves(position)) {
      best = std::max(best, -quiesce(position.after(move), ply + 1, -beta, -std::max(alpha, best)));
      if (best >= beta) break;
    }
    return best;
  }

  /// Whether a shallower search clears beta by so much that a full one surely would too.
  bool is_far_ahead(int ply, int depth, Score beta) {
    const Position& position = at(ply).position;
    if (is_decisive(beta) || can_capture(position, position.mover)) return false;
    const Score raised = beta + 20 + 4 * depth;
    if (judge(position) < raised) return false;
    if (depth <= 2) return !can_capture(position, other(position.mover));
    return search(ply, depth / 2 - 1 + (depth < 4 ? 1 : 0), raised - 1, raised) >= raised;
  }

  /// How much shallower the move of this rank is searched at first.
  static int reduction(int depth, int rank, bool on_main_line) {
    if (depth < 3 || rank < (on_main_line ? 3 : 1)) return 0;
    return rank >= 4 && depth >= 5 && !on_main_line ? 2 : 1;
  }

  /// The score of the move just entered. All but the first need only be shown to be no better.
  Score search_move(int ply, int depth, int reduced_by, bool first, Score alpha, Score beta) {
    if (!first) {
      Score score = -search(ply + 1, depth - reduced_by, -alpha - 1, -alpha);
      if (score > alpha && reduced_by > 0) score = -search(ply + 1, depth, -alpha - 1, -alpha);
      if (score <= alpha || beta - alpha == 1) return score;
    }
    return -search(ply + 1, depth, -beta, -alpha);
  }

  void extend_line(int ply, Move move) {
    Line& line = lines_[ply];
    const Line& rest = lines_[ply + 1];
    line.moves[0] = move;
    std::copy_n(rest.moves.begin(), rest.size, line.moves.begin() + 1);
    line.size = rest.size + 1;
  }

  /// Fails soft. Once the search has stopped, the score means nothing.
  Score search(int ply, int depth, Score alpha, Score beta) {
    const Frame& frame = at(ply);
    const Position& position = frame.position;
    lines_[ply].size = 0;
    if (ply > 0 && is_draw(ply)) return 0;
    // A piece that stands to be taken earns its side one more move in which to save it.
    if (depth < 0 || ply == kMaxPly ||
        (depth == 0 && !can_capture(position, other(position.mover)))) {
      return quiesce(position, ply, alpha, beta);
    }
    count_node();

    const bool on_main_line = beta - alpha > 1;
    const auto known = table_.find(frame.hash, ply);
    if (!on_main_line) {
      if (known && known->depth >= depth && known->settles(alpha, beta)) return known->score;
      if (can_step(position, position.mover) && is_far_ahead(ply, depth, beta)) return beta;
    }
    return search_moves(ply, depth, alpha, beta, known ? known->move : -1);
  }

  Score search_moves(int ply, int depth, Score alpha, Score beta, int favourite) {
    Frame& frame = at(ply);
    const MoveList moves = legal_moves(frame.position);
    if (moves.empty()) return loss_in(ply);

    const bool on_main_line = beta - alpha > 1;
    const int next_depth = moves.size() == 1 && ply > 0 ? depth : depth - 1;
    MovePicker picker(frame.position, moves, favourite, frame.killer, history_);
    TranspositionTable::Entry best{-kInfinite, depth, Bound::kUpper, std::max(favourite, 0)};
    for (int rank = 0; rank < moves.size(); ++rank) {
      const int place = picker.pick(rank);
      const Move move = moves[place];
      enter(ply, move);
      const int reduced_by = move.is_capture() ? 0 : reduction(depth, rank, on_main_line);
      const Score score = search_move(ply, next_depth, reduced_by, rank == 0, alpha, beta);
      if (stopped_) return 0;

      best.score = std::max(best.score, score);
      if (score <= alpha) continue;
      alpha = score;
      best.move = place;
      best.bound = score >= beta ? Bound::kLower : Bound::kExact;
      if (on_main_line) extend_line(ply, move);
      if (ply == 0) root_score_ = score;
      if (score >= beta) {
        remember_refutation(frame, moves, picker, rank, depth);
        break;
      }
    }
    table_.store(frame.hash, ply, best);
    return best.score;
  }

  void remember_refutation(Frame& frame, const MoveList& moves, MovePicker& picker, int rank,
                           int depth) {
    if (moves.size() == 1) return;
    const int bonus = std::min(32 * (depth + 1) * (depth + 1), History::kLimit / 4);
    for (int tried = 0; tried <= rank; ++tried) {
      history_.reward(frame.position.mover, moves[picker.pick(tried)],
                      tried == rank ? bonus : -bonus);
    }
    if (!moves[0].is_capture()) frame.killer = moves[picker.pick(rank)];
  }

  const Limits& limits_;
  TranspositionTable& table_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t nodes_ = 0;
  bool may_stop_ = false;
  bool stopped_ = false;

  Thought best_;
  std::optional<Score> root_score_;  // Set when a move at the root beats alpha.
  History history_;
  std::array<Frame, kQuietPliesToDraw + kMaxPly + 1> frames_;
  std::array<Line, kMaxPly + 1> lines_;
};

}  // namespace

Duration time_for_move(Duration left) {
  constexpr int kMovesToCome = 30;
  return left / kMovesToCome;
}

Thought Engine::think(const Game& game, const Limits& limits) {
  assert(!legal_moves(game.position()).empty());
  table_.age();
  return std::make_unique<Search>(game, limits, table_)->run();
}

}  // namespace gamechip::checkers
