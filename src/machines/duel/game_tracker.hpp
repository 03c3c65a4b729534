// Writes down a solved game as the chip plays it, and notes each move that makes things worse.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "games/outcome.hpp"
#include "machines/duel/sides.hpp"
#include "sim/component.hpp"
#include "sim/signal.hpp"
#include "support/text/text.hpp"

namespace gamechip::duel {

/// A game whose namespace has an exact solver, and words for what a move takes.
template <class G>
concept SolvedGame =
    Game<G> && requires(const typename G::View& view, const typename G::Move& move) {
      { outcome(view) } -> std::same_as<Outcome>;
      { best_moves(view) } -> std::same_as<std::vector<typename G::Move>>;
      { describe(move) } -> std::same_as<std::string>;
    };

/// "cell 1, cell 3 or cell 9".
template <class Move>
std::string describe_any(const std::vector<Move>& moves) {
  std::vector<std::string> words;
  words.reserve(moves.size());
  for (const Move& move : moves) words.push_back(describe(move));
  return join_words(words, "or");
}

template <SolvedGame G>
class GameTracker : public sim::Component {
 public:
  using Move = typename G::Move;

  struct Turn {
    Seat seat = Seat::kFirst;
    Move move;
    Outcome before = Outcome::kDraw;  ///< For the mover.
    std::vector<Move> better;         ///< Those that keep that outcome, if this move did not.
  };

  /// After the last whole turn.
  const G& game() const { return game_; }
  const std::vector<Turn>& turns() const { return turns_; }
  virtual Sides sides() const = 0;

  /// How long the machine player has been deciding; zero if it is not.
  Duration time_deciding(Duration now) const { return now - asked_at_.value_or(now); }

  Duration update(Duration now) final {
    asked_at_ = my_turn_.high() ? std::optional(asked_at_.value_or(now)) : std::nullopt;
    read_chip();
    return sim::kNever;
  }

 protected:
  explicit GameTracker(sim::Signal my_turn) : my_turn_(my_turn) {}

  /// Calls begin() and add() for whatever has happened since the last call.
  virtual void read_chip() = 0;

  void begin(G start) {
    game_ = std::move(start);
    turns_.clear();
  }

  void add(Move move) {
    Turn turn{game_.to_move(), move, outcome(game_.view()), best_moves(game_.view())};
    game_.play(move);
    if (-outcome(game_.view()) == turn.before) turn.better.clear();
    turns_.push_back(std::move(turn));
  }

 private:
  sim::Signal my_turn_;
  std::optional<Duration> asked_at_;
  G game_;
  std::vector<Turn> turns_;
};

}  // namespace gamechip::duel
