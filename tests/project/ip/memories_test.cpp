#include <gmock/gmock.h>

#include <deque>

#include "project/ip/bench.hpp"
#include "support/random.hpp"

namespace gamechip::test {
namespace {

using testing::ElementsAre;

const hdl::SourceFile kCoe{
    "art/Words.coe", "memory_initialization_radix=16;\nmemory_initialization_vector=10,11,12;\n"};
const hdl::SourceFile kMif{
    "words.mif", "WIDTH=8; DEPTH=16;\nCONTENT BEGIN\n0 : 10 11 12;\n[3..F] : EE;\nEND;\n"};

std::string block(std::string_view type, std::string_view more) {
  return fmt::format(
      "Memory_Type={} Write_Width_A=8 Read_Width_A=8 Write_Depth_A=16 Operating_Mode_A=WRITE_FIRST "
      "Load_Init_File=true Coe_File=C:\\Users\\words.coe {}",
      type, more);
}

TEST(VendorMemories, BlockMemoriesHaveTheirLatenciesAndWriteModes) {
  const std::string primitive = "Register_PortA_Output_of_Memory_Primitives=true ";
  Bench bench(
      R"(module top(input clk, we, en, rst, input [3:0] a, input [7:0] d,
                            output [7:0] one, two, three, write_first, read_first, no_change);
    rom1 r1(clk, a, one);
    rom2 r2(.clka(clk), .ena(en), .rsta(rst), .addra(a), .douta(two));
    rom3 r3(clk, a, three);
    ram1 w(clk, we, a, d, write_first);
    ram2 r(clk, we, a, d, read_first);
    ram3 n(clk, we, a, d, no_change);
  endmodule)",
      {kCoe,
       xco("rom1", "blk_mem_gen",
           block("Single_Port_ROM",
                 "Fill_Remaining_Memory_Locations=true Remaining_Memory_Locations=EE")),
       xci("rom2", "blk_mem_gen",
           block("Single_Port_ROM",
                 primitive + "Enable_A=Use_ENA_Pin Use_RSTA_Pin=true Output_Reset_Value_A=5A")),
       xci("rom3", "blk_mem_gen",
           block("Single_Port_ROM",
                 primitive + "Register_PortA_Output_of_Memory_Core=true Coe_File=gone.coe")),
       {"rom3.mif", "00010000\n00010001\n00010010\n"},
       xci("ram1", "blk_mem_gen", block("Single_Port_RAM", "")),
       xci("ram2", "blk_mem_gen", block("Single_Port_RAM", "Operating_Mode_A=READ_FIRST")),
       xci("ram3", "blk_mem_gen", block("Single_Port_RAM", "Operating_Mode_A=NO_CHANGE"))});
  EXPECT_THAT(bench.clock({{"en", 1}, {"a", 1}})("one two three"), ElementsAre(0x11, 0x5A, 0));
  EXPECT_THAT(bench.clock({{"a", 2}})("one two three"), ElementsAre(0x12, 0x11, 0));
  EXPECT_THAT(bench.clock({{"a", 9}})("one two three"), ElementsAre(0xEE, 0x12, 0x11));
  EXPECT_EQ(bench.clock({{"en", 0}, {"rst", 1}, {"a", 0}})["two"], 0x12);
  EXPECT_EQ(bench.clock({{"en", 1}})["two"], 0x5A);

  const char* rams = "write_first read_first no_change";
  EXPECT_THAT(bench.clock({{"we", 1}, {"a", 2}, {"d", 0x77}})(rams), ElementsAre(0x77, 0x12, 0x10));
  EXPECT_THAT(bench.clock({{"we", 0}})(rams), ElementsAre(0x77, 0x77, 0x77));
}

