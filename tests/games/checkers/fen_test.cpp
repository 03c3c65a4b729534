#include "games/checkers/fen.hpp"

#include <gtest/gtest.h>

#include "testing/errors.hpp"

namespace gamechip::checkers {
namespace {

std::string rewritten_fen(std::string_view fen) { return to_fen(parse_fen(fen)); }

TEST(CheckersFen, WritesTheStart) {
  EXPECT_EQ(to_fen(Position::start()),
            "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12");
  EXPECT_EQ(parse_fen("B:W21-32:B1-12"), Position::start());
}

TEST(CheckersFen, ReadsItAsPeopleWriteIt) {
  for (const char* fen :
       {"W:W18,K22:B1,K2", "W:WK22,18:BK2,1.", "W:B1,K2:W18,K22", "w:w18,k22:b01,k02",
        " W : W 18, K 22 : B 1, K2, ", "W:W18,K22:R1,K2", "\"W:W18,K22:B1,K2\"",
        "[FEN \"W:W18,K22:B1,K2.\"]", "W:W18,K22:B1,K2:H0:F1", "W:W18,K22:B1,K2:"}) {
    EXPECT_EQ(rewritten_fen(fen), "W:W18,K22:B1,K2") << fen;
  }
  EXPECT_EQ(rewritten_fen("R:WK1-3:BK30-K31"), "B:WK1,K2,K3:BK30,K31");
}

TEST(CheckersFen, TakesANamedSquareOutOfARange) {
  EXPECT_EQ(rewritten_fen("B:W18,K10:B1-12"), "B:WK10,18:B1,2,3,4,5,6,7,8,9,11,12");
}

TEST(CheckersFen, AllowsAnEmptySide) {
  EXPECT_EQ(rewritten_fen("W:W:BK5"), "W:W:BK5");
  EXPECT_EQ(rewritten_fen("B:W18:B."), "B:W18:B");
  EXPECT_EQ(rewritten_fen("B:W18"), "B:W18:B");
}

TEST(CheckersFen, SaysWhatIsWrong) {
  for (const auto& [fen, reason] : std::vector<std::pair<std::string, std::string>>{
           {"", "must start with the side to move"},
           {"W18:B1", "must start with the side to move"},
           {"B", "the pieces are missing"},
           {"B:W33:B1", "there is no square 33"},
           {"B:W0:B1", "there is no square 0"},
           {"B:W18:B18", "square 18 is given twice"},
           {"B:W18,K18:B1", "square 18 is given twice"},
           {"B:W12-20:B1-12", "square 12 is given twice"},
           {"B:W18:W19", "White's pieces are listed twice"},
           {"B:W18:X1", "starts with W or B"},
           {"B:W18 19:B1", "is not a square"},
           {"B:W20-18:B1", "runs backward"},
           {"B:W2:B9", "White's man on 2 would have been crowned"}}) {
    EXPECT_THAT([&text = fen] { parse_fen(text); }, test::refuses<InputError>(reason)) << fen;
  }
}

}  // namespace
}  // namespace gamechip::checkers
