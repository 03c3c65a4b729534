#include "machines/mastermind/commands.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "support/json.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::mastermind {
namespace {

using test::refuses;
using testing::HasSubstr;
using Options = std::vector<std::pair<std::string, std::string>>;

struct Outcome {
  ExitStatus status;
  std::string out;
  std::string err;
};

Outcome run_command(const Command& command, const Options& options, const std::string& input = "") {
  Arguments arguments;
  for (const auto& [name, value] : options) arguments.add(name, value);
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = command.run(arguments, {in, out, err});
  return {status, out.str(), err.str()};
}

Json solved(Options options, const std::string& input = "") {
  options.emplace_back("--json", "");
  return parse_json(run_command(solve_command(), options, input).out);
}

TEST(SolveMastermind, WithNoSizeItIsTheMachinesGame) {
  const Json result = solved({});
  EXPECT_EQ(result["total"], 3639);
  EXPECT_EQ(result["worst"], 6);
  EXPECT_EQ(result["proven"], true);
  EXPECT_THAT(run_command(solve_command(), {}).out, HasSubstr("3639 guesses, 4.3321 on average"));
}

TEST(SolveMastermind, WithASizeItAllowsRepeatsUnlessToldNotTo) {
  EXPECT_EQ(solved({{"--pegs", "4"}, {"--colors", "6"}, {"--strategy", "knuth"}})["total"], 5801);
  EXPECT_EQ(solved({{"--pegs", "4"}, {"--colors", "7"}, {"--no-repeats", ""}})["total"], 3639);
}

TEST(SolveMastermind, TheChipsTableIsWhatTheSolverWrites) {
  EXPECT_TRUE(run_command(solve_command(), {{"--rom", "-"}}).out ==
              test::read_file(test::source_path("rtl/mastermind/players/mastermind_table.sv")))
      << "run: gamechip solve mastermind --rom rtl/mastermind/players/mastermind_table.sv";
}

TEST(SolveMastermind, ChecksAnExportedTreeByPlayingIt) {
  const test::ScratchFolder folder;
  solved({{"--tree", folder / "tree.jsonl"}});
  const Json result = solved({{"--check", folder / "tree.jsonl"}});
  EXPECT_EQ(result["total"], 3639);
  EXPECT_EQ(result["proven"], false);

  std::string text = test::read_file(folder / "tree.jsonl");
  text.replace(text.find("3639"), 4, "3638");
  EXPECT_THAT(
      [&] {
        solved({{"--check", "-"}}, text);
      },
      refuses<Failure>("gives 3638 as its \"total\", but playing every secret gives 3639"));
}

TEST(SolveMastermind, RefusesBeforeItSearches) {
  const auto solving = [](const Options& options) { return [options] { solved(options); }; };
  EXPECT_THAT(solving({{"--pegs", "9"}}),
              refuses<InputError>("--pegs takes a whole number from 2 to 8"));
  EXPECT_THAT(solving({{"--pegs", "6"}, {"--colors", "9"}}), refuses<InputError>("too large"));
  EXPECT_THAT(solving({{"--opening", "1123"}}), refuses<InputError>("--opening: no digit"));
  EXPECT_THAT(solving({{"--colors", "9"}, {"--rom", "-"}}), refuses<InputError>("the chip plays"));
  EXPECT_THAT(solving({{"--colors", "9"}, {"--tree", "/no/such/folder/tree"}}),
              refuses<InputError>("/no/such"));
  EXPECT_THAT(solving({{"--check", "-"}, {"--pegs", "4"}}),
              refuses<InputError>("--pegs cannot go"));
}

TEST(AssistMastermind, LeadsToTheSecret) {
  const Outcome outcome = run_command(assist_command(), {}, "1 1\n7531 0 4\n1357: 4, 0\nignored\n");
  EXPECT_EQ(outcome.status, ExitStatus::kSuccess);
  EXPECT_THAT(
      outcome.out,
      HasSubstr(
          "840 codes fit. Guess 1234 (optimal: 4.33 more guesses on average).\n144 codes fit."));
  EXPECT_THAT(outcome.out, HasSubstr("Solved: 1357, on guess 3."));
}

TEST(AssistMastermind, NamesContradictionsAndTakesCorrections) {
  const std::string typed = "1234 0 4\n2143 0 4\n1256 0 0\n";
  const Outcome wrong = run_command(assist_command(), {}, typed);
  EXPECT_EQ(wrong.status, ExitStatus::kFailure);
  EXPECT_THAT(wrong.out, HasSubstr("No code can give hint 3"));

  const Outcome still = run_command(assist_command(), {}, typed + "fix 3 0 1\n");
  EXPECT_THAT(still.out,
              HasSubstr("Hints 1 and 3 contradict each other:\n  1. 1234: 0 in the right place"));
  EXPECT_THAT(still.out, HasSubstr("If only one hint is wrong, it is 3."));

  EXPECT_EQ(run_command(assist_command(), {}, typed + "undo\n").status, ExitStatus::kSuccess);
  EXPECT_THAT(run_command(assist_command(), {}, typed + "FIX 3 0 2\nlist\n").out,
              HasSubstr("Codes that fit:\n  3412 3421 4312 4321\n"));
}

TEST(AssistMastermind, TakesHintsAsArguments) {
  const Outcome outcome =
      run_command(assist_command(),
                  {{"--colors", "6"}, {"--json", ""}, {"HINT", "1111:3,0"}, {"HINT", "2222:2,0"}});
  EXPECT_EQ(outcome.status, ExitStatus::kFailure);
  EXPECT_EQ(outcome.out,
            R"({"hints":2,"solved":false,"possible":0,"contradiction":[1,2],"suspects":[1,2]})"
            "\n");
  EXPECT_THAT(
      [] {
        run_command(assist_command(), {{"HINT", "1,2"}});
      },
      refuses<InputError>("hint 1"));
}

TEST(AssistMastermind, GoesOnAfterALineThatItCannotUse) {
  const Outcome outcome =
      run_command(assist_command(), {}, "undo\n1123 1 1\n3 2\nfix 9 1 1\nwhat\n4 0\n");
  EXPECT_EQ(outcome.status, ExitStatus::kBadInput);
  for (const char* message :
       {"line 1: there is no hint to undo", "line 2: no digit", "line 3: the two numbers",
        "line 4: there is no such hint", "line 5: expected a guess"}) {
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
  EXPECT_THAT(outcome.out, HasSubstr("Solved: 1234, on guess 1."));
}

}  // namespace
}  // namespace gamechip::mastermind
