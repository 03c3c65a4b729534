#include "machines/checkers/camera/move_watcher.hpp"

namespace gamechip::checkers {
namespace {

using namespace std::chrono_literals;

constexpr Duration kTimeToRest = 280ms;
/// A hand can pass for a change of light, so that is given longer to go away. So is a move that is
/// only half made.
constexpr Duration kTimeToBeSure = 1200ms;

}  // namespace

std::optional<Move> MoveWatcher::look(const Patches& patches, const Game& game, Duration now) {
  if (!look_alike(resting_, patches)) {
    resting_ = patches;
    resting_since_ = now;
  }
  const Duration rested = now - resting_since_;
  const Position& position = game.position();
  if (status_.kind == Status::Kind::kReady && shown_ != position) status_ = {Status::Kind::kBehind};
  if (rested < kTimeToRest) return std::nullopt;
  if (!reader_) {
    learn(patches, position);
    return std::nullopt;
  }

  const Reading reading = reader_->read(patches, position);
  const bool is_move = reading.kind == Reading::Kind::kMove && may_move(game);
  const bool is_known = is_move || reading.kind == Reading::Kind::kPosition;
  if (rested < kTimeToBeSure && (reading.is_disturbed || !is_known)) return std::nullopt;
  if (is_known) {
    reader_->accept(patches, position, reading);
    shown_ = is_move ? position.after(reading.move) : position;
    status_ = {Status::Kind::kReady};
    return is_move ? std::optional(reading.move) : std::nullopt;
  }

  if (reading.kind == Reading::Kind::kUnclear) {
    status_ = {Status::Kind::kUnclear, reading.reason};
  } else if (shown_ == position) {
    status_ = {Status::Kind::kIllegal, reading.reason};
  } else if (reading.kind == Reading::Kind::kOther) {
    status_ = {.kind = Status::Kind::kBehind, .seen = reading.seen};
  } else {
    status_ = {.kind = Status::Kind::kBehind,
               .seen = arrangement_of(position.after(reading.move), seating_.person)};
  }
  return std::nullopt;
}

void MoveWatcher::learn(const Patches& patches, const Position& position) {
  try {
    reader_.emplace(patches, position, seating_);
    shown_ = position;
    status_ = {Status::Kind::kReady};
  } catch (const Failure& failure) {
    status_.reason = failure.what();
  }
}

/// The person may answer the computer's move as soon as they have made it on the board. But after a
/// take-back the board still shows a legal move, so it must first be seen as the game stands.
bool MoveWatcher::may_move(const Game& game) const {
  return shown_ == game.position() ||
         (!game.moves().empty() && shown_ == game.positions().rbegin()[1]);
}

}  // namespace gamechip::checkers
