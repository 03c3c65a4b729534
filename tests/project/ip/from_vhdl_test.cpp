// Each kind of model, instantiated from VHDL in the way that the vendors' wizards write it.

#include <gmock/gmock.h>

#include "project/ip/bench.hpp"
#include "testing/errors.hpp"

namespace gamechip::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

constexpr std::string_view kUnisim = "library unisim; use unisim.vcomponents.all;";
constexpr std::string_view kAlteraMf = "library altera_mf; use altera_mf.altera_mf_components.all;";

/// The architecture starts on line 2.
hdl::Sources vhdl_design(std::string_view libraries, std::string_view ports,
                         std::string_view architecture, hdl::Sources files = {}) {
  files.insert(
      files.begin(),
      {"top.vhd", fmt::format("library ieee; use ieee.std_logic_1164.all; {} entity top is "
                              "port (clk : in std_logic; {}); end;\n"
                              "architecture rtl of top is {}\nend;\n",
                              libraries, ports, architecture)});
  return files;
}

/// The architecture drives `clocks`. Returns their rising edges in 10 microseconds.
Bench::Values edges_of(int clocks, std::string_view libraries, std::string_view architecture,
                       hdl::Sources files = {}) {
  files =
      vhdl_design(libraries, fmt::format("clocks : out std_logic_vector({} downto 0)", clocks - 1),
                  architecture, std::move(files));
  std::string counters = fmt::format("wire [{}:0] c; top u(clk, c);", clocks - 1);
  std::string names;
  for (int i = 0; i < clocks; ++i) {
    counters += fmt::format("reg [15:0] n{0} = 0; always @(posedge c[{0}]) n{0} <= n{0} + 1;", i);
    names += fmt::format("n{} ", i);
  }
  Bench bench(fmt::format("module counters(input clk); {} endmodule", counters), std::move(files));
  bench.board().run_until(1001ns);
  const Bench::Values before = bench(names);
  bench.board().run_for(10us);
  Bench::Values edges = bench(names);
  std::ranges::transform(edges, before, edges.begin(), std::minus());
  return edges;
}

TEST(VendorIpFromVhdl, XilinxClockManagersAndWizardsGiveTheirFrequencies) {
  const hdl::SourceFile wizard =
      xci("Wizard", "clk_wiz",
          "PRIMARY_PORT=clk_in1 CLK_OUT1_PORT=Pixel MMCM_CLKFBOUT_MULT_F=9.125 "
          "MMCM_DIVCLK_DIVIDE=1 MMCM_CLKOUT0_DIVIDE_F=36.5 MMCM_CLKOUT0_PHASE=0 "
          "MMCM_CLKOUT0_DUTY_CYCLE=0.5");
  EXPECT_THAT(edges_of(6, kUnisim, R"(
    component wizard port (clk_in1 : in std_logic; pixel : out std_logic); end component;
    signal pad, feedback, raw : std_logic;
    signal status : std_logic_vector(7 downto 0);
  begin
    input : IBUFG port map (I => clk, O => pad);
    mmcm : MMCME2_ADV
      generic map (BANDWIDTH => "OPTIMIZED", CLKOUT4_CASCADE => FALSE, STARTUP_WAIT => FALSE,
                   CLKFBOUT_MULT_F => 10.125, CLKOUT0_DIVIDE_F => 9.375, CLKIN1_PERIOD => 10.0)
      port map (CLKIN1 => pad, CLKIN2 => '0', CLKINSEL => '1', CLKFBOUT => feedback,
                CLKFBIN => feedback, CLKOUT0 => raw, CLKOUT1 => open, DADDR => (others => '0'),
                DI => (others => '0'), DO => open, DEN => '0', PSEN => '0', RST => '0');
    output : BUFG port map (O => clocks(0), I => raw);
    pll7 : PLLE2_BASE generic map (CLKFBOUT_MULT => 13, CLKOUT2_DIVIDE => 20, STARTUP_WAIT => "FALSE")
      port map (CLKIN1 => pad, CLKFBIN => '0', CLKOUT2 => clocks(1), PWRDWN => '0', RST => '0');
    pll6 : PLL_BASE generic map (CLKFBOUT_MULT => 4, CLKOUT1_DIVIDE => 80, RESET_ON_LOSS_OF_LOCK => FALSE)
      port map (CLKIN => pad, CLKFBIN => '0', CLKOUT1 => clocks(2), RST => '0');
    dcm3 : DCM_SP
      generic map (CLKDV_DIVIDE => 2.5, CLKFX_MULTIPLY => 3, CLKFX_DIVIDE => 5,
                   CLKIN_DIVIDE_BY_2 => TRUE, FACTORY_JF => x"C080")
      port map (CLKIN => pad, CLKDV => clocks(3), CLKFX => clocks(4), STATUS => status, RST => '0');
    core : wizard port map (clk_in1 => clk, pixel => clocks(5));)",
                       {wizard}),
              ElementsAre(1080, 650, 50, 200, 300, 250));
}