TEST(VendorMemories, TwoPortsShareWordsOfDifferentWidthsAndWriteBytes) {
  const std::string both =
      "Operating_Mode_B=WRITE_FIRST Write_Width_B=16 Read_Width_B=16 Use_Byte_Write_Enable=true "
      "Byte_Size=8";
  Bench bench(
      R"(module top(input clk, we, input [1:0] web, input [3:0] a, input [4:0] b, input [15:0] d,
                            output [3:0] narrow, output [7:0] qa, output [15:0] wide);
    simple s(clk, we, a, d[7:0], clk, b, narrow);
    full f(clk, we, a, d[7:0], qa, clk, web, b[2:0], d, wide);
  endmodule)",
      {kCoe, xci("simple", "blk_mem_gen", block("Simple_Dual_Port_RAM", "Read_Width_B=4")),
       xci("full", "blk_mem_gen", block("True_Dual_Port_RAM", both))});
  EXPECT_THAT(bench.clock()("narrow wide"), ElementsAre(0, 0x1110));
  EXPECT_THAT(bench.clock({{"we", 1}, {"d", 0xCDAB}, {"b", 1}})("narrow wide"),
              ElementsAre(1, 0x0012));
  EXPECT_THAT(bench.clock({{"we", 0}, {"web", 2}})("narrow wide"), ElementsAre(0xA, 0xCD12));
  EXPECT_EQ(bench.clock({{"web", 0}, {"a", 3}})["qa"], 0xCD);
}

TEST(VendorMemories, DistributedMemoriesReadAtOnceUnlessTheyAreRegistered) {
  const std::string shape =
      "data_width=8 depth=16 coefficient_file=words.coe default_data=99 default_data_radix=10 ";
  Bench bench(R"(module top(input clk, we, input [3:0] a, b, input [7:0] d,
                            output [7:0] rom_q, spo, dpo, qspo, qdpo, late);
    rom r(a, rom_q);
    dual u(a, d, b, clk, we, spo, dpo, qspo, qdpo);
    slow s(.a, .d, .clk, .we, .spo(late));
  endmodule)",
              {kCoe, xco("rom", "dist_mem_gen", shape + "memory_type=rom"),
               xci("dual", "dist_mem_gen",
                   shape + "memory_type=dual_port_ram output_options=both common_output_clk=true"),
               xci("slow", "dist_mem_gen",
                   shape + "memory_type=single_port_ram input_options=registered")});
  const char* all = "rom_q spo dpo qspo qdpo late";
  EXPECT_THAT(bench.set({{"a", 1}, {"b", 7}})(all), ElementsAre(0x11, 0x11, 99, 0, 0, 0x10));
  EXPECT_THAT(bench.clock({{"we", 1}, {"d", 5}})(all), ElementsAre(0x11, 5, 99, 0x11, 99, 0x11));
  EXPECT_THAT(bench.clock({{"we", 0}, {"b", 1}})(all), ElementsAre(0x11, 5, 5, 5, 5, 5));
}

