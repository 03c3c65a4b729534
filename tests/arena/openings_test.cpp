#include "arena/openings.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "coins.hpp"
#include "testing/errors.hpp"

namespace gamechip::test {
namespace {

std::string openings_in(std::string_view text, std::size_t most_moves = 99) {
  LineReader lines = LineReader::from_text(text, "deck");
  std::string found;
  for (const Record& opening : read_openings(lines, coins(), most_moves)) {
    found += fmt::format("{}|", fmt::join(opening.moves, " "));
  }
  return found;
}

TEST(Openings, ComeFromListsAndTablesAsPeopleWriteThem) {
  for (const std::string_view text : {
           "1 2 3\n3 1",
           "\xEF\xBB\xBFMy deck of 2 openings\r\n\r\n# easy\r\n1. 1 2 2.3 *\r\n3, 1\r\n",
           "1\t2\t3\n3\t1\n",
           "7\t1 2 3\tfair\n8\t3 1\tbarred\n",
           "no\tMoves\tclass\n1\t1 2 3\tfair\n\t\t\n#N/A\t3 1\tbarred\n",
           "1993 deck\nname,\"opening\"\n\"Old, 14th\",\"1, 2, 3\"\nNew,3 1\n",
           "```csv\nno,moves\n1,1 2 3\n2,3 1\n```\n",
           "The first one of the deck\t1 2 3\nThe other one\t3 1\n",
           "name,moves\nA,1,2,3\nB,3 1,a remark\n",
           "moves\n1\t2\t3\n3\t1\n",
           "name,moves\n# from the deck, 2020\n# 1,1 2 3\n#2,3 1\n",
           "name,moves,,\nA,1,2,3\nB,3,1,\n",
           "no,moves,,,year\n1,1,2,3,1993\n2,3,1,,1994\n",
           "moves,name\n1 2 3,Old, 14th\n3 1,New\n",
           "name,moves\nA,1,2,3,good\nB,3,1\n",
           "# name,moves\nA,1 2 3\nB,3 1\n",
           "# Columns: name, opening\n1 2 3\n3 1\n",
           "ACF 2024\n3-move openings\n1 2 3\n3 1\n",
           "opening;moves\nA;1 2 3\nB;3 1\n",
           R"({"game":"coins","moves":["1","2","3"]}
              {"game":"coins","setup":{"pile":5},"moves":["3","1"]})",
       }) {
    EXPECT_EQ(openings_in(text), "1 2 3|3 1|") << text;
  }
}

TEST(Openings, StandInOneColumnThoughSomeAreOfOneMove) {
  EXPECT_EQ(openings_in("1\t3\n2\t3 1\n3\t2\n"), "3|3 1|2|");
  EXPECT_EQ(openings_in("Double Corner\t3\nOld Faithful\t1\n2\n"), "3|1|2|");
  EXPECT_EQ(openings_in("The deck\t\n1\t3\n2\t3 1\n"), "3|3 1|");
  EXPECT_THAT([] { openings_in("1\t\n2\t3 1\n"); },
              refuses("line 1: the column of moves is empty"));
}

TEST(Openings, LoseNoSetupAndNoLineOfMoves) {
  EXPECT_THAT([] { openings_in("deck\nPile,moves\n5,1\n"); },
              refuses("line 2: a table cannot give a setup"));
  EXPECT_THAT([] { openings_in(R"({"game":"coins","pile":5,"moves":["1"]})"); },
              refuses("\"pile\" belongs inside"));
  EXPECT_THAT([] { openings_in("moves,name\n1, 2, 3,Old\n"); },
              refuses("line 2: there are more cells than headings"));
  EXPECT_THAT([] { openings_in("The long quiet opening 1 2\n3 1"); }, refuses("line 1: move 1"));
  EXPECT_THAT([] { openings_in("The long quiet opening 1 9\n3 1"); }, refuses("line 1: move 1"));
}

TEST(Openings, CanBeCutShort) { EXPECT_EQ(openings_in("1 2 9\n3", 2), "1 2|3|"); }

TEST(Openings, ThatCannotBePlayedAreRefusedWithTheirLine) {
  EXPECT_THAT([] { openings_in("1 2\n1 4"); }, refuses<InputError>("deck, line 2: move 2"));
  EXPECT_THAT([] { openings_in("1 2\nOpening\n3 1"); }, refuses<InputError>("line 2: move 1"));
  EXPECT_THAT([] { openings_in("x 2 1"); }, refuses<InputError>("line 1: move 1"));
  EXPECT_THAT([] { openings_in("no\tmoves\n1\n"); },
              refuses("line 2: the column of moves is empty"));
  EXPECT_THAT([] { openings_in(R"({"game":"coins","setup":{"pile":3},"moves":["3"]})"); },
              refuses("the game is over"));
  EXPECT_THAT([] { openings_in(R"({"game":"nim","moves":[]})"); }, refuses("not coins"));
  EXPECT_THAT([] { openings_in("# none yet\n"); }, refuses("deck holds no openings"));
}

TEST(Openings, AreShuffledByTheSeed) {
  const auto order = [](std::uint64_t seed) {
    std::vector<Record> openings;
    for (const char letter : std::string_view("abcdefgh")) openings.push_back({.game = {letter}});
    shuffle_openings(openings, seed);
    std::string letters;
    for (const Record& opening : openings) letters += opening.game;
    return letters;
  };
  EXPECT_TRUE(std::ranges::is_permutation(order(1), std::string_view("abcdefgh")));
  EXPECT_EQ(order(1), order(1));
  EXPECT_NE(order(1), order(2));
}

}  // namespace
}  // namespace gamechip::test