TEST(VendorIpFromVhdl, OtherVendorsPllsGiveTheirFrequencies) {
  EXPECT_THAT(
      edges_of(3,
               "library altera_mf; use altera_mf.all;"
               "library sb_ice40_components_syn; use sb_ice40_components_syn.components.all;",
               R"(
    component altpll
      generic (clk0_divide_by, clk0_multiply_by, inclk0_input_frequency, width_clock : natural;
               clk0_phase_shift, port_clk0 : string);
      port (inclk : in std_logic_vector(1 downto 0); clk : out std_logic_vector(4 downto 0));
    end component;
    signal inputs : std_logic_vector(1 downto 0);
    signal outputs : std_logic_vector(4 downto 0);
  begin
    inputs <= '0' & clk;
    clocks(0) <= outputs(0);
    older : altpll
      generic map (clk0_divide_by => 5, clk0_multiply_by => 2, inclk0_input_frequency => 10000,
                   width_clock => 5, clk0_phase_shift => "0", port_clk0 => "PORT_USED")
      port map (inclk => inputs, clk => outputs);
    newer : altera_pll
      generic map (reference_clock_frequency => "100.0 MHz", number_of_clocks => 1,
                   output_clock_frequency0 => "65.000000 MHz")
      port map (refclk => clk, rst => '0', outclk => clocks(1 downto 1));
    ice40 : SB_PLL40_CORE
      generic map (DIVR => "0000", DIVF => "0000101", DIVQ => "011", FEEDBACK_PATH => "SIMPLE")
      port map (REFERENCECLK => clk, PLLOUTCORE => clocks(2), RESETB => '1', BYPASS => '0');)"),
      ElementsAre(400, 650, 750));
}

TEST(VendorIpFromVhdl, GatesFlipFlopsAndPadsWork) {
  Bench bench(vhdl_design(kUnisim,
                          "a, b : in std_logic; gate, table, kept, cleared, seen : out std_logic; "
                          "unwired : inout std_logic",
                          R"(
  begin
    u1 : AND2B1 port map (I0 => a, I1 => b, O => gate);
    u2 : LUT2 generic map (INIT => X"6") port map (I0 => a, I1 => b, O => table);
    u3 : FDRE generic map (INIT => '1') port map (C => clk, CE => a, D => b, R => '0', Q => kept);
    u4 : unisim.vcomponents.FDC port map (C => clk, CLR => a, D => b, Q => cleared);
    u5 : IOBUF generic map (DRIVE => 12, SLEW => "SLOW")
      port map (IO => unwired, I => b, T => a, O => seen);)"));
  const char* all = "gate table kept cleared seen";
  EXPECT_THAT(bench.clock({{"b", 1}})(all), ElementsAre(1, 1, 1, 1, 1));
  EXPECT_THAT(bench.set({{"a", 1}})(all), ElementsAre(0, 0, 1, 0, 0));
  EXPECT_THAT(bench.clock({{"b", 0}})(all), ElementsAre(0, 1, 0, 0, 0));
}

constexpr std::string_view kMemoryPorts =
    "we : in std_logic; a : in std_logic_vector(3 downto 0); d : in std_logic_vector(7 downto 0); "
    "rom, ram, queue : out std_logic_vector(7 downto 0); empty : out std_logic";

/// Both memories start with 10, 11 and 12. The FIFO is read whenever it is not written.
void expect_memories(Bench bench) {
  const char* all = "rom ram queue empty";
  EXPECT_THAT(bench.clock({{"a", 1}})(all), ElementsAre(0x11, 0x11, 0, 1));
  EXPECT_THAT(bench.clock({{"a", 2}, {"we", 1}, {"d", 7}})(all), ElementsAre(0x12, 7, 0, 0));
  EXPECT_THAT(bench.clock({{"we", 0}})(all), ElementsAre(0x12, 7, 7, 1));
}

TEST(VendorIpFromVhdl, XilinxMemoriesAndFifosWork) {
  const std::string block =
      " Write_Width_A=8 Write_Depth_A=16 Operating_Mode_A=WRITE_FIRST Load_Init_File=true "
      "Coe_File=words.coe";
  expect_memories(Bench(vhdl_design(
      "", kMemoryPorts, R"(
    component Art_Rom
      port (clka : in std_logic; addra : in std_logic_vector(3 downto 0);
            douta : out std_logic_vector(7 downto 0));
    end component;
    component fifo
      port (clk, wr_en, rd_en : in std_logic; din : in std_logic_vector(7 downto 0);
            dout : out std_logic_vector(7 downto 0); full, empty : out std_logic);
    end component;
  begin
    u1 : art_rom port map (clk, a, rom);
    u2 : entity work.frame port map (clka => clk, wea(0) => we, addra => a, dina => d, douta => ram);
    u3 : fifo port map (clk, we, not we, d, queue, open, empty);)",
      {{"words.coe", "memory_initialization_radix=16;\nmemory_initialization_vector=10,11,12;"},
       xco("Art_Rom", "blk_mem_gen", "Memory_Type=Single_Port_ROM" + block),
       {"Art_Rom.vhd",
        "-- (c) Copyright 1995-2014 Xilinx, Inc.\nlibrary XilinxCoreLib;\n"
        "entity Art_Rom is port (clka : in bit); end;\narchitecture a of Art_Rom is begin end;\n"},
       xci("frame", "blk_mem_gen", "Memory_Type=Single_Port_RAM" + block),
       xci("fifo", "fifo_generator", "Input_Data_Width=8 Input_Depth=16")})));
}