TEST(VendorMemories, IntelMemoriesLoadMifAndHexFiles) {
  Bench bench(R"(module top(input clk, we, input [3:0] a, b, input [7:0] d,
                            output [7:0] one, two, fresh, old, second, lpm, inferred, empty);
    altsyncram r1(.clock0(clk), .address_a(a), .q_a(one));
    defparam r1.OPERATION_MODE = "ROM", r1.WIDTH_A = 8, r1.WIDTHAD_A = 4, r1.INIT_FILE = "../Words.mif";
    altsyncram #(.operation_mode("ROM"), .width_a(8), .widthad_a(4), .outdata_reg_a("CLOCK0"), .init_file("words.hex"))
        r2(.clock0(clk), .address_a(a), .q_a(two));
    altsyncram #(.operation_mode("SINGLE_PORT"), .width_a(8), .widthad_a(4), .init_file("words.mif"))
        w(.clock0(clk), .address_a(a), .wren_a(we), .data_a(d), .q_a(fresh));
    altsyncram #(.width_a(8), .widthad_a(4), .width_b(8), .widthad_b(4), .init_file("words.mif"),
                 .read_during_write_mode_port_a("OLD_DATA"))
        o(.clock0(clk), .address_a(a), .wren_a(we), .data_a(d), .q_a(old), .clock1(clk), .address_b(b), .q_b(second));
    lpm_rom #(.lpm_width(8), .lpm_widthad(4), .lpm_outdata("UNREGISTERED"), .lpm_file("words.mif"))
        l(.inclock(clk), .address(a), .q(lpm));
    lpm_ram_dq #(.lpm_width(8), .lpm_widthad(4), .lpm_outdata("UNREGISTERED"), .lpm_file("absent.mif"))
        e(.inclock(clk), .address(a), .we(we), .data(d), .q(empty));
    reg [7:0] words[0:15] /* synthesis ram_init_file = "words.mif" */;
    assign inferred = words[a];
  endmodule)",
              {kMif, {"words.hex", ":03000000101112CA\n:00000001FF\n"}});
  EXPECT_THAT(bench.clock({{"a", 1}})("one two lpm inferred empty"),
              ElementsAre(0x11, 0, 0x11, 0x11, 0));
  EXPECT_THAT(bench.clock({{"a", 9}})("one two"), ElementsAre(0xEE, 0x11));
  const char* rams = "fresh old second empty";
  EXPECT_THAT(bench.clock({{"a", 2}, {"b", 2}, {"we", 1}, {"d", 7}})(rams),
              ElementsAre(7, 0x12, 0x12, 7));
  EXPECT_THAT(bench.clock({{"we", 0}})(rams), ElementsAre(7, 7, 7, 7));
  ASSERT_EQ(bench.warnings.size(), 1);
  EXPECT_THAT(bench.warnings[0].describe(),
              testing::HasSubstr("top.sv:14: warning: \"absent.mif\" is not"));
}

/// The FIFO `n` has the ports `writeN`, `readN`, `qN`, `fullN` and `emptyN`.
struct Fifo {
  std::string instance;
  std::size_t words = 0;
  bool shows_ahead = false;
  int clocks_until_seen = 1;
};

void expect_queue(Bench& bench, const Fifo& fifo, std::size_t n) {
  const auto port = [&](const char* name) { return fmt::format("{}{}", name, n); };
  int clocks = 1;
  bench.clock({{"data", 0}, {port("write"), 1}}).set({{port("write"), 0}});
  for (; bench[port("empty")] != 0 && clocks < 20; ++clocks) bench.clock();
  EXPECT_EQ(clocks, fifo.clocks_until_seen);

  Random random(n);
  std::deque<std::uint64_t> queue{0};
  std::size_t most = 0;
  for (int step = 0; step < 1000; ++step) {
    const bool is_filling = step / 100 % 2 == 0;
    const bool writes = random.below(8) < (is_filling ? 7 : 1);
    const bool reads = random.below(8) < (is_filling ? 1 : 7);
    const bool takes = reads && bench[port("empty")] == 0;
    const std::uint64_t data = random.below(256);
    const std::uint64_t ahead = bench[port("q")];
    if (writes && bench[port("full")] == 0) queue.push_back(data);
    bench.clock({{"data", data}, {port("write"), writes ? 1 : 0}, {port("read"), reads ? 1 : 0}});
    if (takes) {
      ASSERT_FALSE(queue.empty());
      ASSERT_EQ(fifo.shows_ahead ? ahead : bench[port("q")], queue.front());
      queue.pop_front();
    }
    most = std::max(most, queue.size());
  }
  EXPECT_EQ(most, fifo.words);
}

