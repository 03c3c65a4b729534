// Random designs from the grammars in grammars/. Each file there is a topic, whose rule `case`
// gives a module with the ports of common.txt's rule `header`. A design holds many cases, because
// starting the tools costs more than running them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "hdl/differential/grammar.hpp"
#include "hdl/differential/matchers.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::differential {
namespace {

/// A folder of grammars/.
struct Dialect {
  std::string_view folder;
  std::string_view extension;
  Reference reference;
};

constexpr Dialect kVerilog{"verilog", ".v", Reference::kIcarus};
constexpr Dialect kSystemVerilog{"systemverilog", ".sv", Reference::kVerilator};

/// A case's text may end with this mark and the contents of the file `${name}.hex`.
constexpr std::string_view kDataMark = "=== data\n";

/// A module, and an output of the top module, both of this name.
struct Case {
  std::string name;
  std::string text;
};

std::vector<Case> random_cases(const Dialect& dialect, int cases_per_topic, std::uint64_t seed) {
  const std::filesystem::path grammars = test::source_path("tests/hdl/differential/grammars");
  const std::set<std::filesystem::path> topics{
      std::filesystem::directory_iterator(grammars / dialect.folder), {}};
  std::vector<Case> cases;
  for (const std::filesystem::path& topic : topics) {
    Grammar grammar;
    grammar.add(test::read_file(grammars / "common.txt"));
    grammar.add(test::read_file(topic));
    Random random(seed, cases.size());
    for (int number = 0; number < cases_per_topic; ++number) {
      const std::string name = fmt::format("{}_{}", topic.stem().string(), number);
      cases.push_back({name, grammar.expand("${case}\n", {{"name", name}}, random)});
    }
  }
  return cases;
}

Design design_with(std::span<const Case> cases, const Dialect& dialect) {
  Sources sources;
  std::string outputs;
  std::string instances;
  for (const auto& [name, text] : cases) {
    const std::size_t mark = text.find(kDataMark);
    sources.push_back({fmt::format("{}{}", name, dialect.extension), text.substr(0, mark)});
    if (mark != std::string::npos) {
      sources.push_back({name + ".hex", text.substr(mark + kDataMark.size())});
    }
    outputs += fmt::format(",\n  output [127:0] {}", name);
    instances += fmt::format("  {0} the_{0}(clk, rst, a, b, c, {0});\n", name);
  }
  sources.push_back(
      {fmt::format("top{}", dialect.extension),
       fmt::format("module top(input clk, rst, input [63:0] a, b, c{});\n{}endmodule\n", outputs,
                   instances)});
  return design_of(std::move(sources)).value();
}

/// Halves a list that fails, until it can show the text of each case that fails alone.
bool check_cases(std::span<const Case> cases, const Dialect& dialect, std::uint64_t seed) {
  const Comparison comparison =
      compare(design_with(cases, dialect), {.references = {dialect.reference}, .seed = seed});
  const testing::AssertionResult result = is_read_rightly(comparison);
  if (result) return true;
  if (cases.size() == 1) {
    const bool reference_crashed = comparison.verdict == Verdict::kNoReference &&
                                   comparison.details.find("Internal Error") != std::string::npos;
    EXPECT_TRUE(reference_crashed) << result.message() << cases.front().text;
    return false;
  }
  const bool first_passes = check_cases(cases.first(cases.size() / 2), dialect, seed);
  const bool second_passes = check_cases(cases.subspan(cases.size() / 2), dialect, seed);
  EXPECT_FALSE(first_passes && second_passes) << "the cases fail together: " << result.message();
  return false;
}

void check_random_design(const Dialect& dialect, int cases_per_topic, std::uint64_t seed) {
  check_cases(random_cases(dialect, cases_per_topic, seed), dialect, seed);
}

using RandomVerilog = testing::TestWithParam<int>;
using RandomSystemVerilog = testing::TestWithParam<int>;

TEST_P(RandomVerilog, PlaysAsInIcarus) { check_random_design(kVerilog, 4, GetParam()); }

TEST_P(RandomSystemVerilog, PlaysAsInVerilator) {
  check_random_design(kSystemVerilog, 4, GetParam());
}

INSTANTIATE_TEST_SUITE_P(Differential, RandomVerilog, testing::Range(0, 8));
INSTANTIATE_TEST_SUITE_P(Differential, RandomSystemVerilog, testing::Range(0, 4));
INSTANTIATE_TEST_SUITE_P(SlowDifferential, RandomVerilog, testing::Range(8, 100));
INSTANTIATE_TEST_SUITE_P(SlowDifferential, RandomSystemVerilog, testing::Range(4, 50));

}  // namespace
}  // namespace gamechip::hdl::differential
