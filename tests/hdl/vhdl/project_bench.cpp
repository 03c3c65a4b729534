#include "hdl/vhdl/project_bench.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hdl/fpga.hpp"
#include "support/random.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::vhdl {
namespace {

using namespace std::chrono_literals;

constexpr int kClocks = 600;

// As on our board, the clock first rises after one period of 10 ns.
constexpr std::string_view kProjectBench = R"(
library ieee; use ieee.std_logic_1164.all; use std.textio.all;
entity bench is end;
architecture run of bench is
  type words is array (natural range <>) of std_logic_vector(31 downto 0);
  constant inputs : words := ({inputs});
  signal clk : std_logic := '0';
  signal r : std_logic_vector(31 downto 0) := (others => '0');
  signal y : std_logic_vector(63 downto 0);
  signal io : std_logic_vector(3 downto 0) := "LLLL";
begin
  dut : entity work.dut port map (clk => clk, r => r, y => y{io});
  pulls : for i in io'range generate io(i) <= 'H' when r(28 + i) = '1' else 'L'; end generate;
  process
    procedure show is
      variable text : line;
    begin
      wait for 1 ns;
      write(text, "y " & to_string(to_x01(y)) & to_string(to_x01(io))); writeline(output, text);
    end;
  begin
    wait for 10 ns;
    for i in 0 to inputs'length / 2 - 1 loop
      clk <= '1'; show; r <= inputs(2 * i); show;
      clk <= '0'; show; r <= inputs(2 * i + 1); show;
    end loop;
    wait;
  end process;
end;
)";

std::vector<std::uint32_t> random_words() {
  Random random(1);
  std::vector<std::uint32_t> words(2 * kClocks);
  std::uint32_t word = 0;
  for (std::uint32_t& each : words) {
    // Only one of the low eight bits changes at a time, so that those can be clocks and enables.
    word ^= 1U << random.below(8);
    each = word ^= static_cast<std::uint32_t>(random.below(2) * random.below(1U << 24) << 8);
  }
  return words;
}

Harness harness_for(const Netlist& netlist) {
  using enum Harness::Bus::Role;
  Harness harness{.oscillators = {{Harness::Pad{"clk"}, 100'000'000}}};
  const auto add = [&](std::string name, auto role, const std::string& port, std::size_t width) {
    Harness::Bus& bus = harness.buses.emplace_back(Harness::Bus{std::move(name), role});
    for (std::size_t bit = 0; bit < width; ++bit) bus.lines.push_back({Harness::Pad{port, bit}});
  };
  add("@r", kIn, "r", 32);
  add("@y", kOut, "y", 64);
  if (netlist.port("io") != nullptr) {
    add("@io_in", kIn, "io", 4);
    add("@io_out", kOut, "io", 4);
  }
  return harness;
}

std::vector<std::string> run_on_board(const Netlist& netlist) {
  const Harness harness = harness_for(netlist);
  if (const Problems problems = fpga_problems(netlist, harness); has_errors(problems))
    throw DesignError(problems);
  const auto board = Fpga(netlist, harness, plain_runner()).power_on();
  const bool has_io = netlist.port("io") != nullptr;
  std::vector<std::string> trace;
  std::uint32_t held = 0;
  const auto show = [&](Duration after) {
    board->run_for(after);
    trace.push_back(fmt::format("{:064b}{:04b}", board->chip().signal("@y").read(),
                                has_io ? board->chip().signal("@io_out").read() : held >> 28));
  };
  board->run_for(8ns);
  for (const std::uint32_t word : random_words()) {
    show(4ns);
    if (has_io) board->chip().signal("@io_in").write(word >> 28);
    board->strap("@r", held = word);
    show(1ns);
  }
  return trace;
}

}  // namespace

Elaboration elaborate_project(const Sources& sources) {
  const std::vector<Unit> units = units_in(sources.front());
  Elaboration made = elaborate(sources, *std::ranges::find(units, "dut", &Unit::name),
                               plain_runner(), kProjectLimits);
  if (has_errors(made.problems)) throw DesignError(made.problems);
  return made;
}

Traces simulate_project(const Sources& sources, const std::string& reference) {
  const Netlist netlist = elaborate_project(sources).netlist;
  Files files;
  for (const SourceFile& file : sources)
    if (file.language() == Language::kOther) files[file.name] = file.text;
  files["bench.vhd"] =
      reference + fmt::format(kProjectBench,
                              fmt::arg("inputs", fmt::format("x\"{:08x}\"",
                                                             fmt::join(random_words(), "\", x\""))),
                              fmt::arg("io", netlist.port("io") != nullptr ? ", io => io" : ""));
  return {run_bench_in_ghdl(files), run_on_board(netlist)};
}

}  // namespace gamechip::hdl::vhdl
