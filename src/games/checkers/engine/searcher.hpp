// One thread's search: iterative deepening over a selective principal-variation search.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <span>

#include "games/checkers/endgame/tables.hpp"
#include "games/checkers/engine/evaluator.hpp"
#include "games/checkers/engine/limits.hpp"
#include "games/checkers/engine/move_order.hpp"
#include "games/checkers/engine/transposition.hpp"
#include "games/checkers/game.hpp"

namespace gamechip::checkers {

struct Task {
  using Clock = std::chrono::steady_clock;

  std::span<const Position> past;  ///< As Game::since_progress() gives it.
  MoveList moves;                  ///< Those to choose from.
  Limits limits;
  const endgame::Tables* tables = nullptr;
  int first_depth = 1;
  Clock::time_point start = Clock::now();
};

/// Every score fails soft, and means nothing once the search has stopped.
class Searcher {
 public:
  /// Both must outlive it.
  Searcher(const Network& network, TranspositionTable& table)
      : evaluator_(network), table_(table) {}

  void forget() { history_.clear(); }
  SearchResult run(const Task& task);
  std::uint64_t nodes() const { return nodes_; }

 private:
  /// A position on the line that is being searched, or in the game before it.
  struct Frame {
    Position position;
    std::uint64_t hash = 0;
    int quiet_plies = 0;
    int move_key = 0;  ///< Of the move that led here.
    Move killer{};
  };

  /// What becomes of the move that was best before.
  enum class Treatment : std::uint8_t { kAsUsual, kExtend, kLeaveOut };

  /// What is asked of the search of one position.
  struct Node {
    int ply;
    int depth;
    Score alpha;
    Score beta;
    int favourite = TranspositionTable::kNoMove;
    Treatment treatment = Treatment::kAsUsual;

    Treatment treatment_of(int place) const {
      return place == favourite ? treatment : Treatment::kAsUsual;
    }
    bool on_main_line() const { return beta - alpha > 1; }
  };

  struct Line {
    std::array<Move, kMaxPly> moves;
    int size = 0;
  };

  // searcher.cpp: the root, and the limits.
  void prepare(const Task& task);
  void deepen(int depth);
  bool has_seen_enough(int depth) const;
  void check_limits();

  // tree.cpp: everything below the root.
  Score search(int ply, int depth, Score alpha, Score beta);
  std::optional<Score> prune(const Node& node, const MoveList& moves,
                             const std::optional<TranspositionTable::Entry>& known);
  Score search_moves(Node node, const MoveList& moves);
  Score search_move(const Node& node, int depth, int reduction, bool first);
  int reduction_for(const Node& node, Move move, int rank);
  int merit_of(const Node& node, Move move);
  void remember_refutation(const Node& node, const MoveList& moves, const MovePicker& picker,
                           int rank);
  Score settle(const Position& position, int ply, int quiet_plies, Score alpha, Score beta,
               bool answer_threat);
  Score judge(const Position& position, int quiet_plies);
  std::optional<Score> look_up(const Position& position, int ply);
  bool is_draw(int ply);
  void enter(int ply, Move move);
  void extend_line(int ply, Move move);

  Frame& at(int ply) { return frames_[kQuietPliesToDraw + ply]; }
  History::Context context_at(int ply) { return {at(ply).move_key, at(ply - 1).move_key}; }
  Duration elapsed() const { return Task::Clock::now() - task_->start; }

  void count_node() {
    if (++nodes_ >= next_check_) check_limits();
  }

  Evaluator evaluator_;
  TranspositionTable& table_;
  History history_;

  const Task* task_ = nullptr;
  int table_pieces_ = 0;  // Positions with no more than this are looked up.
  std::uint64_t nodes_ = 0;
  std::uint64_t next_check_ = 0;
  bool stopped_ = false;

  SearchResult best_;
  std::optional<Score> root_score_;  // Set when a move at the root beats alpha.
  std::array<Frame, kQuietPliesToDraw + kMaxPly + 1> frames_;
  std::array<Line, kMaxPly + 1> lines_;
};

}  // namespace gamechip::checkers
