#include <gmock/gmock.h>

#include "support/text/text.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip::mastermind {
namespace {

using test::Outcome;
using testing::HasSubstr;

/// Runs `gamechip VERB mastermind OPTIONS`.
Outcome run_verb(const std::string& verb, std::string_view options, const std::string& input = "") {
  std::vector<std::string> words{verb, "mastermind"};
  for (const std::string_view word : split(options, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return test::run_gamechip(words, input);
}

Json solved(const std::string& options) {
  return run_verb("solve", options + " --json").lines().at(0);
}

TEST(SolveMastermind, WithNoSizeItIsTheMachinesGame) {
  const Json result = solved("");
  EXPECT_EQ(result["total"], 3639);
  EXPECT_EQ(result["worst"], 6);
  EXPECT_EQ(result["proven"], true);
  EXPECT_THAT(run_verb("solve", "").out, HasSubstr("3639 guesses, 4.3321 on average"));
}

TEST(SolveMastermind, WithASizeItAllowsRepeatsUnlessToldNotTo) {
  EXPECT_EQ(solved("--pegs 4 --colors 6 --strategy knuth")["total"], 5801);
  EXPECT_EQ(solved("--pegs 4 --colors 7 --no-repeats")["total"], 3639);
}

TEST(SolveMastermind, TheChipsTableIsWhatTheSolverWrites) {
  const std::string table = "rtl/mastermind/players/mastermind_table.sv";
  EXPECT_TRUE(run_verb("solve", "--rom -").out == test::read_file(test::source_path(table)))
      << "run: gamechip solve mastermind --rom " << table;
}

TEST(SolveMastermind, ChecksAnExportedTreeByPlayingIt) {
  const test::ScratchFolder folder;
  const std::string file = folder / "tree.jsonl";
  ASSERT_EQ(test::run_gamechip({"solve", "mastermind", "--tree", file}).status, 0);
  const Json result =
      test::run_gamechip({"solve", "mastermind", "--check", file, "--json"}).lines().at(0);
  EXPECT_EQ(result["total"], 3639);
  EXPECT_EQ(result["proven"], false);

  std::string text = test::read_file(file);
  const Outcome untrue = run_verb("solve", "--check -", text.replace(text.find("3639"), 4, "3638"));
  EXPECT_EQ(untrue.status, 1);
  EXPECT_THAT(untrue.err, HasSubstr("standard input: the file gives 3638 as its \"total\", but "
                                    "playing every secret gives 3639"));
}

TEST(SolveMastermind, RefusesBeforeItSearches) {
  for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
           {"--pegs 9", "--pegs takes a whole number from 2 to 8"},
           {"--pegs 6 --colors 9", "too large"},
           {"--opening 1123", "--opening: no digit"},
           {"--colors 9 --rom -", "the chip plays"},
           {"--colors 9 --tree /no/such/folder/tree", "/no/such"},
           {"--check - --pegs 4", "--pegs cannot go"}}) {
    const Outcome outcome = run_verb("solve", options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(AssistMastermind, LeadsToTheSecret) {
  const Outcome outcome = run_verb("assist", "", "1 1\n7531 0 4\n1357: 4, 0\nignored\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out,
              HasSubstr("Guess 1234 (optimal: 4.33 more guesses on average).\n144 codes fit."));
  EXPECT_THAT(outcome.out, HasSubstr("Solved: 1357, on guess 3."));
}

TEST(AssistMastermind, NamesContradictionsAndTakesCorrections) {
  const std::string typed = "1234 0 4\n2143 0 4\n1256 0 0\n";
  const Outcome wrong = run_verb("assist", "", typed);
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.out, HasSubstr("No code can give hint 3"));

  const Outcome still = run_verb("assist", "", typed + "fix 3 0 1\n");
  EXPECT_THAT(still.out,
              HasSubstr("Hints 1 and 3 contradict each other:\n  1. 1234: 0 in the right"));
  EXPECT_THAT(still.out, HasSubstr("If only one hint is wrong, it is 3."));

  EXPECT_EQ(run_verb("assist", "", typed + "undo\n").status, 0);
  EXPECT_THAT(run_verb("assist", "", typed + "FIX 3 0 2\nlist\n").out,
              HasSubstr("Codes that fit:\n  3412 3421 4312 4321\n"));
}

TEST(AssistMastermind, TakesHintsAsArguments) {
  const Outcome outcome = run_verb("assist", "--colors 6 --json 1111:3,0 2222:2,0");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(trim(outcome.out),
            R"({"hints":2,"solved":false,"possible":0,"contradiction":[1,2],"suspects":[1,2]})");
  EXPECT_THAT(run_verb("assist", "1,2").err, HasSubstr("hint 1"));
}

TEST(AssistMastermind, GoesOnAfterALineThatItCannotUse) {
  const Outcome outcome = run_verb("assist", "", "undo\n1123 1 1\n3 2\nfix 9 1 1\nwhat\n4 0\n");
  EXPECT_EQ(outcome.status, 2);
  for (const char* message :
       {"line 1: there is no hint to undo", "line 2: no digit", "line 3: the two numbers",
        "line 4: there is no such hint", "line 5: expected a guess"}) {
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_THAT(outcome.out, HasSubstr("Solved: 1234, on guess 1."));
}

}  // namespace
}  // namespace gamechip::mastermind