TEST(VendorMemories, FifosKeepTheirOrderAndHoldWhatTheirGuidesSay) {
  const std::string intel =
      ".lpm_width(8), .lpm_numwords(16), .lpm_widthu(4)) u{0}(.data, .q(q{0}), .wrreq(write{0}), "
      ".rdreq(read{0}), ";
  const std::string one_clock = intel + ".clock(clk), .full(full{0}), .empty(empty{0}))";
  const std::string xilinx =
      ".din(data), .dout(q{0}), .wr_en(write{0}), .rd_en(read{0}), .full(full{0}), "
      ".empty(empty{0}))";
  const std::vector<Fifo> fifos{
      {"scfifo #(" + one_clock, 16, false, 1},
      {"scfifo #(.lpm_showahead(\"ON\"), " + one_clock, 16, true, 2},
      {"dcfifo #(.rdsync_delaypipe(4), " + intel +
           ".wrclk(clk), .rdclk(clk), .wrfull(full{0}), .rdempty(empty{0}))",
       16, false, 4},
      {"standard u{0}(.clk, " + xilinx, 16, false, 1},
      {"falling u{0}(.clk, " + xilinx, 18, true, 3},
      {"crossing u{0}(.wr_clk(clk), .rd_clk(clk), " + xilinx, 15, false, 5}};
  std::string ports = "input clk, input [7:0] data";
  std::string body;
  for (std::size_t n = 0; n < fifos.size(); ++n) {
    ports +=
        fmt::format(", input write{0}, read{0}, output [7:0] q{0}, output full{0}, empty{0}", n);
    body += fmt::format(fmt::runtime(fifos[n].instance), n) + ";\n";
  }
  const std::string shape = "Input_Data_Width=8 Input_Depth=16 ";
  Bench bench(
      fmt::format("module top({});\n{}endmodule", ports, body),
      {xci("standard", "fifo_generator", shape),
       xci("falling", "fifo_generator", shape + "Performance_Options=First_Word_Fall_Through"),
       xco("crossing", "fifo_generator",
           shape + "Fifo_Implementation=Independent_Clocks_Block_RAM")});
  for (std::size_t n = 0; n < fifos.size(); ++n) {
    SCOPED_TRACE(fifos[n].instance);
    expect_queue(bench, fifos[n], n);
  }
}

TEST(VendorMemories, FifosReportTheirLevelsAndClear) {
  Bench bench(
      R"(module top(input clk, clear, write, read, output [3:0] used, count, output [1:0] coarse,
                            output nearly, plenty, valid, underflow);
    scfifo #(.lpm_width(1), .lpm_numwords(16), .lpm_widthu(4), .almost_full_value(5)) a(
        .clock(clk), .sclr(clear), .data(1'b1), .wrreq(write), .rdreq(read), .usedw(used), .almost_full(nearly));
    fifo b(.clk, .srst(clear), .din(1'b1), .wr_en(write), .rd_en(read), .data_count(count),
           .wr_data_count(coarse), .prog_full(plenty), .valid, .underflow);
  endmodule)",
      {xci("fifo", "fifo_generator",
           "Input_Data_Width=1 Input_Depth=16 Reset_Pin=true Reset_Type=Synchronous_Reset "
           "Data_Count=true Data_Count_Width=4 Write_Data_Count=true Write_Data_Count_Width=2 "
           "Valid_Flag=true Underflow_Flag=true Full_Threshold_Assert_Value=5 "
           "Programmable_Full_Type=Single_Programmable_Full_Threshold_Constant")});
  const char* all = "used count coarse nearly plenty valid underflow";
  EXPECT_THAT(bench.clock({{"write", 1}}, 5)(all), ElementsAre(5, 5, 1, 1, 0, 0, 0));
  EXPECT_THAT(bench.clock({{"write", 0}, {"read", 1}})(all), ElementsAre(4, 4, 1, 0, 1, 1, 0));
  EXPECT_THAT(bench.clock({{"clear", 1}})(all), ElementsAre(0, 0, 0, 0, 0, 0, 0));
  EXPECT_EQ(bench.clock({{"clear", 0}})["underflow"], 1);
}

}  // namespace
}  // namespace gamechip::test
