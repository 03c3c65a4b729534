#include "games/checkers/pdn/pdn.hpp"

#include <gtest/gtest.h>

#include "games/checkers/fen.hpp"
#include "games/checkers/movegen.hpp"
#include "testing/errors.hpp"

namespace gamechip::checkers {
namespace {

using Summaries = std::vector<std::string>;

std::vector<PdnGame> read_pdn(std::string_view text) {
  LineReader lines = LineReader::from_text(text, "games.pdn");
  PdnReader reader(lines);
  std::vector<PdnGame> games;
  while (auto game = reader.next()) games.push_back(*std::move(game));
  return games;
}

/// Each game's moves in full and its result, or else its error.
Summaries summarise(std::string_view text) {
  Summaries summaries;
  for (const PdnGame& pdn : read_pdn(text)) {
    std::string& summary = summaries.emplace_back();
    try {
      const Game game = game_of(pdn);
      for (const Move move : game.moves()) append_words(summary, to_string(move));
      if (pdn.result != Result::kUnfinished) append_words(summary, name_of(pdn.result));
    } catch (const Error& error) {
      summary = error.what();
    }
  }
  return summaries;
}

TEST(CheckersPdn, ReadsMovesAsPeopleWriteThem) {
  for (const char* text : {
           "1. 9-14 22-18 2. 5-9 18-15 3. 11x18",
           "1. 9x14 22X18 2. 5-9 18-15 3. 11-18",
           "1.09-14 22-18 2.05-09 18-15 3.11x18",
           "1. 9-14 22-18 2.\r\n5-9 18-15 3.\r\n11x18\r\n",
           "9-14, 22-18, 5-9, 18-15, 11x18.",
           "9-14,22-18;5-9 18-15 11x18",
           "1 9-14 22-18 2 5-9 18-15 3 11x18",
           "1) 9-14 22-18 2) 5-9 18-15 3) 11x18",
           "1. 9 - 14 22 - 18 2. 5- 9 18–15 3. 11 × 18",
           "1. 9\u201014 22\u201118 2. 5\u20129 18--15 3. 11x18",
           "1. 9--14 22--18 2. 5-9 18-15 3. 11x18",
           "1. 9-14 22-18a,5-9b,18-15 3. 11x18",
           "1. 9-14 22-18 best2.5-9 good.18-15 3. 11x18",
           "9-14 best 22-18 5-9 18-15 11x18",
           "1. 9-14 22-18 5 minutes left 2. 5-9 18-15 3. 11x18\n1946 US Open",
           "1 9-14 22-18 2\n5-9 18-15 3 11x18",
           "1. 9-14 22-18 (1946) 2. 5-9 as in game 7 of 1946-47 18-15 [or 24-19] 3. 11x18",
           "1. 9-14 22-18 he led 2-0 here 2. 5-9 18-15 3. 11x18",
           "1. 9-14 22-18\n\n2. 5-9 18-15\n\nThen 3. 11x18",
           "[Event \"?\"]\nThe 9-14 opening\n1. 9-14 22-18 2. 5-9 18-15 3. 11x18",
           "1. 9-14 22-\n18 2. 5-9 18-15 3. 11x18",
           "1. 9-14\n1... 22-18\n2. 5-9\n2. ... 18-15\n3. 11x18",
           "1. 9-14! 22-18!? 2. 5-9 $2 18-15(?) 3. 11x18*",
           "1. 9-14* 22-18 (a) 2. 5-9 = 18-15+ 3. 11x18",
           "1. 9-14 {or 11-15,\n[Event \"no\"] 1-0 (} 22-18 % 23-19\n2. 5-9 18-15 3. 11x18",
           "1. 9-14 (1. 11-15 23-19 (22-18 {)}) 1-0) 22-18 2. 5-9 18-15 3. 11x18 *",
           "1. 9-14 22-18 2. 5-9 18-15 3. 11x18Whiteranoutoftime. 2nd game to follow",
           "\xEF\xBB\xBF[Event \"?\"]\n1. 9-14 22-18 2. 5-9 18-15 3. 11x18\n\x1A",
           "Club games 1946-1994\n1. The early years\n\n[Event \"?\"]\n9-14 22-18 5-9 18-15 11x18",
           "{Collected\n11-15 first}\n[Event \"?\"] {a} [Site \"?\"] 9-14 22-18 5-9 18-15 11x18",
           "With 11-15 and others\nBut none with 1. 10-14\n9-14 22-18 5-9 18-15 11x18",
           "Club games {see also: 1. 11-15}\n9-14 22-18 5-9 18-15 11x18",
           "Game 3: 1. 9-14 22-18 2. 5-9 18-15 3. 11x18",
           "[GameType \"21,B,8,8,N1,0\"]\n\n[SetUp \"0\"]\n\n9-14 22-18 5-9 18-15 11x18",
       }) {
    EXPECT_EQ(summarise(text), Summaries{"9-14 22-18 5-9 18-15 11x18"}) << text;
  }
}

TEST(CheckersPdn, ReadsAnySpellingOfAResult) {
  for (const auto& [spelling, name] :
       std::vector<std::pair<std::string, std::string>>{{"1-0", " first"},
                                                        {"2-0", " first"},
                                                        {"1 - 0", " first"},
                                                        {"0-1", " second"},
                                                        {"0–1", " second"},
                                                        {"0-2", " second"},
                                                        {"1/2-1/2", " draw"},
                                                        {"1-1", " draw"},
                                                        {"½-½", " draw"},
                                                        {"0.5-0.5", " draw"},
                                                        {"1/2 - 1/2", " draw"},
                                                        {".5-.5", " draw"},
                                                        {"0,5 – 0,5", " draw"},
                                                        {"Drawn.", " draw"},
                                                        {"Draw agreed", " draw"},
                                                        {"Black wins", " first"},
                                                        {"Black won", " first"},
                                                        {"White resigns.", " first"},
                                                        {"(1-0)", " first"},
                                                        {"1-0 (time)", " first"},
                                                        {"A slip. White wins on time.", " second"},
                                                        {"Black wins a man", ""},
                                                        {"0-0", ""},
                                                        {"*", ""},
                                                        {"", ""}}) {
    EXPECT_EQ(summarise("1. 11-15 " + spelling), Summaries{"11-15" + name}) << spelling;
    EXPECT_EQ(summarise("[Result \"" + spelling + "\"] 1. 11-15 *"), Summaries{"11-15" + name});
  }
  EXPECT_EQ(summarise("[Result \"White wins\"] 11-15"), Summaries{"11-15 second"});
}

TEST(CheckersPdn, DoesNotTakeAMoveForAResult) {
  EXPECT_EQ(summarise("[FEN \"B:WK6:B1\"] 1-10"), Summaries{"1x10"});
  EXPECT_EQ(summarise("[FEN \"B:W32:B1\"] 1-05"), Summaries{"1-5"});
}

TEST(CheckersPdn, SeparatesGamesWithOrWithoutResultsAndTags) {
  const Summaries both{"11-15 23-19", "9-13"};
  EXPECT_EQ(summarise("1. 11-15 23-19 * 1. 9-13 *"), both);
  EXPECT_EQ(summarise("1. 11-15 23-19\n1. 9-13"), both);
  EXPECT_EQ(summarise("[Event \"a\"]\n11-15 23-19\n[Event \"b\"]\n9-13"), both);
  EXPECT_EQ(summarise("11-15 23-19 * {the end} *\nRound 2\n[Event \"b\"]\n9-13"), both);
  EXPECT_EQ(summarise("A title alone\n"), Summaries{});
}

TEST(CheckersPdn, TakesOnlyTheLastWordsForAResult) {
  EXPECT_EQ(summarise("1. 11-15 Drawn. 23-19 (22-18 Black wins)"), Summaries{"11-15 23-19"});
  EXPECT_EQ(summarise("[Result \"0-1\"] 1. 11-15 Drawn."), Summaries{"11-15 second"});
  EXPECT_EQ(summarise("1. 11-15\n\nDrawn.\n[Event \"b\"] 9-13"), (Summaries{"11-15 draw", "9-13"}));
}

TEST(CheckersPdn, TakesNoTitleForMoves) {
  const std::string first = "[Event \"a\"]\n1. 11-15 23-19";
  const std::string second = "\n[Event \"b\"]\n1. 9-13 0-1";
  const Summaries both{"11-15 23-19", "9-13 second"};
  for (const std::string title :
       {"Game 2, 1946-47", "12.05.1990 Open", "1946 US Open", "Part 2\n3 short games\n-----"}) {
    EXPECT_EQ(summarise(title + second), Summaries{"9-13 second"}) << title;
    for (const char* end : {"\n\n", " *\n"})
      EXPECT_EQ(summarise(std::string(first).append(end).append(title).append(second)), both)
          << title;
  }
  for (const std::string title : {"The 9-13 opening", "12.05-14.05.1990 Open",
                                  "Ouverture 9-13, 22-18", "{9-13: Edinburgh}"}) {
    EXPECT_EQ(summarise(title + second), Summaries{"9-13 second"}) << title;
    EXPECT_EQ(summarise(std::string(first).append(" *\n").append(title).append(second)), both)
        << title;
  }
  EXPECT_EQ(summarise(first + "\nGame 2, 1946-47" + second), both);
}

TEST(CheckersPdn, TakesNoMovesForATitle) {
  for (const char* text : {"1. 11-15 23-19\n\n2. 9-13 at last", "1. 11-15 23-19 2.\n\n9-13 at last",
                           "1. 11-15 23-19\n9-13 at last", "11-15 and\nthen 23-19\n9-13",
                           "[Event \"a\"]\n\n11-15 23-19 9-13 (unusual)", "11-15 23-19 9-13"}) {
    EXPECT_EQ(summarise(std::string(text) + "\n[Event \"b\"] 9-14"),
              (Summaries{"11-15 23-19 9-13", "9-14"}))
        << text;
  }
}

TEST(CheckersPdn, RefusesALineThatMayBeMovesOrATitle) {
  const auto in_doubt = testing::HasSubstr("may be moves or a title");
  for (const char* line : {"Then 9-13", "then 9-13 22-18 15x22", "Black 9-15 and wins the game",
                           "The 9-13 opening", "9-13: the Edinburgh"}) {
    const std::string game = std::string("1. 11-15 23-19\n\n") + line;
    EXPECT_THAT(summarise(game), testing::ElementsAre(in_doubt)) << line;
    for (const char* next : {"\n[Event \"b\"] 9-14", "\n\n[Event \"b\"] 9-14", "\n1. 9-14"}) {
      EXPECT_THAT(summarise(game + next), testing::ElementsAre(in_doubt, "9-14")) << line;
    }
  }
  EXPECT_THAT(summarise("[FEN \"W:W18:B1\"]\n\nPlay 18-14 first\n[Event \"b\"] 9-14").at(0),
              in_doubt);
  for (const char* next : {"", "\n[Event \"b\"] 9-13", "\n1. 9-13"}) {
    EXPECT_THAT(summarise(std::string("1. 11-15 *\n9-14 22-18 adjourned") + next),
                testing::ElementsAre("11-15", in_doubt));
  }
}

TEST(CheckersPdn, PassesOverNoGameAfterAHeading) {
  for (const char* line : {"Game 2: 9-14 22-18 5-9 18-15", "Game 2 1. 9-14 22-18 2. 5-9 18-15"}) {
    EXPECT_EQ(summarise(std::string("1. 11-15 *\n") + line + "\n[Event \"c\"] 9-13"),
              (Summaries{"11-15", "9-14 22-18 5-9 18-15", "9-13"}));
  }
}

TEST(CheckersPdn, KeepsAProblemApartFromTheNextGame) {
  for (const char* gap : {"{White to win}\n\n[Event \"b\"]", "{White to win}\n[Event \"b\"]",
                          "White to win\n\n[Site \"b\"]", "\n[Event \"b\"]"}) {
    EXPECT_EQ(summarise("[FEN \"W:W18:B1\"]\n" + std::string(gap) + "\n[Black \"x\"]\n1. 11-15 *"),
              (Summaries{"", "11-15"}))
        << gap;
  }
  EXPECT_EQ(summarise("[FEN \"W:W18:B1\"]\n[Event \"b\"]\n18-14"), Summaries{"18-14"});
  EXPECT_EQ(summarise("/FEN \"W:W18:B1\"/\n/FEN \"W:W19:B1\"/ 19-15"), (Summaries{"", "19-15"}));
}

TEST(CheckersPdn, FindsOrMissesThePositionOfASetupTag) {
  EXPECT_EQ(read_pdn("[Setup \"W:W18:B1\"] *").at(0).fen, "W:W18:B1");
  EXPECT_THAT(summarise("[SetUp \"1\"] *").at(0), testing::HasSubstr("there is no FEN tag"));
}

TEST(CheckersPdn, KeepsTheCommentAfterAResult) {
  const auto games = read_pdn("11-15 1-0 {on time}\n{Round 2}\n9-13 *");
  EXPECT_EQ(games.at(0).main_line.commentary.by_move.at(0).comment, "on time");
  EXPECT_EQ(games.at(1).main_line.moves, Summaries{"9-13"});
}

TEST(CheckersPdn, ReadsProblemsWithoutMoves) {
  const auto games = read_pdn(
      "[Event \"1\"]\n[FEN \"W:WK1:B9.\"]\n{White to win}\n[Event \"2\"]\n[FEN \"B:W:BK2\"]\n"
      "[FEN \"B:WK3:B\"]\n*\n/FEN \"B:WK4:B\"/");
  Summaries fens;
  for (const PdnGame& game : games) fens.push_back(to_fen(game_of(game).position()));
  EXPECT_EQ(fens, (Summaries{"W:WK1:B9", "B:W:BK2", "B:WK3:B", "B:WK4:B"}));
  EXPECT_EQ(games[0].main_line.commentary.introduction, "White to win");
}

TEST(CheckersPdn, ReadsTagsAsPeopleWriteThem) {
  for (const auto& [tag, value] : std::vector<std::pair<std::string, std::string>>{
           {R"([Black "Jo \"King\" Lee"])", R"(Jo "King" Lee)"},
           {R"([Black "Jo "King" Lee"])", R"(Jo "King" Lee)"},
           {R"([ Black"a [b] {c}" ])", "a [b] {c}"},
           {R"([Black "C:\games\"])", R"(C:\games\)"},
           {"[Black “Jo”]", "Jo"},
           {"[Black Jo]", "Jo"},
           {"[Black \"Jo\"", "Jo"},
           {"[Black \"René\"]", "René"}}) {
    const auto games = read_pdn(tag + "\n11-15");
    ASSERT_EQ(games.size(), 1) << tag;
    EXPECT_EQ(games[0].tags.at(0).value, value);
    EXPECT_EQ(games[0].main_line.moves.size(), 1);
  }
}

TEST(CheckersPdn, ReportsABadGameAndReadsTheNext) {
  for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
           {"1. 11-15 22-18 2. 9-13", "move 3 (\"9-13\"): a capture is compulsory: 15x22"},
           {"[FEN \"B:W6,7,14,15:B2\"] 2x18", "the capture is ambiguous: 2x9x18 or 2x11x18"},
           {"[GameType \"20\"] 1. 32-28 19-23", "is International draughts"},
           {"[GameType \"25,W,8,8,A0,0\"] 1. c3-d4", "is Russian draughts"},
           {"[Event \"?\"] 1. c3-d4", "a move is written as"},
           {"[Event \"?\"] 1. e4 e5", "a move is written as"},
           {"1. 11-15 23-l9", "move 2 (\"23-l9\")"},
           {"1. 11-15 23-19 l0-14", "move 3 (\"l0-14\")"},
           {"1. 11 15 23 19 2. 8 11 22 17", "move 1 (\"11\"): a move is written as"},
           {"1. 11_15 23_19", "move 1 (\"11_15\")"},
           {"1. 11-15 23-19 2. 8-11 2217", "move 4 (\"2217\"): a move is written as"},
           {"1. 11-15 23-19 2. 8-11 best 2217.", "move 4 (\"2217\")"},
           {"1. 11-15 23-19 2. 8-11\n\nbest 2217", "move 4 (\"2217\")"},
           {"1. 11-15 23-19 2. 8-11 22_17", "move 4 (\"22_17\")"},
           {"1. 11-15 23-19 2. 8-11 22.17", "move 4 (\"17\")"},
           {"1. 11-15 23-19 2. 8-11 then 22 to 17", "move 4 (\"22\")"},
           {"1. 11-15 23-19 2. 8-11 best22-17", "move 4 (\"best22-17\")"},
           {"1. 11-15 23-19\nThen 9-13 won", "may be moves or a title"},
           {"1. 11-15 23-19\n\nBlack 8-11\nWhite 22-17", "may be moves or a title"},
           {"1. 11-15 23-19\n\n9-13 at last", "may be moves or a title"},
           {"1. 11-15 23-", "move 2 (\"23-\")"},
           {"1. 11-15 23-\n* and a line too long to be kept in place", "move 2 (\"23-\")"},
           {"[FEN \"B:W40\"] *", "there is no square 40"},
           {"1. 11-15\n{oh", "the comment on line 2 is never closed"},
           {"1. 11-15 (9-13 *", "the variation on line 1 is never closed"},
           {"1. 11-15 /FEN \"B:W21:B1\"/ 1-5", "needs a game of its own"},
           {"1. 11-15 " + std::string(10'000, '('), "deeper than the limit of 64"}}) {
    EXPECT_THAT(summarise(text + "\n[Event \"next\"]\n9-14 {fine}"),
                testing::ElementsAre(testing::HasSubstr(error), "9-14"))
        << text;
  }
}

TEST(CheckersPdn, KnowsTheLineOfEachGameAndMove) {
  const auto games = read_pdn("Title\n\n[Event \"?\"]\n1. 11-15\n23-19 (22-18)\n2. 8-11 *\n9-13");
  EXPECT_EQ(games.at(0).line, 3);
  EXPECT_EQ(games[0].move_lines, (std::vector<std::size_t>{4, 5, 6}));
  EXPECT_EQ(games.at(1).line, 7);
}

TEST(CheckersPdn, RefusesAGamePastTheLimit) {
  std::string text = "11-15 {";
  for (int i = 0; i < 1100; ++i) text += std::string(1000, 'a') + "\n";
  EXPECT_THAT([&] { read_pdn(text); }, test::refuses<InputError>("longer than the limit of 1 MiB"));
}

TEST(CheckersPdn, WritesStrictly) {
  const auto games = read_pdn(
      "[black \"Jo \"K\" Lee\"][SetUp \"1\"][FEN \"W:W19,27,32:B1,15,9,10.\"]\n"
      "{Start} 32x28 15-31* {Two} (01-05) 28-24(?) 9X13 (9-14 24-20! fine) 2-0");
  EXPECT_EQ(write_pdn(games.at(0)),
            "[Black \"Jo \\\"K\\\" Lee\"]\n[Result \"1-0\"]\n[GameType \"21\"]\n"
            "[FEN \"W:W19,27,32:B1,9,10,15\"]\n\n"
            "{Start} 1... 32-28 2. 15x24x31 $7 {Two} {01-05} 2... 28-24? 3. 9-13 (3. 9-14\n"
            "24-20! {fine}) *\n\n");
}

TEST(CheckersPdn, KeepsNamesAndCommentsFromBecomingMoves) {
  PdnGame pdn = to_pdn(Game());
  pdn.tags = {{"my tag", "a\"]\n9-13 \\"}};
  pdn.main_line.commentary.introduction = "} 9-13 {";
  EXPECT_EQ(summarise(write_pdn(pdn)), Summaries{""});
}

TEST(CheckersPdn, WritesNoTagTwice) {
  PdnGame pdn{.tags = {{"a b", "1"}, {"A_B", "2"}, {"a-b", "3"}, {"result", "4"}}};
  pdn.main_line.moves = {"11-15"};
  EXPECT_THAT(write_pdn(pdn),
              testing::StartsWith("[A_b \"1\"]\n[A_B_ \"2\"]\n[A_b__ \"3\"]\n[Result_ \"4\"]\n"));
  EXPECT_EQ(summarise(write_pdn(pdn)), Summaries{"11-15"});
}

TEST(CheckersPdn, WritesAsManyTagsAsItReads) {
  PdnGame pdn{.tags = std::vector(PdnReader::kMaxTags, PdnTag{"Note", "a"}), .fen = "W:W18:B1"};
  const std::string written = write_pdn(pdn);
  EXPECT_EQ(summarise(written), Summaries{""});
  EXPECT_EQ(summarise("[More \"a\"]\n" + written),
            Summaries{"the game has more tags than the limit of 200"});
  pdn.tags.push_back({"More", "a"});
  EXPECT_THAT([&] { write_pdn(pdn); }, test::refuses<InputError>("limit of 200"));
}

TEST(CheckersPdn, KeepsACommentFromPassingForARecord) {
  const auto games = read_pdn(R"([Event "?"] {"game":"nim","moves":[]} 11-15)");
  EXPECT_EQ(summarise(write_pdn(games.at(0))), Summaries{"11-15"});
}

TEST(CheckersPdn, ReadsBackWhatItWrites) {
  Random random(3);
  for (int i = 0; i < 200; ++i) {
    Game game;
    while (game.result() == Result::kUnfinished) {
      const MoveList moves = legal_moves(game.position());
      game.play(moves[random.below(moves.size())]);
    }
    const PdnGame back = read_pdn(write_pdn(to_pdn(game))).at(0);
    ASSERT_EQ(game_of(back).moves(), game.moves());
    ASSERT_EQ(back.result, game.result());
  }
}

TEST(CheckersPdn, SurvivesAnyDamage) {
  const std::string whole =
      "[Event \"a\"]\n[FEN \"B:W21-32:B1-12\"]\n1. 11-15! {c} (9-13 $1) 22-18\n2. 15x22* 1/2-1/2\n";
  constexpr std::string_view kTrouble = "[]{}()\"\\*/$%-x.19 \n";
  Random random(5);
  for (int i = 0; i < 5000; ++i) {
    std::string text = whole.substr(0, random.below(whole.size())) + whole;
    for (int edits = 0; edits < 4; ++edits) {
      text[random.below(text.size())] = kTrouble[random.below(kTrouble.size())];
    }
    for (const PdnGame& pdn : read_pdn(text)) {
      std::string written;
      try {
        written = write_pdn(pdn);
      } catch (const Error&) {
        continue;
      }
      const auto back = read_pdn(written);
      ASSERT_EQ(back.size(), 1) << text;
      ASSERT_EQ(game_of(back[0]).positions(), game_of(pdn).positions()) << text;
    }
  }
}

}  // namespace
}  // namespace gamechip::checkers
