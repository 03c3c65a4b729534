#include "hdl/vhdl/simulators.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "hdl/elaboration.hpp"
#include "hdl/native/confined_circuit.hpp"
#include "hdl/netlist/faults.hpp"
#include "hdl/netlist/graph.hpp"
#include "support/process/process.hpp"
#include "support/text/text.hpp"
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

/// Drives the inputs as kVhdlBench does.
std::vector<std::string> run_in_ours(const std::string& vhdl, std::size_t width, int clocks) {
  const Sources sources{{"dut.vhd", vhdl}};
  Netlist netlist = live_part(
      elaborate(sources, {.name = "dut", .place = {"dut.vhd", 1}}, plain_runner()).netlist);
  if (Problems faults = logic_faults(netlist); !faults.empty())
    throw DesignError(std::move(faults));
  ConfinedCircuit circuit(std::make_shared<const Program>(build_program(netlist, plain_runner())),
                          {});
  std::vector<sim::Signal> bits;
  bits.reserve(width);
  for (std::size_t bit = width; bit-- > 0;)
    bits.push_back(circuit.signal(fmt::format("y[{}]", bit)));

  std::vector<std::string> trace(clocks);
  std::uint32_t pair = 0;
  std::uint32_t random = 0x9E3779B9;
  for (std::string& outputs : trace) {
    circuit.signal("a").write(pair >> 4);
    circuit.signal("b").write(pair);
    circuit.signal("r").write(random);
    circuit.settle();
    for (const sim::Signal& bit : bits) outputs += bit.high() ? '1' : '0';
    circuit.clock();
    pair += 77;
    random ^= random << 13;
    random ^= random >> 17;
    random ^= random << 5;
  }
  return trace;
}

}  // namespace

JobRunner plain_runner() { return {.sandbox = Sandbox::kOff, .cache = {}}; }

std::vector<std::string> run_bench_in_ghdl(const Files& files) {
  const test::ScratchFolder folder;
  for (const auto& [name, text] : files) folder.write(name, text);
  const RunResult result =
      run_process({.program = tool::kGhdl.require(),
                   .arguments = {"-c", "--std=08", "-fsynopsys", "-fexplicit", "-frelaxed",
                                 "bench.vhd", "-r", "bench", "--ieee-asserts=disable"},
                   .folder = folder.path()});
  if (!result.ok()) {
    throw std::runtime_error(
        "ghdl: " + result.output.substr(std::max<std::size_t>(result.output.size(), 900) - 900));
  }
  std::vector<std::string> trace;
  for (const std::string_view line : split(result.output, '\n'))
    if (line.starts_with("y ")) trace.emplace_back(line.substr(2));
  return trace;
}

Translation translate_here(std::span<const SourceFile> files, const std::string& top) {
  return translate(files, {.name = top}, plain_runner()).text;
}

Traces simulate_both(const std::string& vhdl, std::size_t width, int clocks,
                     const std::optional<std::string>& reference) {
  std::vector<std::string> ours = run_in_ours(vhdl, width, clocks);
  const std::string bench =
      fmt::format(fmt::runtime(kVhdlBench), fmt::arg("width", width), fmt::arg("clocks", clocks));
  return {run_bench_in_ghdl({{"bench.vhd", reference.value_or(vhdl) + bench}}), std::move(ours)};
}

std::string difference(const Traces& traces, std::size_t first, std::size_t count) {
  if (traces.ghdl.size() != traces.ours.size()) return "the simulations have different lengths";
  std::size_t known = 0;
  for (std::size_t clock = 0; clock < traces.ghdl.size(); ++clock) {
    const std::string expected = traces.ghdl[clock].substr(first, count);
    const std::string found = traces.ours[clock].substr(first, count);
    for (std::size_t i = 0; i < count; ++i) {
      const bool is_known = expected[i] == '0' || expected[i] == '1';
      known += is_known ? 1 : 0;
      if (!is_known || found[i] == expected[i]) continue;
      return fmt::format("in step {}, bit {}: GHDL has {}, ours {}", clock, count - 1 - i, expected,
                         found);
    }
  }
  return 10 * known < 9 * count * traces.ghdl.size() ? "too many bits are unknown" : "";
}

}  // namespace gamechip::hdl::vhdl
