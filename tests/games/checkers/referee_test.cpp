#include "games/checkers/referee.hpp"

#include <gtest/gtest.h>

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"

namespace gamechip::checkers {
namespace {

constexpr const char* kStartFen = "B:W21-32:B1-12";
constexpr const char* kCircleFen = "W:WK14,K30:B10,11,18,19,K1";

/// The move in full, or else why it is refused.
template <class Find>
std::string ruling_of(Find find) {
  try {
    return to_string(find());
  } catch (const IllegalMove& error) {
    return error.what();
  }
}

std::string written(std::string_view fen, std::string_view move) {
  return ruling_of([&] { return parse_move(parse_fen(fen), move); });
}

std::string edited(std::string_view before, const Position& after) {
  return ruling_of([&] { return move_between(parse_fen(before), after); });
}

std::string edited(std::string_view before, std::string_view after) {
  return edited(before, parse_fen(after));
}

TEST(CheckersReferee, ReadsAnySignBetweenSquares) {
  for (const char* move : {"9-14", "9x14", "9X14", "09-14", " 9 - 14 ", "9:14", "9–14", "9×14"}) {
    EXPECT_EQ(written(kStartFen, move), "9-14") << move;
  }
  EXPECT_EQ(written("B:W19,27:B15", "15-24-31"), "15x24x31");
  EXPECT_EQ(written("B:W19,27:B15", "15-31"), "15x24x31");
}

TEST(CheckersReferee, RefusesWhatIsNoMove) {
  for (const char* move : {"", "11", "11-", "-15", "11 15", "a3-b4", "11-x15", "11-15!"}) {
    EXPECT_EQ(written(kStartFen, move), "a move is written as 11-15 or 15x24x31") << move;
  }
  EXPECT_EQ(written(kStartFen, "31-35"), "there is no square 35; they run from 1 to 32");
}

TEST(CheckersReferee, NamesTheRuleThatAMoveBreaks) {
  EXPECT_EQ(written(kStartFen, "15-18"), "there is no piece on 15");
  EXPECT_EQ(written(kStartFen, "22-18"), "it is Black's move, and the piece on 22 is White's");
  EXPECT_EQ(written(kStartFen, "7-11"), "square 11 is occupied");
  EXPECT_EQ(written(kStartFen, "11-14"), "no step or capture leads from 11 to 14");
  EXPECT_EQ(written(kStartFen, "11x18"), "there is no piece on 15 to jump");
  EXPECT_EQ(written(kStartFen, "7x16"), "the piece on 11 is the mover's own");
  EXPECT_EQ(written(kStartFen, "11-15-18"), "a move is one step, or jumps and nothing else");
  EXPECT_EQ(written(kStartFen, "11-11"), "no capture leads from 11 back to it");
  EXPECT_EQ(written("B:W32:B15", "15-11"), "a man cannot move or capture backward");
  EXPECT_EQ(written("B:W11:B15", "15x8"), "a man cannot move or capture backward");
  EXPECT_EQ(written("B:W18:BK15", "15x22x15"), "the piece on 18 cannot be jumped twice");
  EXPECT_EQ(written("B:W32:BK15", "15-26"), "no step or capture leads from 15 to 26");
}

TEST(CheckersReferee, MakesCapturesCompulsory) {
  EXPECT_EQ(written("B:W18:B1,15", "1-5"), "a capture is compulsory: 15x22");
  EXPECT_EQ(written("B:W18,19:B1,15", "1-5"), "a capture is compulsory: 15x22 or 15x24");
}

TEST(CheckersReferee, MakesAKingCaptureBackwardToo) {
  EXPECT_EQ(written("B:W11:B1,K15", "15-18"), "a capture is compulsory: 15x8");
  EXPECT_EQ(written("B:W11:B1,K15", "1-5"), "a capture is compulsory: 15x8");
}

TEST(CheckersReferee, LetsTheSmallerCaptureBeChosen) {
  EXPECT_EQ(written("B:W18,19,27:B15", "15x22"), "15x22");
}

TEST(CheckersReferee, RefusesAnAbandonedMultipleJump) {
  EXPECT_EQ(written("B:W19,27:B15", "15x24"), "a capture must be completed: 15x24x31");
  EXPECT_EQ(written("B:W6,15,24:B1", "1x19"), "a capture must be completed: 1x10x19x28");
}

TEST(CheckersReferee, StopsAManThatIsCrowned) {
  EXPECT_EQ(written("B:W26,27:B22", "22x31x24"), "a man that is crowned ends its move: 22x31");
  EXPECT_EQ(written("B:W26,27:B22", "22x24"), "a man that is crowned ends its move: 22x31");
  EXPECT_EQ(written("B:W26,27:B22", "22x31"), "22x31");
  EXPECT_EQ(written("B:W26,27:BK22", "22x24"), "22x31x24");
}

TEST(CheckersReferee, ListsTheCandidatesForAnAmbiguousShortCapture) {
  EXPECT_EQ(written("B:W6,7,14,15:B2", "2x18"), "the capture is ambiguous: 2x9x18 or 2x11x18");
  EXPECT_EQ(written("B:W6,7,14,15:B2", "2x11x18"), "2x11x18");
  EXPECT_EQ(written("B:W6,7,14,15,23:B2", "2x11x27"), "2x11x18x27");
}

TEST(CheckersReferee, TakesEitherWayRoundACircleAsTheSameCapture) {
  EXPECT_EQ(written(kCircleFen, "14x14"), "14x23x16x7x14");
  EXPECT_EQ(written(kCircleFen, "14x7x16x23x14"), "14x7x16x23x14");
}

TEST(CheckersReferee, PrefersAFullPathToALongerOneWithTheSameEnds) {
  EXPECT_EQ(written("W:WK14:B9,10,11,18,19", "14x5"), "14x5");
  EXPECT_EQ(written("W:WK14:B9,10,11,18,19", "14x7x5"), "14x23x16x7x14x5");
}

TEST(CheckersEditedBoard, FindsTheMove) {
  EXPECT_EQ(edited(kStartFen, "B:W21-32:B1-10,12,15"), "11-15");
  EXPECT_EQ(edited("B:W19,27:B15", "B:W:BK31"), "15x24x31");
  EXPECT_EQ(edited("B:W6,7,14,15:B2", "B:W6,14:B18"), "2x11x18");
  EXPECT_EQ(edited(kCircleFen, "W:WK14,K30:BK1"), "14x23x16x7x14");
}

TEST(CheckersEditedBoard, NamesTheRuleThatTheMoveBreaks) {
  EXPECT_EQ(edited("B:W18:B1,15", "B:W18:B5,15"), "a capture is compulsory: 15x22");
  EXPECT_EQ(edited("B:W19,27:B15", "B:W27:B24"), "a capture must be completed: 15x24x31");
  EXPECT_EQ(edited("B:W26,27:B22", "B:W:BK24"), "a man that is crowned ends its move: 22x31");
  EXPECT_EQ(edited("B:W32:B15", "B:W32:B11"), "a man cannot move or capture backward");
  EXPECT_EQ(edited("B:W19,28:B15,24", "B:W28:B19,24"), "square 19 is occupied");
}

TEST(CheckersEditedBoard, SaysWhatIsLeftToDo) {
  EXPECT_EQ(edited("B:W18:B15", "B:W18:B22"), "the captured piece on 18 must be removed");
  EXPECT_EQ(edited(kCircleFen, "W:WK14,K30:B19,K1"), "the captured piece on 19 must be removed");
  EXPECT_EQ(edited("B:W32:BK15", "B:W32:B18"), "the piece on 18 must stay a king");

  Position uncrowned = parse_fen("B:W20:B");
  uncrowned.put(31, Piece{kBlack});
  EXPECT_EQ(edited("B:W20:B26", uncrowned), "the man that reaches 31 must be crowned");
}

TEST(CheckersEditedBoard, CatchesEditsThatAreNoMove) {
  constexpr const char* kBefore = "B:W21,22:B1,2";
  EXPECT_EQ(edited(kBefore, kBefore), "Black has not moved a piece");
  EXPECT_EQ(edited(kBefore, "B:W21,22:B1,2,5"), "a piece has been added on 5");
  EXPECT_EQ(edited(kBefore, "B:W21,22:B1"), "the piece on 2 is missing");
  EXPECT_EQ(edited(kBefore, "B:W21,22:B5,7"), "only one piece may move");
  EXPECT_EQ(edited(kBefore, "B:W21:B2,5"), "the piece on 22 was not captured");
  EXPECT_EQ(edited(kBefore, "B:W21,22:B2,K5"), "the man on 5 is not yet a king");
  EXPECT_EQ(edited(kBefore, "B:W21,22:BK2,5"), "the man on 2 is not yet a king");
  EXPECT_EQ(edited(kBefore, "B:W21,18:B1,2"),
            "it is Black's move, but White's piece on 18 has changed");
}

TEST(CheckersEditedBoard, AcceptsOnlyTheResultsOfLegalMovesAndExplainsAllElse) {
  constexpr std::array<std::optional<Piece>, 5> kContents{
      std::nullopt, Piece{kBlack}, Piece{kBlack, true}, Piece{kWhite}, Piece{kWhite, true}};
  Random random(4);
  Position position = Position::start();
  for (int i = 0; i < 10'000; ++i) {
    if (legal_moves(position).empty()) position = Position::start();
    const MoveList moves = legal_moves(position);
    const Position next = position.after(moves[random.below(moves.size())]);
    Position board = next;
    for (int edits = random.below(3); edits > 0; --edits) {
      board.put(1 + random.below(kSquares), kContents[random.below(kContents.size())]);
    }
    try {
      ASSERT_EQ(position.after(move_between(position, board)), board);
    } catch (const IllegalMove&) {
      for (const Move move : moves) ASSERT_NE(position.after(move), board);
    }
    position = next;
  }
}

}  // namespace
}  // namespace gamechip::checkers