TEST(VendorIpFromVhdl, IntelMemoriesAndFifosWork) {
  expect_memories(Bench(vhdl_design(
      fmt::format("{} library lpm; use lpm.lpm_components.all;", kAlteraMf), kMemoryPorts, R"(
  begin
    u1 : lpm_rom
      generic map (LPM_WIDTH => 8, LPM_WIDTHAD => 4, LPM_OUTDATA => "UNREGISTERED", LPM_FILE => "words.mif")
      port map (inclock => clk, address => a, q => rom);
    u2 : altsyncram
      generic map (operation_mode => "SINGLE_PORT", width_a => 8, widthad_a => 4, numwords_a => 16,
                   width_byteena_a => 1, init_file => "../Words.mif", lpm_type => "altsyncram")
      port map (clock0 => clk, address_a => a, wren_a => we, data_a => d, q_a => ram);
    u3 : scfifo generic map (lpm_width => 8, lpm_numwords => 16, lpm_widthu => 4, lpm_showahead => "OFF")
      port map (clock => clk, data => d, wrreq => we, rdreq => not we, q => queue, empty => empty);)",
      {{"words.mif", "WIDTH=8; DEPTH=16;\nCONTENT BEGIN\n0 : 10 11 12;\nEND;\n"}})));
}

TEST(VendorIpFromVhdl, NamesWhatHasNoModelWithItsLine) {
  const auto elaborating = [](std::string_view architecture, const hdl::Sources& files = {}) {
    return [sources = vhdl_design(kUnisim, "y : out std_logic", architecture, files)] {
      elaborate_with_models(sources);
    };
  };
  const std::string declared = "port (c : in std_logic; q : out std_logic); end component; begin\n";
  EXPECT_THAT(elaborating("component cpu " + declared + "u : cpu port map (clk, y);",
                          {xci("cpu", "microblaze_mcs", "")}),
              refuses("top.vhd:3: error: `cpu` is Xilinx's core `microblaze_mcs`, which has no"));
  EXPECT_THAT(elaborating("begin\nu : XADC port map (DCLK => clk, EOC => y);"),
              refuses("top.vhd:3: error: there is no `xadc` in the project, and no model"));
  EXPECT_THAT(elaborating("component altlvds_tx " + declared + "u : altlvds_tx port map (clk, y);"),
              refuses("top.vhd:3: error: there is no `altlvds_tx` in the project, and no model"));
  EXPECT_THAT(elaborating("begin\nu : DCM_SP port map (CLKIN => clk, PSEN => clk, CLK0 => y);"),
              refuses("top.vhd:3: error: this instance uses `PSEN` in a way that has no model"));
}

}  // namespace
}  // namespace gamechip::test
