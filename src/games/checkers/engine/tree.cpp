// The search below the root: what it looks at, how deeply, and what it leaves out.

#include <algorithm>

#include "games/checkers/engine/searcher.hpp"

namespace gamechip::checkers {
namespace {

using Bound = TranspositionTable::Bound;
using Entry = TranspositionTable::Entry;

// A position whose evaluation clears beta by a margin is not searched near the horizon.
constexpr int kFutileDepth = 3;
constexpr int kFutileMargin = 9;
constexpr int kFutileMarginPerPly = 15;
constexpr int kFutileThreatMargin = 66;

// Further from it, a shallower search must clear beta by a margin.
constexpr int kProbeDepth = 4;
constexpr int kProbeMargin = 18;
constexpr int kProbeMarginPerPly = 3;
constexpr int kProbeSixteenths = 2;

// A position that the table has never seen is probably off the beaten track, and loses a ply.
constexpr int kUnseenDepth = 4;

// A favourite gains a ply if a search of half the depth leaves all other moves a margin behind.
constexpr int kSingularDepth = 7;
constexpr int kSingularShortfall = 3;
constexpr int kSingularMargin = 20;
constexpr int kSingularUpTo = 150;

// Late moves are searched less deeply at first. These are in sixteenths of a ply.
constexpr int kReductionDepth = 2;
constexpr int kReductionBase = 26;
constexpr int kReductionGrowth = 28;
constexpr int kReductionOnMainLine = 20;
constexpr int kReductionForHistory = 22;

// At the horizon, a threat is answered if the evaluation is this near the window.
constexpr int kThreatAbove = 22;
constexpr int kThreatBelow = 12;

// What orders the moves. Far from the horizon, it pays to glance at the position after each.
constexpr int kFavouriteMerit = 1 << 22;
constexpr int kKillerMerit = 7000;
constexpr int kBonusPerPly = 230;
constexpr int kGlanceDepth = 8;
constexpr int kGlanceMerit = 200;

/// Four times the logarithm to base 2, roughly.
constexpr int quarter_log(int number) {
  const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
  return 4 * whole + (number << 2 >> whole & 3);
}

bool is_worth_singling_out(const Entry& known, int depth, const MoveList& moves) {
  return depth >= kSingularDepth && moves.size() > 1 && known.move < moves.size() &&
         known.depth >= depth - kSingularShortfall && known.bound != Bound::kUpper &&
         std::abs(known.score) < kSingularUpTo;
}

/// Even a shallow search knows better than the evaluation, on the side where it is a bound.
Score sharpened(Score estimate, const std::optional<Entry>& known) {
  if (!known || is_proven(known->score)) return estimate;
  const Bound useless = known->score > estimate ? Bound::kUpper : Bound::kLower;
  return known->bound == useless ? estimate : known->score;
}

}  // namespace

Score Searcher::search(int ply, int depth, Score alpha, Score beta) {
  const Frame& frame = at(ply);
  lines_[ply].size = 0;
  if (is_draw(ply)) return 0;
  if (depth <= 0 || ply == kMaxPly) {
    return settle(frame.position, ply, frame.quiet_plies, alpha, beta, true);
  }
  count_node();
  if (alpha >= -loss_in(ply)) return alpha;  // No win from here is quick enough.

  Node node{ply, depth, alpha, beta};
  const std::optional<Entry> known = table_.find(frame.hash, ply);
  if (known) {
    if (!node.on_main_line() && known->depth >= depth && known->settles(alpha, beta)) {
      return known->score;
    }
    node.favourite = known->move;
  } else if (depth >= kUnseenDepth) {
    --node.depth;
  }

  const MoveList moves = legal_moves(frame.position);
  if (moves.empty()) return loss_in(ply);
  if (!moves[0].is_capture()) {
    if (const auto score = look_up(frame.position, ply)) return *score;
    if (const auto score = prune(node, moves, known)) return *score;
  }
  if (known && is_worth_singling_out(*known, node.depth, moves)) {
    const Score bar = known->score - kSingularMargin;
    const Score rest = search_moves({.ply = ply,
                                     .depth = node.depth / 2,
                                     .alpha = bar - 1,
                                     .beta = bar,
                                     .favourite = node.favourite,
                                     .treatment = Treatment::kLeaveOut},
                                    moves);
    if (rest < bar) {
      node.treatment = Treatment::kExtend;
    } else if (rest >= beta && !node.on_main_line()) {
      return rest;  // Two moves are good enough.
    }
  }
  return search_moves(node, moves);
}

/// A score, if the position is so good that a full search would surely clear beta.
std::optional<Score> Searcher::prune(const Node& node, const MoveList& moves,
                                     const std::optional<Entry>& known) {
  if (node.on_main_line() || is_proven(node.beta)) return std::nullopt;
  const Frame& frame = at(node.ply);
  const Score estimate = sharpened(judge(frame.position, frame.quiet_plies), known);
  // Large scores are less exact.
  const Score beta = node.beta + std::abs(node.beta) / 8;

  if (node.depth <= kFutileDepth) {
    const bool threatened = can_capture(frame.position, other(frame.position.mover));
    const Score margin =
        kFutileMargin + kFutileMarginPerPly * node.depth + (threatened ? kFutileThreatMargin : 0);
    if (estimate >= beta + margin) return (estimate + node.beta) / 2;
  }

  const Score raised = beta + kProbeMargin + kProbeMarginPerPly * node.depth;
  if (node.depth < kProbeDepth || estimate < node.beta) return std::nullopt;
  Node probe = node;
  probe.depth = node.depth * kProbeSixteenths / 16;
  probe.alpha = raised - 1;
  probe.beta = raised;
  const Score score = search_moves(probe, moves);
  if (score < raised) return std::nullopt;
  return is_proven(score) ? score : score - (raised - node.beta);
}

Score Searcher::search_moves(Node node, const MoveList& moves) {
  const bool on_main_line = node.on_main_line();
  // A forced move costs no depth.
  const int next_depth = moves.size() == 1 && node.ply > 0 ? node.depth : node.depth - 1;
  if (node.ply + 2 <= kMaxPly) at(node.ply + 2).killer = {};

  MovePicker picker(moves.size(), [&](int place) {
    return place == node.favourite ? kFavouriteMerit : merit_of(node, moves[place]);
  });
  Entry best{-kInfinite, node.depth, Bound::kUpper, node.favourite};
  for (int rank = 0; rank < moves.size(); ++rank) {
    const int place = picker.pick(rank);
    const Treatment treatment = node.treatment_of(place);
    if (treatment == Treatment::kLeaveOut) continue;
    const Move move = moves[place];
    enter(node.ply, move);
    const int depth = next_depth + (treatment == Treatment::kExtend ? 1 : 0);
    const Score score = search_move(node, depth, reduction_for(node, move, rank), rank == 0);
    if (stopped_) return 0;

    best.score = std::max(best.score, score);
    if (score <= node.alpha) continue;
    best.move = place;
    best.bound = score >= node.beta ? Bound::kLower : Bound::kExact;
    if (on_main_line) extend_line(node.ply, move);
    if (node.ply == 0) root_score_ = score;
    if (score >= node.beta) {
      remember_refutation(node, moves, picker, rank);
      break;
    }
    node.alpha = score;
  }
  // A score is of no use elsewhere unless it is for all the moves, which the root may not have.
  if (node.ply > 0 && node.treatment != Treatment::kLeaveOut)
    table_.store(at(node.ply).hash, node.ply, best);
  return best.score;
}

/// The score of the move just entered. All but the first need only be shown to be no better.
Score Searcher::search_move(const Node& node, int depth, int reduction, bool first) {
  const int ply = node.ply + 1;
  if (!first) {
    Score score = -search(ply, depth - reduction, -node.alpha - 1, -node.alpha);
    if (score > node.alpha && reduction > 0) {
      score = -search(ply, depth, -node.alpha - 1, -node.alpha);
    }
    if (score <= node.alpha || !node.on_main_line()) return score;
  }
  return -search(ply, depth, -node.beta, -node.alpha);
}

/// How much shallower the move just entered is searched at first.
int Searcher::reduction_for(const Node& node, Move move, int rank) {
  if (rank == 0 || node.depth < kReductionDepth || move.is_capture()) return 0;
  const int merit = history_.of(context_at(node.ply), at(node.ply + 1).move_key);
  int sixteenths = kReductionBase +
                   kReductionGrowth * quarter_log(node.depth) * quarter_log(rank + 1) / 64 -
                   kReductionForHistory * merit / History::kLimit;
  if (node.on_main_line()) sixteenths -= kReductionOnMainLine;
  return std::clamp(sixteenths / 16, 0, node.depth - 1);
}

int Searcher::merit_of(const Node& node, Move move) {
  const Frame& frame = at(node.ply);
  const Position& position = frame.position;
  if (move.is_capture())
    return 2 * count(move.captured()) + count(move.captured() & position.kings);

  int merit = history_.of(context_at(node.ply), History::key_of(position.mover, move));
  if (move == frame.killer) merit += kKillerMerit;
  if (node.depth >= kGlanceDepth) {
    const Score glance =
        -settle(position.after(move), node.ply + 1, 0, -kInfinite, kInfinite, false);
    merit += kGlanceMerit * std::clamp(glance, -10 * kMan, 10 * kMan);
  }
  return merit;
}

void Searcher::remember_refutation(const Node& node, const MoveList& moves,
                                   const MovePicker& picker, int rank) {
  if (moves.size() == 1 || moves[0].is_capture()) return;
  Frame& frame = at(node.ply);
  frame.killer = moves[picker.picked(rank)];
  const int bonus = std::min(kBonusPerPly * node.depth, History::kLimit / 4);
  for (int tried = 0; tried <= rank; ++tried) {
    const int key = History::key_of(frame.position.mover, moves[picker.picked(tried)]);
    history_.reward(context_at(node.ply), key, tried == rank ? bonus : -bonus);
  }
}

/// The horizon. Captures are played out, since a position is only judged when its mover has none,
/// and a piece that stands to be taken may earn its side one more move in which to save it.
Score Searcher::settle(const Position& position, int ply, int quiet_plies, Score alpha, Score beta,
                       bool answer_threat) {
  count_node();
  if (!can_capture(position, position.mover)) {
    if (!can_step(position, position.mover)) return loss_in(ply);
    if (const auto score = look_up(position, ply)) return *score;
    const Score estimate = judge(position, quiet_plies);
    if (!answer_threat || estimate >= beta + kThreatAbove || estimate <= alpha - kThreatBelow ||
        !can_capture(position, other(position.mover))) {
      return estimate;
    }
    answer_threat = false;
  }

  Score best = -kInfinite;
  for (const Move move : legal_moves(position)) {
    const int quiet = position.is_progress(move) ? 0 : quiet_plies + 1;
    best = std::max(best, -settle(position.after(move), ply + 1, quiet, -beta,
                                  -std::max(alpha, best), answer_threat));
    if (best >= beta) break;
  }
  return best;
}

Score Searcher::judge(const Position& position, int quiet_plies) {
  const Score score = evaluator_(position) * (kPliesToFade - quiet_plies) / kPliesToFade;
  const Limits& limits = task_->limits;
  if (limits.noise == 0) return score;
  return score - limits.noise + Random(limits.seed, position.hash()).below(2 * limits.noise + 1);
}

/// Of two wins, it prefers the nearer, and the one with more in hand.
std::optional<Score> Searcher::look_up(const Position& position, int ply) {
  if (table_pieces_ == 0 || count(position.occupied()) > table_pieces_) return std::nullopt;
  const endgame::Value value = task_->tables->probe(position);
  if (value == endgame::Value::kUnknown) return std::nullopt;
  if (value == endgame::Value::kDraw) return 0;
  const Score in_hand = Features::of(position).material(position.mover) / 16;
  return in_hand + (value == endgame::Value::kWin ? kTableWin - ply : ply - kTableWin);
}

/// Within the search one repetition is enough, since what can come twice can come again.
bool Searcher::is_draw(int ply) {
  const Frame& now = at(ply);
  if (now.quiet_plies >= kQuietPliesToDraw) return !legal_moves(now.position).empty();
  int occurrences = 1;
  for (int earlier = ply - 4; earlier >= ply - now.quiet_plies; earlier -= 2) {
    if (at(earlier).hash != now.hash) continue;
    if (earlier > 0 || ++occurrences == kOccurrencesToDraw) return true;
  }
  return false;
}

void Searcher::enter(int ply, Move move) {
  const Frame& parent = at(ply);
  Frame& child = at(ply + 1);
  child.position = parent.position.after(move);
  child.hash = child.position.hash();
  table_.prefetch(child.hash);
  evaluator_.prefetch(child.hash);
  child.quiet_plies = parent.position.is_progress(move) ? 0 : parent.quiet_plies + 1;
  child.move_key = History::key_of(parent.position.mover, move);
}

void Searcher::extend_line(int ply, Move move) {
  Line& line = lines_[ply];
  const Line& rest = lines_[ply + 1];
  line.moves[0] = move;
  std::copy_n(rest.moves.begin(), rest.size, line.moves.begin() + 1);
  line.size = rest.size + 1;
}

}  // namespace gamechip::checkers
