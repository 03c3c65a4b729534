// Each file in designs/ is a test, and so is each seed of random.txt and of games.txt.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "hdl/differential/grammar.hpp"
#include "hdl/whole/bench.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::whole {
namespace {

using Reference = Trace (*)(const std::string&, const std::vector<Input>&);

testing::AssertionResult is_same(const Trace& actual, const Trace& expected,
                                 const std::string& verilog) {
  const auto [ours, theirs] = std::ranges::mismatch(actual, expected);
  if (ours == actual.end() && theirs == expected.end()) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "after " << (ours == actual.begin() ? "the start" : ours[-1]) << "\nwe have "
         << (ours == actual.end() ? "no more" : *ours) << "\nand not "
         << (theirs == expected.end() ? "the end" : *theirs) << '\n'
         << verilog;
}

testing::AssertionResult runs_as_in(Reference reference, const std::string& verilog,
                                    std::uint64_t seed) {
  const std::vector<Input> inputs = random_inputs(seed, 400);
  const Trace expected = reference(verilog, inputs);
  if (expected.size() < inputs.size() + 10)
    return testing::AssertionFailure() << "the outputs hardly change";
  return is_same(run_ours(verilog, inputs), expected, verilog);
}

std::set<std::filesystem::path> whole_designs() {
  return {std::filesystem::directory_iterator(test::source_path("tests/hdl/whole/designs")), {}};
}

std::string random_design(std::uint64_t seed, const std::string& file = "random.txt") {
  differential::Grammar grammar;
  grammar.add(test::read_file(test::source_path("tests/hdl/whole/" + file)));
  Random random(seed);
  return grammar.expand("${design}\n", {}, random);
}

using WholeDesign = testing::TestWithParam<std::filesystem::path>;
using RandomWholeDesign = testing::TestWithParam<int>;
using RandomGame = testing::TestWithParam<int>;
using RandomWholeDesignInVerilator = testing::TestWithParam<int>;

TEST_P(WholeDesign, RunsAsInIcarus) {
  EXPECT_TRUE(runs_as_in(run_icarus, test::read_file(GetParam()), 1));
}

TEST_P(WholeDesign, SlowRunsAsInVerilator) {
  const std::string verilog = test::read_file(GetParam());
  if (GetParam().stem() == "three_state") GTEST_SKIP() << "Verilator has no weak drivers";
  if (GetParam().stem() == "driven_input") GTEST_SKIP() << "Verilator refuses to drive an input";
  EXPECT_TRUE(runs_as_in(run_verilator, verilog, 2));
}

TEST_P(RandomWholeDesign, RunsAsInIcarus) {
  EXPECT_TRUE(runs_as_in(run_icarus, random_design(GetParam()), GetParam()));
}

TEST_P(RandomWholeDesignInVerilator, RunsTheSame) {
  EXPECT_TRUE(runs_as_in(run_verilator, random_design(GetParam()), GetParam()));
}

TEST_P(RandomGame, RunsAsInIcarusWithItsPictureAndWithout) {
  const std::string verilog = random_design(GetParam(), "games.txt");
  const std::vector<Input> inputs = random_inputs(GetParam(), 80, 16'000);
  const Trace expected = run_icarus(verilog, inputs);
  EXPECT_TRUE(is_same(run_ours(verilog, inputs), expected, verilog));
  EXPECT_TRUE(is_same(run_ours_without_picture(verilog, inputs), without_io(expected), verilog));
}

INSTANTIATE_TEST_SUITE_P(Differential, RandomGame, testing::Range(0, 3));
INSTANTIATE_TEST_SUITE_P(SlowDifferential, RandomGame, testing::Range(3, 40));
INSTANTIATE_TEST_SUITE_P(Differential, WholeDesign, testing::ValuesIn(whole_designs()),
                         [](const auto& design) { return design.param.stem().string(); });
INSTANTIATE_TEST_SUITE_P(Differential, RandomWholeDesign, testing::Range(0, 4));
INSTANTIATE_TEST_SUITE_P(Differential, RandomWholeDesignInVerilator, testing::Range(4, 5));
INSTANTIATE_TEST_SUITE_P(SlowDifferential, RandomWholeDesign, testing::Range(5, 45));
INSTANTIATE_TEST_SUITE_P(SlowDifferential, RandomWholeDesignInVerilator, testing::Range(45, 50));

}  // namespace
}  // namespace gamechip::hdl::whole
