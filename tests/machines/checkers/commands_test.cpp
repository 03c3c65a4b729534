#include "machines/checkers/commands.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "games/checkers/engine/bench.hpp"
#include "testing/errors.hpp"

namespace gamechip::checkers {
namespace {

using Given = std::initializer_list<std::pair<std::string, std::string>>;

std::string output_of(const Command& command, Given given) {
  Arguments arguments;
  for (const auto& [name, value] : given) arguments.add(name, value);
  std::stringstream in;
  std::stringstream out;
  std::stringstream err;
  EXPECT_EQ(command.run(arguments, {in, out, err}), ExitStatus::kSuccess);
  return out.str();
}

std::string perft_output(Given given) { return output_of(perft_command(), given); }

TEST(CheckersBenchCommand, PrintsTheFingerprint) {
  const std::uint64_t nodes = bench_nodes({.depth = 4});
  EXPECT_THAT(output_of(bench_command(), {{"--depth", "4"}, {"--threads", "1"}}),
              testing::StartsWith(fmt::format("{} nodes to depth 4", nodes)));
  EXPECT_THAT(output_of(bench_command(), {{"--depth", "4"}, {"--threads", "1"}, {"--json", ""}}),
              testing::HasSubstr(fmt::format(R"("nodes":{},)", nodes)));
}

TEST(CheckersPerftCommand, CountsFromTheStart) {
  EXPECT_THAT(perft_output({{"DEPTH", "7"}}), testing::StartsWith("179740 paths of depth 7"));
  EXPECT_THAT(perft_output({{"DEPTH", "0"}, {"--json", ""}}), testing::HasSubstr(R"("nodes":1,)"));
}

TEST(CheckersPerftCommand, DividesTheCountAmongTheFirstMoves) {
  EXPECT_THAT(
      perft_output({{"DEPTH", "5"}, {"--fen", "W:WK14,K30:B10,11,18,19,K1"}, {"--divide", ""}}),
      testing::StartsWith("14x23x16x7x14: 144\n14x7x16x23x14: 144\n288 paths"));
}

TEST(CheckersPerftCommand, RefusesABadDepthOrPosition) {
  EXPECT_THAT([] { perft_output({{"DEPTH", "101"}}); }, test::refuses<InputError>("DEPTH"));
  EXPECT_THAT([] { perft_output({{"DEPTH", "1"}, {"--fen", "B:W33"}}); },
              test::refuses<InputError>("square 33"));
}

}  // namespace
}  // namespace gamechip::checkers
