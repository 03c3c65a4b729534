#include "games/checkers/game.hpp"

#include <algorithm>

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "games/checkers/referee.hpp"
#include "games/setup_fields.hpp"
#include "support/formats/json.hpp"

namespace gamechip::checkers {

static_assert(gamechip::Game<Game>);

Game Game::from_setup(const Json& setup) {
  allow_setup_fields(setup, {"fen"});
  if (find_field(setup, "fen") == nullptr) return Game();
  return Game(parse_fen(string_field(setup, "fen")));
}

Result Game::result() const {
  const Ending end = ending();
  if (end == Ending::kNone) return Result::kUnfinished;
  return end == Ending::kNoMove ? win_for(other(to_move())) : Result::kDraw;
}

Ending Game::ending() const {
  if (legal_moves(position()).empty()) return Ending::kNoMove;
  const std::span<const Position> recent = since_progress();
  if (std::ranges::count(recent, position()) >= kOccurrencesToDraw) return Ending::kRepetition;
  return std::ssize(recent) > kQuietPliesToDraw ? Ending::kNoProgress : Ending::kNone;
}

void Game::play(Move move) {
  // A move that came from another position is judged by its squares.
  if (std::ranges::count(legal_moves(position()), move) == 0) {
    move = move_along(position(), move.path());
  }
  positions_.push_back(position().after(move));
  moves_.push_back(move);
}

void Game::take_back() {
  assert(!moves_.empty());
  positions_.pop_back();
  moves_.pop_back();
}

Move Game::parse(std::string_view text) const { return parse_move(position(), text); }

Json Game::setup() const {
  if (positions_.front() == Position::start()) return nullptr;
  return {{"fen", to_fen(positions_.front())}};
}

Json Game::state() const { return {{"fen", to_fen(position())}}; }

std::span<const Position> Game::since_progress() const {
  std::size_t first = moves_.size();
  while (first > 0 && !positions_[first - 1].is_progress(moves_[first - 1])) --first;
  return std::span(positions_).subspan(first);
}

}  // namespace gamechip::checkers
