#include "machines/checkers/solve_command.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "machines/checkers/test_table.hpp"
#include "support/formats/json.hpp"
#include "support/process/interrupt.hpp"
#include "testing/environment.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"
#include "testing/machine_command.hpp"

namespace gamechip::checkers {
namespace {

std::string solve_into(const std::string& folder, const std::string& pieces) {
  return test::output_of(solve_command(),
                         {{"--pieces", pieces}, {"--out", folder}, {"--json", ""}});
}

TEST(CheckersSolveCommand, CountsThePositionsOfExactlySoManyPieces) {
  const test::ScratchFolder folder;
  EXPECT_THAT(solve_into(folder / "my tables", "2"),
              testing::StartsWith(R"({"wins":716,"draws":2370,"losses":402,)"));
  const Json more = Json::parse(solve_into(folder / "my tables", "3"));
  EXPECT_EQ(more["wins"], 100'250);
  EXPECT_EQ(more["kept"], 4);
  EXPECT_EQ(more["built"], 12);
}

TEST(CheckersSolveCommand, BuildsWhereTheEngineLooksUnlessToldOtherwise) {
  const test::ScratchFolder folder;
  const test::ScopedVariable tables("GAMECHIP_TABLES", folder.path());
  EXPECT_THAT(test::output_of(solve_command(), {{"--pieces", "4"}}),
              testing::HasSubstr("`best` will use them"));
  // The "First Position" of the books, whose end is too far off for a search.
  const TestTable table({{"side", "white"}, {"fen", "W:W8,K23:B12,K32"}});
  EXPECT_THAT(table->hint()({}).text, testing::HasSubstr("you win, by the endgame tables"));
}

TEST(CheckersSolveCommand, StopsAtCtrlC) {
  const test::ScratchFolder folder;
  const InterruptWatch watch;
  ASSERT_EQ(std::raise(SIGINT), 0);
  EXPECT_THAT([&] { solve_into(folder.path(), "4"); }, test::refuses<Failure>("interrupted"));
}

TEST(CheckersSolveCommand, RefusesABadSizeOrFolder) {
  const test::ScratchFolder folder;
  EXPECT_THAT([&] { solve_into(folder.path(), "1"); }, test::refuses<InputError>("--pieces"));
  EXPECT_THAT([&] { solve_into(folder.path(), "7"); }, test::refuses<InputError>("--pieces"));
  EXPECT_THAT([&] { solve_into(folder.write("file", ""), "2"); },
              test::refuses<InputError>("cannot make the folder"));
}

}  // namespace
}  // namespace gamechip::checkers
