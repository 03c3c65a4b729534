#include "hdl/fpga.hpp"

#include <gmock/gmock.h>

#include "hdl/whole/bench.hpp"

namespace gamechip::hdl::whole {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The body starts on line 2.
Netlist top_with(const std::string& body) {
  return elaborate_top(
      "module top(input clk, input [15:0] in, output [63:0] out, inout [3:0] io);\n" + body +
      "\nendmodule\n");
}

std::unique_ptr<sim::Board> power_on(const std::string& body,
                                     const Harness& harness = bench_harness()) {
  return Fpga(top_with(body), harness, {.cache = {}}).power_on();
}

std::vector<std::string> problems_with(const std::string& body) {
  std::vector<std::string> lines;
  for (const Problem& problem : fpga_problems(top_with(body), bench_harness()))
    lines.push_back(problem.kind + ' ' + problem.describe());
  return lines;
}

TEST(Fpga, ExplainsPoorPractice) {
  EXPECT_THAT(
      problems_with("reg a, b, c, d, e; wire gate = clk & in[1]; wire q, q_n;\n"
                    "always @(posedge clk) a <= ~a;\n"
                    "always @(posedge a) b <= ~b;\n"
                    "always @(posedge gate) c <= ~c;\n"
                    "always @(posedge in[0]) d <= ~d;\n"
                    "always @* if (in[2]) e = in[3];\n"
                    "assign q = ~(in[4] | q_n), q_n = ~(in[5] | q);\n"
                    "assign out = {b, c, d, e, q};"),
      testing::UnorderedElementsAre(
          HasSubstr(
              "clock top.sv:4: warning: `a` is used as a clock, but it comes from a register"),
          HasSubstr("clock top.sv:5: warning: `gate` is used as a clock, but it comes from gates"),
          HasSubstr("clock top.sv:6: warning: `in[0]` is used as a clock, but its pin is not an"),
          HasSubstr("latch top.sv:7: warning: `e` is a latch"),
          HasSubstr("loop top.sv:8: warning: a combinational loop runs through")));
}

TEST(Fpga, AClockGateIsPoorOnlyIfItCanGlitch) {
  const auto problems_with_gate = [](const std::string& enable) {
    return problems_with("reg on, a; wire gated = clk & on; always " + enable +
                         "; always @(posedge gated) a <= ~a; assign out = a;");
  };
  EXPECT_THAT(problems_with_gate("@(negedge clk) on <= in[0]"), IsEmpty());
  EXPECT_THAT(problems_with_gate("@* if (!clk) on = in[0]"), IsEmpty());
  EXPECT_THAT(problems_with_gate("@(posedge clk) on <= in[0]"),
              testing::ElementsAre(HasSubstr("comes from gates")));
}

TEST(Fpga, HasNothingAgainstPllsOrFallingEdges) {
  EXPECT_THAT(problems_with(
                  "wire slow; reg a, b; gamechip_clock pll(clk, 1, 1, 4, 0, 50, slow);\n"
                  "always @(negedge clk) a <= ~a; always @(posedge slow) b <= a; assign out = b;"),
              IsEmpty());
}

TEST(Fpga, RefusesAPllThatLogicFeeds) {
  EXPECT_THAT(
      problems_with("wire slow; reg a; always @(posedge clk) a <= ~a; assign out = slow;\n"
                    "gamechip_clock pll(a, 1, 1, 4, 0, 50, slow);"),
      ElementsAre(HasSubstr("top.sv:3: error: this PLL's reference, `a`, comes from neither")));
}

TEST(Fpga, CountsTheEdgesOfChainedPllsExactlyAndStopsThemInReset) {
  const auto board = power_on(
      "wire first, second; reg [31:0] count = 0; assign out = count[31];\n"
      "gamechip_clock a(clk, 1, 65, 100, 0, 50, first), b(first, !in[0], 3, 7, 0, 50, second);\n"
      "always @(posedge second) count <= count + 1;");
  board->run_for(7s);
  EXPECT_EQ(board->chip().signal("count").read(), 65'000'000 * 3);
  board->strap("@in", 1);
  board->run_for(1s);
  EXPECT_EQ(board->chip().signal("count").read(), 65'000'000 * 3);
}

TEST(Fpga, LetsUndrivenPinsRest) {
  Harness harness = bench_harness();
  std::erase_if(harness.buses, [](const Harness::Bus& bus) { return bus.name == "@io_in"; });
  harness.pulled_up = {{"io", 1}};
  harness.buses[1].lines[8].rest = true;
  harness.buses[1].lines[9] = {std::nullopt, true};
  const auto board = power_on(
      "assign out[3:0] = io, out[8] = in[0] ? 1'b0 : 1'bz, io[2] = in[0] ? 1'b1 : 1'bz;", harness);
  board->strap("@in", 0);
  EXPECT_EQ(board->chip().signal("@out").read(), 0x302);
  EXPECT_EQ(board->chip().signal("@io_drive").read(), 0);
  board->strap("@in", 1);
  EXPECT_EQ(board->chip().signal("@out").read(), 0x206);
  EXPECT_EQ(board->chip().signal("@io_drive").read(), 4);
}

TEST(Fpga, StopsALoopThatNeverSettles) {
  const auto board = power_on(
      "reg [7:0] count = 0, ticks = 0; assign out = {count, ticks};\n"
      "always @* if (in[0]) count = count + 1;\n"
      "always @(posedge clk) ticks <= ticks + 1;");
  board->strap("@in", 1);
  board->run_clocks(5);
  EXPECT_EQ(board->chip().signal("ticks").read(), 5);
  EXPECT_THAT(board->warnings(), ElementsAre(HasSubstr("never settles")));
}

class Notes final : public sim::Component, public sim::SampleSink {
 public:
  explicit Notes(sim::Signal signal) : signal_(signal) {}

