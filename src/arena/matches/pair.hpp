// The unit of a match: two games on the same deal and opening, with the seats swapped.
//
// A solo game has no seats to swap. There, one game of the match is an attempt by each player at
// the same deal, and the two games of a pair have different deals.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "arena/matches/plan.hpp"

namespace gamechip {

/// A pair's place in a run.
struct Fixture {
  std::uint64_t index = 0;
  std::uint64_t round = 0;
  Pairing pairing;

  /// Who has the first seat in the pair's playing number `i`, and who is the other.
  std::size_t first(std::size_t i) const { return i % 2 == 0 ? pairing.a : pairing.b; }
  std::size_t second(std::size_t i) const { return first(i + 1); }
};

/// Pairs are numbered a round at a time, so a run that is cut short is still even.
inline Fixture fixture_at(std::span<const Pairing> pairings, std::uint64_t index) {
  return {index, index / pairings.size(), pairings[index % pairings.size()]};
}

/// The times that the game is played for one pair, each of which leaves a record.
inline std::size_t playings_per_pair(const AnyGame& game) { return game.is_solo() ? 4 : 2; }

/// The record's "round": "12.2" is the second game of round 12.
std::string round_label(const AnyGame& game, const Fixture& fixture, std::size_t playing);

struct PlayedPair {
  Fixture fixture;
  std::array<GameEnd, 4> ends;  ///< As many as playings_per_pair().
  std::vector<Record> records;  ///< Those that were kept.

  /// The entrant that lost playing `i`, which was not drawn.
  std::size_t loser(std::size_t i) const {
    return ends[i].result == Result::kSecond ? fixture.first(i) : fixture.second(i);
  }
};

/// The pair's results for its entrant `a`.
Tally tally_of(const PlayedPair& pair, bool solo);

/// Plays pairs on one thread, with players of its own.
class PairPlayer {
 public:
  /// `making` is held while an entrant's player is made.
  PairPlayer(const Plan& plan, bool keep_records, std::mutex& making, std::stop_token stop);

  /// Plays the pairs numbered from `first` up to `last`, several at once if the plan has lanes. If
  /// it is stopped, it returns those before the first that is unfinished.
  std::vector<PlayedPair> play(std::uint64_t first, std::uint64_t last);

 private:
  /// A pair in progress.
  struct Lane {
    PlayedPair* pair = nullptr;  ///< Null while the lane is free.
    std::size_t playing = 0;
    Random random{0};
    GameStart start;
    std::unique_ptr<AnyReferee> referee;  ///< Null between games.
    /// Those of the pairing's entrants `a` and `b`.
    std::array<std::unique_ptr<AnyPlayer>, 2> players;
  };

  /// An entrant's players that are in no game, and what makes more.
  struct PlayerPool {
    PlayerMaker make;
    std::vector<std::unique_ptr<AnyPlayer>> idle;
  };

  void begin_pair(Lane& lane, PlayedPair& pair);
  bool resume_pair(Lane& lane) const;
  void end_pair(Lane& lane);
  std::unique_ptr<AnyPlayer> take_player(std::size_t entrant);
  void sign(Record& record, const Fixture& fixture, std::size_t playing) const;

  const Plan& plan_;
  const std::vector<Pairing> pairings_;
  std::mutex& making_;
  std::stop_token stop_;
  std::vector<PlayerPool> pools_;
  std::vector<Lane> lanes_;
};

}  // namespace gamechip
