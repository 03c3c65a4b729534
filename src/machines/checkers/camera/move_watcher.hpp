// Watches a stream of pictures, and takes a move only from a board that has come to rest.
#pragma once

#include <optional>
#include <string>

#include "games/checkers/game.hpp"
#include "machines/checkers/camera/board_reader.hpp"
#include "support/duration.hpp"

namespace gamechip::checkers {

class MoveWatcher {
 public:
  /// What the board shows, once it has stayed long enough to be worth telling the person.
  struct Status {
    enum class Kind : std::uint8_t {
      kLearning,  ///< The colours are not known yet.
      kReady,     ///< It shows the game's position.
      kBehind,    ///< It has not caught up with the game.
      kUnclear,
      kIllegal,
    };

    Kind kind = Kind::kLearning;
    std::string reason;
    std::optional<Arrangement> seen;  ///< For kBehind, if the picture is clear.
  };

  explicit MoveWatcher(Seating seating) : seating_(seating) {}

  const Seating& seating() const { return seating_; }
  const Status& status() const { return status_; }

  /// Takes the next picture of the game, and gives the move that it shows for the side to move.
  std::optional<Move> look(const Patches& patches, const Game& game, Duration now);

 private:
  void learn(const Patches& patches, const Position& position);
  bool may_move(const Game& game) const;

  Seating seating_;
  Status status_;
  std::optional<BoardReader> reader_;
  Patches resting_{};
  Duration resting_since_{};
  Position shown_;  // The last that the board was seen to show.
};

}  // namespace gamechip::checkers