  Duration update(Duration now) override {
    if (std::exchange(last_, signal_.read()) != last_) note(now, last_);
    return sim::kNever;
  }
  void add(std::span<const sim::Sample> samples, Duration /*until*/) override {
    for (const sim::Sample& sample : samples) note(sample.time, sample.levels);
  }

  const std::string& text() const { return text_; }

 private:
  void note(Duration time, std::uint64_t value) {
    text_ += fmt::format("{}={} ", time.count(), value);
  }

  sim::Signal signal_;
  std::uint64_t last_ = 0;
  std::string text_;
};

TEST(Fpga, ShowsEveryChangeOfATracedCounterAndClock) {
  const auto board = power_on(
      "reg [19:0] count = 0; always @(posedge clk) count <= count + 1; assign out = count[19];");
  board->run_clocks(1000);
  const sim::Signal count = board->chip().signal("count");
  const sim::Signal clock = board->chip().signal("clk");
  board->trace({count, clock});
  const Notes& counts = board->attach<Notes>(count);
  const Notes& clocks = board->attach<Notes>(clock);
  board->run_clocks(2);
  EXPECT_EQ(counts.text(), "10000=1000 10010=1001 10020=1002 ");
  EXPECT_EQ(clocks.text(), "10000=1 10005=0 10010=1 10015=0 10020=1 ");
}

TEST(Fpga, StreamsPinsThroughAFullLog) {
  const auto board = power_on(
      "reg [15:0] count = 0; always @(posedge clk) count <= count + 1; assign out = count;");
  Notes notes({});
  board->samples().stream(
      {board->chip().signal("@out[15]").inverted(), board->chip().signal("@out[14]")}, notes);
  board->run_clocks(50'000);
  EXPECT_EQ(notes.text(), "0=1 163840=3 327680=0 491520=2 ");
}

TEST(Fpga, LeavesOutColoursThatNoSinkNeedsAndBringsTheirRegistersBack) {
  const auto board = power_on(
      "reg [19:0] x = 0; reg [3:0] a = 0, b = 0;\n"
      "always @(posedge clk) begin x <= x + 1; a <= x[9:6] * x[3:0] % 11; b <= a; end\n"
      "assign io = b; assign out = 0;",
      picture_harness());
  Notes colours({});
  board->samples().stream({board->chip().signal("@io_out")}, colours);
  board->run_clocks(20'001);
  EXPECT_EQ(board->chip().signal("b").read(), (19'999 >> 6 & 15) * (19'999 & 15) % 11);
  EXPECT_LT(std::ranges::count(colours.text(), '='), 1000);
}

TEST(Fpga, DrawsAfterAllIfThePixelClockStops) {
  const auto board = power_on(
      "reg [19:0] x = 0; reg pixel = 0; reg [3:0] a = 0;\n"
      "always @(posedge clk) begin x <= x + 1; pixel <= !pixel && x < 10002; end\n"
      "always @(negedge pixel) a <= x[9:6] * x[3:0] % 11; assign io = a; assign out = 0;",
      picture_harness());
  Notes colours({});
  board->samples().stream({board->chip().signal("@io_out")}, colours);
  board->run_clocks(20'000);
  EXPECT_EQ(board->chip().signal("a").read(), (10'002 >> 6 & 15) * (10'002 & 15) % 11);
}

TEST(Fpga, ADeviceFindsTheOutputsAtTheirFirstLevels) {
  const auto board =
      power_on("reg busy = 0; always @(posedge clk) busy <= in[0]; assign out = !busy;");
  EXPECT_EQ(board->chip().signal("@out").read(), 1);
}

TEST(Fpga, BuildsALongChainOfWideGates) {
  const auto board = power_on(
      "reg [63:0] mixed, held = 0; assign out = held; always @(posedge clk) held <= mixed;\n"
      "always @* begin mixed = in; for (int i = 0; i < 16; i++) mixed = mixed ^ mixed << 3; end");
  board->strap("@in", 5);
  board->run_clocks(1);
  EXPECT_EQ(board->chip().signal("held").read(), 5 | std::uint64_t{5} << 48);
}

TEST(Fpga, WaitsForADeviceThatAnswers) {
  struct Echo final : sim::Component {
    explicit Echo(sim::Board& board)
        : from(board.chip().signal("@out[0]")), to(board.chip().signal("@in")) {
      board.answer(from);
    }
    Duration update(Duration /*now*/) override {
      to.write(from.read());
      return sim::kNever;
    }
    sim::Signal from, to;
  };
  const auto board = power_on(
      "reg [15:0] count = 0, echoes = 0; assign out = count[4];\n"
      "always @(posedge clk) begin count <= count + 1; echoes <= echoes + (in[0] == count[4]); "
      "end");
  board->attach<Echo>(*board);
  board->run_clocks(1000);
  EXPECT_EQ(board->chip().signal("echoes").read(), 1000);
}

}  // namespace
}  // namespace gamechip::hdl::whole
