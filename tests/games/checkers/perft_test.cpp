#include "games/checkers/perft.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {
namespace {

// Aart Bik's published counts.
constexpr std::array<std::uint64_t, 14> kPathsFromStart{
    1,      7,      49,      302,      1469,     7361,      36768,
    179740, 845931, 3963680, 18391564, 85242128, 388623673, 1766623630};

TEST(CheckersPerft, MatchesThePublishedCounts) {
  for (int depth = 0; depth <= 10; ++depth) {
    EXPECT_EQ(perft(Position::start(), depth), kPathsFromStart[depth]) << depth;
  }
}

TEST(CheckersPerftSlow, MatchesThePublishedCounts) {
  for (int depth = 11; depth <= 13; ++depth) {
    EXPECT_EQ(perft(Position::start(), depth, 2), kPathsFromStart[depth]) << depth;
  }
}

TEST(CheckersPerft, CountsBothDirectionsOfACircularCapture) {
  std::vector<std::uint64_t> counts;
  for (int depth = 1; depth <= 5; ++depth) {
    counts.push_back(perft(parse_fen("W:WK14,K30:B10,11,18,19,K1"), depth));
  }
  EXPECT_EQ(counts, (std::vector<std::uint64_t>{2, 4, 24, 58, 288}));
}

TEST(CheckersPerft, IsTheSameOnAnyNumberOfThreads) {
  for (const int threads : {2, 3, 16}) {
    EXPECT_EQ(perft(Position::start(), 8, threads), kPathsFromStart[8]);
  }
}

TEST(CheckersPerft, FindsNoPathsOnceTheGameIsOver) {
  EXPECT_EQ(perft(parse_fen("W:W:B1"), 0), 1);
  EXPECT_EQ(perft(parse_fen("W:W:B1"), 9, 2), 0);
}

/// The rules once more, by rows and columns and with no thought for speed.
class PlainRules {
 public:
  using Outcome = std::pair<std::vector<Square>, std::string>;  // The path, and the FEN after it.

  static std::vector<Outcome> outcomes(const Position& position) {
    std::vector<Outcome> found;
    for (const int reach : {2, 1}) {
      for (Square square = 1; square <= kSquares; ++square) {
        const auto piece = position.at(square);
        if (piece && piece->side == position.mover) go(position, {square}, reach, found);
      }
      if (!found.empty()) break;
    }
    std::ranges::sort(found);
    return found;
  }

 private:
  static bool go(const Position& position, const std::vector<Square>& path, int reach,
                 std::vector<Outcome>& found) {
    const Square from = path.back();
    const Piece piece = *position.at(from);
    bool moved = false;
    for (const auto& [down, right] : {std::pair{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      if (!piece.king && (down == 1) != (piece.side == kBlack)) continue;
      const auto to = square_at(row_of(from) + reach * down, column_of(from) + reach * right);
      if (!to || position.at(*to)) continue;
      Position next = position;
      if (reach == 2) {
        const Square over = *square_at(row_of(from) + down, column_of(from) + right);
        if (!position.at(over) || position.at(over)->side == piece.side) continue;
        next.put(over, std::nullopt);
      }
      const bool crowned = !piece.king && row_of(*to) == (piece.side == kBlack ? 7 : 0);
      next.put(from, std::nullopt);
      next.put(*to, Piece{piece.side, piece.king || crowned});
      std::vector<Square> longer = path;
      longer.push_back(*to);
      moved = true;
      if (reach == 1 || crowned || !go(next, longer, reach, found)) {
        next.mover = other(next.mover);
        found.emplace_back(longer, to_fen(next));
      }
    }
    return moved;
  }
};

Position scattered_position(Random& random) {
  Position position{.mover = random.below(2) == 0 ? kBlack : kWhite};
  const int crowding = 1 + random.below(7);
  const int blacks = 1 + random.below(7);
  for (Square square = 1; square <= kSquares; ++square) {
    if (random.below(10) >= crowding) continue;
    const Seat side = random.below(8) < blacks ? kBlack : kWhite;
    const bool king = random.below(2) == 0 || (bit(square) & crowning_row(side)) != 0;
    position.put(square, Piece{side, king});
  }
  return position;
}

TEST(CheckersGenerator, AgreesWithPlainRulesOnScatteredPositions) {
  Random random(1);
  for (int i = 0; i < 10'000; ++i) {
    const Position position = scattered_position(random);
    const MoveList moves = legal_moves(position);
    std::vector<PlainRules::Outcome> outcomes;
    for (const Move move : moves) outcomes.emplace_back(move.path(), to_fen(position.after(move)));
    std::ranges::sort(outcomes);
    ASSERT_EQ(outcomes, PlainRules::outcomes(position)) << to_fen(position);

    int replies = 0;
    for (const Move move : moves) replies += legal_moves(position.after(move)).size();
    ASSERT_EQ(perft(position, 2), replies) << to_fen(position);
    ASSERT_EQ(can_capture(position, position.mover) || can_step(position, position.mover),
              !moves.empty());
  }
}

/// Calls `visit` with every subset.
template <class Visit>
void for_each_subset(Bitboard set, Visit visit) {
  Bitboard subset = 0;
  do {
    visit(subset);
    subset = (subset - set) & set;
  } while (subset != 0);
}

TEST(CheckersGenerator, HasRoomForTheMostCapturesThatKingsCanHave) {
  // The other three lattices are this one reflected or turned.
  const Bitboard landings = set_of(1, 3, 10, 12, 17, 19, 26, 28);
  int most = 0;
  for_each_subset(set_of(6, 7, 8, 14, 15, 16, 22, 23, 24), [&](Bitboard prey) {
    for_each_subset(landings, [&](Bitboard kings) {
      const Position position{{kings, prey}, kings};
      if (can_capture(position, kBlack)) most = std::max(most, legal_moves(position).size());
    });
  });
  EXPECT_GT(most, 12);
  EXPECT_LE(4 * most, MoveList::kCapacity);
}

TEST(CheckersGenerator, KeepsTheRouteOfNineJumps) {
  const MoveList moves = legal_moves(parse_fen("B:W6,7,8,14,15,16,22,23,24:BK1"));
  const Move longest = std::ranges::max(moves, {}, [](Move m) { return count(m.captured()); });
  EXPECT_EQ(count(longest.captured()), 9);
  EXPECT_EQ(longest.path().back(), 28);
}

}  // namespace
}  // namespace gamechip::checkers
