// Designs that are read as projects. Each folder in projects/ is a test. If it has a file
// standard.v, the reference reads that in place of the rest, so that it can check what only Vivado
// and Quartus accept.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "hdl/differential/matchers.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::differential {
namespace {

Comparison compare_as_project(Sources sources) {
  const auto is_standard = [](const SourceFile& file) { return file.name.ends_with("standard.v"); };
  Sources standard;
  std::ranges::copy_if(sources, std::back_inserter(standard), is_standard);
  std::erase_if(sources, is_standard);
  Design design = design_of(std::move(sources)).value();
  design.limits = kProjectLimits;
  design.standard_form = std::move(standard);
  return compare(design);
}

std::set<std::filesystem::path> written_projects() {
  return {std::filesystem::directory_iterator(test::source_path("tests/hdl/differential/projects")),
          {}};
}

using WrittenProject = testing::TestWithParam<std::filesystem::path>;

TEST_P(WrittenProject, PlaysAsInAReference) {
  EXPECT_TRUE(is_read_rightly(compare_as_project(read_sources({&GetParam(), 1}))));
}

INSTANTIATE_TEST_SUITE_P(Differential, WrittenProject, testing::ValuesIn(written_projects()),
                         [](const auto& project) { return project.param.stem().string(); });

/// A line for each number below `count`, with the number as {0} and a scrambled byte as {1}.
std::string table_lines(int count, std::string_view line) {
  std::string text;
  for (int i = 0; i < count; ++i)
    text += fmt::format(fmt::runtime(line), i, i * i * 37 % 251) + '\n';
  return text;
}

Comparison compare_body(const std::string& body) {
  return compare_as_project(
      {{"m.sv",
        "module m(input clk, input [7:0] a, b, output reg [7:0] y, z);\n" + body + "endmodule\n"}});
}

TEST(DifferentialTables, ACaseWithEveryAddressNeedsNoDefault) {
  EXPECT_TRUE(is_read_rightly(
      compare_body("always @* case (a)\n" +
                   table_lines(256, "{0}: begin y = 8'h{1:x}; z = 4'd{1}; end") + "endcase\n")));
}

TEST(DifferentialTables, ACaseKeepsItsOtherItemsAndItsOrder) {
  EXPECT_TRUE(is_read_rightly(compare_body(
      "always @(posedge clk) begin z <= y; case (a + b)\n 9'd0: y <= b; 9'd1, 9'd255: y <= 7;\n" +
      table_lines(200, "9'b{0:b}_0: y <= {1};") + "default: y <= ~a; endcase end\n")));
}

TEST(DifferentialTables, ASignedSelectorMatchesNoHighAddress) {
  EXPECT_TRUE(is_read_rightly(
      compare_body("wire signed [7:0] s = a; always @* begin z = b; y = 1; case (s)\n" +
                   table_lines(256, "{0}: y = {1};") + "endcase end\n")));
}

TEST(DifferentialTables, AChainTakesItsFirstTrueCondition) {
  EXPECT_TRUE(is_read_rightly(
      compare_body("always @*\n" + table_lines(50, "if (a < {0} * 4 || b == {1}) y = {1}; else") +
                   "y = b;\n" + "always @(posedge clk) begin\n" +
                   table_lines(37, "if (a & {1} & b >> 3) begin if (b[0]) z <= {0}; end else") +
                   "if (a[7]) z <= a; end\n")));
}

TEST(DifferentialTables, WiresThatAreConstantsMakeATable) {
  EXPECT_TRUE(is_read_rightly(compare_body("wire [7:0] t [3:202];\n" +
                                           table_lines(200, "assign t[{0} + 3] = {1};") +
                                           "always @* begin y = t[a]; z = t[b / 2 + 3]; end\n")));
}

}  // namespace
}  // namespace gamechip::hdl::differential
