#include "games/checkers/engine/searcher.hpp"

#include <algorithm>
#include <limits>

namespace gamechip::checkers {
namespace {

constexpr int kFirstWindowedDepth = 4;
constexpr int kFirstWindow = 12;

/// When to stop, so that there is time left to unwind and answer.
Duration deadline_for(Duration time) {
  return time - std::min<Duration>(time / 25, std::chrono::milliseconds(2));
}

}  // namespace

SearchResult Searcher::run(const Task& task) {
  prepare(task);
  for (int depth = task.first_depth; depth <= task.limits.depth; ++depth) {
    deepen(depth);
    if (stopped_ || has_seen_enough(depth)) break;
    check_limits();
    if (stopped_) break;
  }
  best_.nodes = nodes_;
  task_ = nullptr;
  return best_;
}

void Searcher::prepare(const Task& task) {
  task_ = &task;
  best_ = {};
  nodes_ = 0;
  next_check_ = std::numeric_limits<std::uint64_t>::max();  // Until there is a move to give.
  stopped_ = false;

  // A record may have run past the draw, and then it is the next forty moves that count.
  const int quiet = static_cast<int>((task.past.size() - 1) % kQuietPliesToDraw);
  for (int back = 0; back <= quiet; ++back) {
    const Position& position = task.past[task.past.size() - 1 - back];
    at(-back) = {position, position.hash(), quiet - back};
  }
  at(1).killer = {};

  // A table says that a position is won, but not how. That only helps on the way into it.
  const int pieces = count(at(0).position.occupied());
  table_pieces_ = task.tables == nullptr ? 0 : std::min(task.tables->pieces(), pieces - 1);
}

/// Searches the root in a window around the last score, and widens it until the score is inside.
void Searcher::deepen(int depth) {
  const MoveList& moves = task_->moves;
  Score margin =
      depth < kFirstWindowedDepth ? 2 * kInfinite : kFirstWindow + std::abs(best_.score) / 16;
  for (Score centre = best_.score;; margin *= 2) {
    Node root{.ply = 0,
              .depth = depth,
              .alpha = std::max(centre - margin, -kInfinite),
              .beta = std::min(centre + margin, kInfinite)};
    if (!best_.line.empty()) {
      root.favourite = static_cast<int>(std::ranges::find(moves, best_.line[0]) - moves.begin());
    }
    root_score_.reset();
    centre = search_moves(root, moves);

    // A move that beat alpha is trusted even if the others were never looked at. One that beat
    // beta has no line behind it yet, so it is only news if it is another move.
    const Line& line = lines_[0];
    if (root_score_ && (*root_score_ < root.beta || line.moves[0] != best_.line.front())) {
      best_.line.assign(line.moves.begin(), line.moves.begin() + line.size);
      best_.score = *root_score_;
      best_.depth = depth;
    }
    if (stopped_ || (centre > root.alpha && centre < root.beta)) return;
  }
}

bool Searcher::has_seen_enough(int depth) const {
  if (is_decisive(best_.score) && plies_to_end(best_.score) <= depth) return true;
  // A forced move needs only a score.
  const std::optional<Duration>& time = task_->limits.time;
  return time && task_->moves.size() == 1 && elapsed() > *time / 50;
}

void Searcher::check_limits() {
  // A look at the tables may have to read the disk.
  const std::uint64_t nodes_between_checks = table_pieces_ == 0 ? 256 : 32;
  const Limits& limits = task_->limits;
  const std::uint64_t most = limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
  next_check_ = std::min(nodes_ + nodes_between_checks, most);
  stopped_ = nodes_ >= most || limits.stop.stop_requested() ||
             (limits.time && elapsed() >= deadline_for(*limits.time));
}

}  // namespace gamechip::checkers
