#include <gmock/gmock.h>

#include "project/sample_project.hpp"

namespace gamechip::project {
namespace {

using testing::HasSubstr;

/// It shows 2470 on four digits. `codes` gives `an` and `seg` from `one_hot` and `gfedcba`.
std::string display(std::string_view released, std::string_view codes) {
  return fmt::format(R"(
    module display(input clk10mhz, reset, output [3:0] an, output [7:0] seg);
      reg [13:0] count = 0;
      always @(posedge clk10mhz) count <= {} ? count + 1 : 0;
      wire [3:0] one_hot = 1 << count[13:12];
      wire [6:0] gfedcba = {{7'h5B, 7'h66, 7'h07, 7'h3F}} >> 7 * count[13:12];
      wire [0:6] s = gfedcba;
      wire [6:0] abcdefg = {{s[6], s[5], s[4], s[3], s[2], s[1], s[0]}};
      assign {{an, seg}} = {};
    endmodule)",
                     released, codes);
}

TEST(TrialRun, FindsThePolaritiesAndTheOrderOfSegments) {
  for (const auto& [released, codes, wire] :
       {std::tuple{"!reset", "~{one_hot, 1'b0, gfedcba}", "contacts = \"reset\""},
        {"reset", "{one_hot, abcdefg, 1'b0}", "contacts = \"~reset\""},
        {"!reset", "{one_hot, 1'b1, ~abcdefg}", "segments = \"~seg[0:6]\""}}) {
    const test::SampleProject folder{{"display.v", display(released, codes)}};
    const Project project = build(folder.path(), {});
    EXPECT_THAT(project.proposal, HasSubstr(wire));
    EXPECT_EQ(test::play(project, "pace 20ms\nexpect DISPLAY 2470"), "ok") << project.proposal;
  }
}

TEST(TrialRun, DoesNotTakeADashForAZero) {
  const test::SampleProject folder{{"word.v", R"(
    module word(input sw, output [6:0] hex2, hex1, hex0);
      assign {hex2, hex1, hex0} = sw ? 0 : {7'h77, 7'h40, 7'h7C};
    endmodule)"}};
  EXPECT_EQ(test::play(build(folder.path(), {}), "wait 20ms\nexpect DISPLAY A-B"), "ok");
}

TEST(TrialRun, FindsWhichSideOfAMatrixIsScannedAndAClockOfAnyName) {
  const test::SampleProject folder{{"dots.v", R"(
    module dots(input takt, output [7:0] row, col);
      reg [11:0] count = 0;
      always @(posedge takt) count <= count + 1;
      assign row = 8'h80 >> count[11:9];
      assign col = count[11:9] == 0 ? ~8'hC0 : ~8'h00;
    endmodule)"}};
  EXPECT_EQ(test::play(build(folder.path(), {}), "pace 20ms\nexpect ROW1 RR......"), "ok");
}

}  // namespace
}  // namespace gamechip::project
