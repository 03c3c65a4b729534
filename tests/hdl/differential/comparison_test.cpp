// The comparison itself must give each verdict when it is due. These designs use the references'
// own macros to look different to them.
#include <gmock/gmock.h>

#include "hdl/differential/matchers.hpp"

namespace gamechip::hdl::differential {
namespace {

using testing::HasSubstr;
using testing::Not;

Comparison compare_text(const std::string& text, Reference reference = Reference::kIcarus) {
  return compare(design_of({{"dut.v", text + '\n'}}).value(), {.references = {reference}});
}

TEST(DifferentialComparison, FindsOneWrongBitInOneClock) {
  const Comparison comparison = compare_text(R"(
    module dut(input tick, output [69:0] same, wrong);
      reg [69:0] count = 0;
      always @(posedge tick) count <= count + 1;
      assign same = count;
    `ifdef __ICARUS__
      assign wrong = {count == 101, count[68:0]};
    `else
      assign wrong = count;
    `endif
    endmodule)");
  EXPECT_EQ(comparison.verdict, Verdict::kDifferent);
  EXPECT_THAT(comparison.details, Not(HasSubstr("`same`")));
  EXPECT_THAT(comparison.details, HasSubstr("after the edge of clock 100, `wrong` is 1000"));
}

TEST(DifferentialComparison, SkipsAndCountsUnknownBits) {
  for (const Reference reference : {Reference::kIcarus, Reference::kVerilator}) {
    const Comparison comparison = compare_text(R"(
      module dut(input clk, a, output [3:0] y);
        reg [2:0] never_set;
        always @(posedge clk) never_set <= ~never_set;
        assign y = {a, never_set};
      endmodule)",
                                               reference);
    EXPECT_EQ(comparison.verdict, Verdict::kAccepted) << comparison.details;
    EXPECT_EQ(comparison.least_known_share, 0.25);
    EXPECT_FALSE(is_read_rightly(comparison));
  }
}

TEST(DifferentialComparison, WatchesTheSignalsOfADesignWithNoOutputs) {
  const Comparison comparison = compare_text(R"(
    module dut;
    `ifdef __ICARUS__
      wire [1:0] inner = 1;
    `else
      wire [1:0] inner = 2;
    `endif
    endmodule)");
  EXPECT_THAT(comparison.details, HasSubstr("`inner` is 01 in Icarus, but 10 in ours"));
}

TEST(DifferentialComparison, TellsRefusedFromUnplayable) {
  EXPECT_EQ(compare_text("module dut(output y); assign y = ; endmodule").verdict,
            Verdict::kRefused);
  const Comparison latch =
      compare_text("module dut(input a, b, output reg y); always @* if (a) y = b; endmodule");
  EXPECT_EQ(latch.verdict, Verdict::kUnplayable);
  EXPECT_EQ(latch.problem.kind, "latch");
}

TEST(DifferentialComparison, GivesVerilatorNoCallOfTheHost) {
  const Comparison comparison = compare_text(R"(
    `define JOIN(left, right) left``right
    module dut(output y);
      assign y = 1;
    `ifdef VERILATOR
      initial `JOIN($sys, tem)("true");
    `endif
    endmodule)",
                                             Reference::kVerilator);
  EXPECT_EQ(comparison.verdict, Verdict::kNoReference);
  EXPECT_THAT(comparison.details, HasSubstr("uses $system"));
}

}  // namespace
}  // namespace gamechip::hdl::differential
