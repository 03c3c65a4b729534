// One game between two players, to its end: by the rules, by the move limit or by a forfeit.
#pragma once

#include <array>
#include <memory>
#include <stop_token>
#include <utility>
#include <vector>

#include "arena/matches/time_used.hpp"
#include "arena/records/replay.hpp"
#include "games/player.hpp"

namespace gamechip {

/// A player of some game, for code that does not know which.
class AnyPlayer {
 public:
  virtual ~AnyPlayer() = default;

  /// Whether it uses other threads or processes than its caller's.
  virtual bool thinks_elsewhere() const { return false; }
};

template <Game G>
class PlayerOf final : public AnyPlayer {
 public:
  explicit PlayerOf(std::unique_ptr<Player<G>> player) : player_(std::move(player)) {}
  Player<G>& get() { return *player_; }
  bool thinks_elsewhere() const override { return player_->cpu_time_elsewhere().has_value(); }

 private:
  std::unique_ptr<Player<G>> player_;
};

struct GameStart {
  std::uint64_t deal = 0;                ///< Seeds whatever chance decides.
  std::array<std::uint64_t, 2> seeds{};  ///< For the players, by seat.
  const Record* opening = nullptr;       ///< Moves to make first. Its setup replaces the deal.
  bool keep_record = false;              ///< That of a forfeit is always kept.
  std::stop_token stop;
  bool timed = false;  ///< Whether to time each move, which takes longer than many a move does.
};

struct GameEnd {
  Result result = Result::kUnfinished;  ///< Unfinished only if the game was stopped.
  Termination termination = Termination::kRules;
  std::uint32_t moves = 0;
  std::array<TimeUsed, 2> time_used{};  ///< By seat, if the game was timed.
};

/// The game before any move, even the opening's. Throws InputError.
template <Game G>
G dealt(const GameStart& start) {
  Random chance(start.deal);
  if (start.opening == nullptr || start.opening->setup.is_null()) return G::deal(chance);
  G game = start_of<G>(*start.opening);
  if constexpr (requires { game.deal_on(chance); }) game.deal_on(chance);
  return game;
}

template <Game G>
std::vector<std::string> notation_of(G game, const std::vector<typename G::Move>& moves) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const typename G::Move& move : moves) {
    texts.push_back(game.notation(move));
    game.play(move);
  }
  return texts;
}

template <Game G>
typename G::Move timed_choice(Player<G>& player, const G& game, TimeUsed& time_used) {
  const auto elsewhere = [&] { return player.cpu_time_elsewhere().value_or(Duration()); };
  const MoveTimer timer(elsewhere());
  const typename G::Move move = player.choose(game.view());
  time_used += timer.stop(elsewhere());
  return move;
}

/// Plays a game, and adds its record to `records` if it is to be kept. A record holds only legal
/// moves; its "reason" tells of a forfeit.
template <Game G>
GameEnd referee(const std::array<Player<G>*, 2>& seats, const GameStart& start,
                std::vector<Record>& records) {
  constexpr std::size_t kUsualLength = 64;
  std::vector<typename G::Move> moves;
  moves.reserve(kUsualLength);
  G game = dealt<G>(start);
  while (start.opening != nullptr && moves.size() < start.opening->moves.size()) {
    moves.push_back(play_recorded(game, *start.opening, moves.size()));
  }

  GameEnd end;
  std::array<TimeUsed, 2> time_used{};
  std::string reason;
  Seat acting = Seat::kFirst;
  try {
    seats[0]->set_stop_token(start.stop);
    if (!kIsSolo<G>) seats[1]->set_stop_token(start.stop);
    seats[0]->new_game(start.seeds[0]);
    acting = Seat::kSecond;
    if (!kIsSolo<G>) seats[1]->new_game(start.seeds[1]);
    while (game.result() == Result::kUnfinished && moves.size() < kMoveLimitOf<G>) {
      acting = game.to_move();
      Player<G>& player = *seats[index_of(acting)];
      const typename G::Move move = start.timed
                                        ? timed_choice(player, game, time_used[index_of(acting)])
                                        : player.choose(game.view());
      if (start.stop.stop_requested()) return end;
      try {
        game.play(move);
      } catch (const IllegalMove& error) {
        throw Forfeit("illegal move {}: {}", game.notation(move), error.what());
      }
      moves.push_back(move);
    }
    end.result = game.result();
    if (end.result == Result::kUnfinished) end = {Result::kDraw, Termination::kMoveLimit};
  } catch (const Forfeit& forfeit) {
    end = {win_for(other(acting)), Termination::kForfeit};
    reason = forfeit.what();
  }
  end.moves = static_cast<std::uint32_t>(moves.size());
  end.time_used = time_used;

  if (start.keep_record || end.termination == Termination::kForfeit) {
    records.push_back({std::string(G::kName), game.setup(), notation_of(dealt<G>(start), moves)});
    note_ending(records.back(), {end.result, end.termination, reason});
    if (start.timed) note_time_used(records.back(), time_used);
  }
  return end;
}

}  // namespace gamechip
