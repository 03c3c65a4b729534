#include "hdl/vhdl/simulators.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "support/process.hpp"
#include "support/text.hpp"
#include "testing/files.hpp"

namespace gamechip::hdl::vhdl {
namespace {

constexpr std::string_view kVhdlBench = R"(
library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all; use std.textio.all;
entity bench is end;
architecture run of bench is
  signal clk : std_logic := '0';
  signal a, b : std_logic_vector(3 downto 0) := "0000";
  signal r : std_logic_vector(31 downto 0) := x"9E3779B9";
  signal y : std_logic_vector({width} - 1 downto 0);
begin
  dut : entity work.dut port map (clk => clk, a => a, b => b, r => r, y => y);
  process (clk)
    variable x : unsigned(31 downto 0);
  begin
    if rising_edge(clk) then
      (a, b) <= std_logic_vector(unsigned(std_logic_vector'(a & b)) + 77);
      x := unsigned(r);
      x := x xor (x sll 13); x := x xor (x srl 17); x := x xor (x sll 5);
      r <= std_logic_vector(x);
    end if;
  end process;
  process
    variable text : line;
  begin
    for i in 1 to {clocks} loop
      wait for 10 ns;
      write(text, "y " & to_string(y)); writeline(output, text);
      clk <= '1'; wait for 10 ns; clk <= '0';
    end loop;
    wait;
  end process;
end;
)";

constexpr std::string_view kVerilogBench = R"(
module bench(input clk, output [{width} + 15:0] seen);
  reg [15:0] n = 0;
  reg [7:0] ab = 0;
  reg [31:0] r = 32'h9E3779B9;
  wire [31:0] r1 = r ^ r << 13, r2 = r1 ^ r1 >> 17;
  always @(posedge clk) begin n <= n + 1; ab <= ab + 77; r <= r2 ^ r2 << 5; end
  assign seen[{width} +: 16] = n;
  dut dut(.clk(clk), .a(ab[7:4]), .b(ab[3:0]), .r(r), .y(seen[{width} - 1:0]));
endmodule
)";

std::string run_in(const test::ScratchFolder& folder, const Tool& tool,
                   std::vector<std::string> arguments) {
  RunResult result = run_process(
      {.program = tool.require(), .arguments = std::move(arguments), .folder = folder.path()});
  if (!result.ok()) {
    throw std::runtime_error(
        fmt::format("{}: {}", tool.program,
                    result.output.substr(std::max<std::size_t>(result.output.size(), 900) - 900)));
  }
  return std::move(result.output);
}

}  // namespace

Translation translate_here(std::span<const SourceFile> files, const std::string& top) {
  return translate(files, top, {.sandbox = Sandbox::kOff, .cache = {}});
}

Traces simulate_both(const std::string& vhdl, std::size_t width, int clocks,
                     const std::optional<std::string>& reference) {
  const test::ScratchFolder folder;
  const auto filled = [&](std::string_view bench) {
    return fmt::format(fmt::runtime(bench), fmt::arg("width", width), fmt::arg("clocks", clocks));
  };
  const std::string verilog = translate_here({{{"dut.vhd", vhdl}}}).verilog;
  folder.write("bench.vhd", reference.value_or(vhdl) + filled(kVhdlBench));
  folder.write("bench.v", verilog + filled(kVerilogBench));

  Traces traces;
  const std::string printed = run_in(folder, tool::kGhdl,
                                     {"-c", "--std=08", "-fsynopsys", "-fexplicit", "-frelaxed",
                                      "bench.vhd", "-r", "bench", "--ieee-asserts=disable"});
  for (const std::string_view line : split(printed, '\n'))
    if (line.starts_with("y ")) traces.ghdl.emplace_back(line.substr(2));

  run_in(folder, tool::kYosys,
         {"-q", "-p",
          fmt::format("read_slang --top bench bench.v; opt_clean; "
                      "rename -hide w:*; sim -clock clk -n {} -zinit -vcd bench.vcd",
                      clocks)});
  traces.yosys.resize(clocks + 1);
  const std::string changes = test::read_file(folder / "bench.vcd");
  for (const std::string_view line : split(changes, '\n')) {
    if (!line.starts_with('b') || line.find(' ') != width + 17) continue;
    if (const auto clock = parse_unsigned(line.substr(1, 16), 2))
      traces.yosys.at(*clock) = line.substr(17, width);
  }
  traces.yosys.pop_back();
  return traces;
}

std::string difference(const Traces& traces, std::size_t first, std::size_t count) {
  if (traces.ghdl.size() != traces.yosys.size()) return "the simulations have different lengths";
  std::size_t known = 0;
  for (std::size_t clock = 0; clock < traces.ghdl.size(); ++clock) {
    const std::string expected = traces.ghdl[clock].substr(first, count);
    const std::string found = traces.yosys[clock].substr(first, count);
    for (std::size_t i = 0; i < count; ++i) {
      const bool is_known = expected[i] == '0' || expected[i] == '1';
      known += is_known ? 1 : 0;
      if (is_known ? found[i] == expected[i] : found[i] != 'x') continue;
      return fmt::format("in clock {}, with a & b = {:08b}, bit {}: GHDL has {}, Yosys {}", clock,
                         clock * 77 % 256, count - 1 - i, expected, found);
    }
  }
  return 10 * known < 9 * count * traces.ghdl.size() ? "too many bits are unknown" : "";
}

}  // namespace gamechip::hdl::vhdl
