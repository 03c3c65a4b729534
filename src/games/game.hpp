// What every game provides, so that records, matches and commands work on all of them.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

#include "support/error.hpp"
#include "support/formats/json_fwd.hpp"
#include "support/random.hpp"

namespace gamechip {

enum class Seat : std::uint8_t { kFirst, kSecond };

constexpr int index_of(Seat seat) { return static_cast<int>(seat); }
constexpr Seat other(Seat seat) { return seat == Seat::kFirst ? Seat::kSecond : Seat::kFirst; }

enum class Result : std::uint8_t { kUnfinished, kFirst, kSecond, kDraw };

constexpr Result win_for(Seat seat) {
  return seat == Seat::kFirst ? Result::kFirst : Result::kSecond;
}

/// "unfinished", "first", "second" or "draw".
std::string_view name_of(Result result);

/// A move that cannot be read or breaks a rule. The message gives the rule, not the move.
class IllegalMove : public Failure {
 public:
  using Failure::Failure;
};

/// A game in progress, as a value. It holds the whole truth; a player is shown only its View.
template <class G>
concept Game =
    std::copyable<G> && requires(G game, const G& now, const typename G::Move& move,
                                 const Json& setup, Random& random, std::string_view text) {
      // The name in commands and records.
      { G::kName } -> std::convertible_to<std::string_view>;
      // The start of a record's game. The setup is null if it has none. Throws InputError.
      { G::from_setup(setup) } -> std::same_as<G>;
      // The start of a new game, with whatever chance decides.
      { G::deal(random) } -> std::same_as<G>;

      { now.to_move() } -> std::same_as<Seat>;
      { now.result() } -> std::same_as<Result>;
      // What the player to move may see. It may refer to the game, so it lasts until the next move.
      { now.view() } -> std::convertible_to<const typename G::View&>;
      // Throws IllegalMove, and then changes nothing.
      game.play(move);

      // A move of the present position in a record's notation. Parsing throws IllegalMove.
      { now.parse(text) } -> std::same_as<typename G::Move>;
      { now.notation(move) } -> std::same_as<std::string>;
      // Each returns Json: a record's `setup` for the game so far, and the `state` that `replay`
      // prints.
      &G::setup;
      &G::state;
    };

// What a game may add for matches: the constants `kMoveLimit` and `kSolo`; `openings()`, which
// returns the lists of moves that games start from; and `deal_on(Random&)`, which lets a game go on
// past the chance events in its setup.

/// A match calls a draw after this many moves.
template <class G>
inline constexpr std::size_t kMoveLimitOf = [] {
  if constexpr (requires { G::kMoveLimit; }) return std::size_t{G::kMoveLimit};
  return std::numeric_limits<std::size_t>::max();
}();

/// Whether only the first seat moves. Two players then each play the same deal, and fewer moves
/// win.
template <class G>
inline constexpr bool kIsSolo = requires { requires G::kSolo; };

}  // namespace gamechip
