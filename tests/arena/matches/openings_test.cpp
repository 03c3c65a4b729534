#include "arena/matches/openings.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "arena/coins.hpp"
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
           "\xEF\xBB\xBF# My deck of 2 openings\r\n\r\n#opening 1\r\n1. 1 2 2.3 *\r\n3, 1\t\r\n",
           "# Columns: name, opening\n1 2 3\n3 1\n",
           "no\tMoves\tclass\n1\t1 2 3\tfair\n\t\t\n#N/A\t3 1\tbarred\n",
           "My opening deck\nname,\"opening\"\n\"Old, 14th\",\"1, 2, 3\"\nNew,\"3\n1\"\n",
           "```csv\n#,moves\n1,1 2 3\n2,3 1\n```\n",
           "name,moves\n# from the deck, 2020\n# 1,1 2 3\n#2,3 1\n",
           ",moves,,\n0,1 2 3,,\n1,3 1\n",
           "sep=;\nopening;moves\nA;1, 2, 3\nB;3 1\n",
           "moves\n1 2 3\n3 1\n",
           R"({"game":"coins","moves":["1","2","3"]}
              {"game":"coins","setup":{"pile":5},"moves":["3","1"]})",
       }) {
    EXPECT_EQ(openings_in(text), "1 2 3|3 1|") << text;
  }
}

TEST(Openings, AreNeverTakenFromAColumnWithoutAHeading) {
  for (const char* text : {"My deck\n1 2", "1\t3\n2\t3 1\n", "Old,1 2\n", "My opening deck\n1 2",
                           "name,line\nA,1 2\n"}) {
    EXPECT_THAT(
        [&] { openings_in(text); },
        refuses(R"(a title needs "#" before it, and a table needs a column headed "moves")"))
        << text;
  }
  for (const char* text : {"name,moves\nA,1,2,3\n", "no,moves,,year\n1,1,2,1993\n"})
    EXPECT_THAT([&] { openings_in(text); }, refuses("line 2: there are more cells than headings"));
}

TEST(Openings, LoseNoSetupAndNoLineOfMoves) {
  EXPECT_THAT([] { openings_in("deck\nPile,moves\n5,1\n"); },
              refuses("line 2: a table cannot give a setup"));
  EXPECT_THAT([] { openings_in(R"({"game":"coins","pile":5,"moves":["1"]})"); },
              refuses("\"pile\" belongs inside"));
  EXPECT_THAT([] { openings_in("moves,name\n1, 2, 3,Old\n"); },
              refuses("line 2: there are more cells than headings"));
  EXPECT_THAT([] { openings_in("The long quiet line 1 2\n3 1"); }, refuses("line 1: move 1"));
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
