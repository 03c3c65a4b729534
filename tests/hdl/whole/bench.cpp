#include "hdl/whole/bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "hdl/elaboration.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/process/process.hpp"
#include "support/process/tool.hpp"
#include "support/random.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::whole {
namespace {

using namespace std::chrono_literals;

constexpr Duration kPeriod = 10ns;
/// The inputs change this long after a rising edge, and a picosecond more in the references.
constexpr Duration kInputDelay = 3ns;

constexpr std::string_view kBlackBox = R"(
(* blackbox *) module gamechip_clock(input A, EN, input [31:0] MULTIPLY, DIVIDE, PHASE, DUTY, output Y);
endmodule
)";

// The model of a PLL takes its reference to be `clk`.
constexpr std::string_view kReferenceBench = R"(`timescale 1ps / 1ps
module gamechip_clock(input A, EN, input [31:0] MULTIPLY, DIVIDE, PHASE, DUTY, output reg Y = 0);
  wire [31:0] period = 10000 * DIVIDE / MULTIPLY;
  initial begin
    #1 #(9999 + period * PHASE / 360);
    forever begin
      Y = EN;
      #(period * DUTY / 100) Y = 0;
      #(period - period * DUTY / 100);
    end
  end
endmodule

module bench;
  reg clk = 0;
  reg [15:0] in = 0;
  wire [63:0] out;
  wire [3:0] io;
{weak_drivers}
  top dut(clk, in, out, io);
  initial #5000 forever begin #5000 clk = 1; #5000 clk = 0; end
  initial begin
    #1 forever begin $display("@ %0d %h %h", $time, out, io); @(out, io); end
  end
  initial begin
    #3001;
{inputs}    $finish;
  end
endmodule
)";

/// Keeps the last values of each nanosecond, if they are new.
class TraceWriter {
 public:
  void change(std::int64_t nanosecond, std::string values) {
    if (nanosecond != nanosecond_) flush();
    nanosecond_ = nanosecond;
    latest_ = std::move(values);
  }

  void peek(std::string_view value) { peeks_.push_back(fmt::format("peek {}", value)); }

  Trace finish() && {
    flush();
    trace_.insert(trace_.end(), peeks_.begin(), peeks_.end());
    return std::move(trace_);
  }

 private:
  void flush() {
    if (std::exchange(written_, latest_) != latest_)
      trace_.push_back(fmt::format("at {} ns: {}", nanosecond_, latest_));
  }

  Trace trace_;
  Trace peeks_;
  std::int64_t nanosecond_ = 0;
  std::string latest_;
  std::string written_;
};

class Observer final : public sim::Component {
 public:
  Observer(const sim::Circuit& chip, TraceWriter& writer)
      : out_(chip.signal("@out")), io_(chip.signal("@io_out")), writer_(writer) {}

  Duration update(Duration now) override {
    writer_.change(now.count(), fmt::format("out {:016x} io {:x}", out_.read(), io_.read()));
    return sim::kNever;
  }

 private:
  sim::Signal out_;
  sim::Signal io_;
  TraceWriter& writer_;
};

class ReferenceFolder {
 public:
  ReferenceFolder(const std::string& verilog, const std::vector<Input>& inputs,
                  std::string_view weak_drivers) {
    std::string steps;
    for (const Input& input : inputs) {
      steps += fmt::format("    in = {}; #{} $display(\"peek %h\", dut.peek);\n", input.value,
                           input.clocks * kPeriod.count() * 1000);
    }
    std::ofstream(folder_.path() / "bench.sv")
        << fmt::format(kReferenceBench, fmt::arg("inputs", steps),
                       fmt::arg("weak_drivers", weak_drivers))
        << verilog;
  }

  std::string run(const std::filesystem::path& program, std::vector<std::string> arguments) const {
    const RunResult result = run_process({.program = folder_.path() / program,
                                          .arguments = std::move(arguments),
                                          .folder = folder_.path()},
                                         {.wall_time = 10min});
    if (!result.ok()) throw std::runtime_error(result.output);
    return result.output;
  }

 private:
  TemporaryFolder folder_;
};

Trace trace_in(std::string_view output) {
  TraceWriter writer;
  for (const std::string_view line : split(output, '\n')) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() == 2 && words[0] == "peek") writer.peek(words[1]);
    if (words.size() != 4 || words[0] != "@") continue;
    const auto picosecond = static_cast<std::int64_t>(parse_unsigned(words[1]).value());
    writer.change((picosecond + 998) / 1000, fmt::format("out {} io {}", words[2], words[3]));
  }
  return std::move(writer).finish();
}

std::filesystem::path program(std::string_view name, std::string_view package) {
  return Tool{name, package, "differential tests", "-V"}.require();
}

Harness::Bus bus(std::string name, Harness::Bus::Role role, const std::string& port,
                 std::size_t width) {
  Harness::Bus made{std::move(name), role};
  for (std::size_t bit = 0; bit < width; ++bit) made.lines.push_back({Harness::Pad{port, bit}});
  return made;
}

std::unique_ptr<sim::Board> board_with(const std::string& verilog) {
  const Netlist netlist = elaborate_top(verilog);
  if (const Problems problems = fpga_problems(netlist, picture_harness()); has_errors(problems))
    throw DesignError(problems);
  return Fpga(netlist, picture_harness(), {.cache = {}}).power_on();
}

Trace play(sim::Board& board, const std::vector<Input>& inputs) {
  TraceWriter writer;
  board.attach<Observer>(board.chip(), writer);
  board.run_for(kInputDelay);
  for (const Input& input : inputs) {
    board.chip().signal("@io_in").write(input.value >> 12);
    board.strap("@in", input.value);
    board.run_for(input.clocks * kPeriod);
    writer.peek(fmt::format("{:016x}", board.chip().signal("peek").read()));
  }
  return std::move(writer).finish();
}

}  // namespace

std::vector<Input> random_inputs(std::uint64_t seed, int count, int longest) {
  Random random(seed);
  std::vector<Input> inputs;
  std::uint16_t value = 0;
  for (int i = 0; i < count; ++i) {
    value ^= static_cast<std::uint16_t>(1U << random.below(16));
    inputs.push_back(
        {value, static_cast<int>(1 + random.below(random.below(4) == 0 ? longest : 4))});
  }
  return inputs;
}

Harness bench_harness() {
  using enum Harness::Bus::Role;
  return {.oscillators = {{Harness::Pad{"clk"}, 100'000'000}},
          .buses = {bus("@in", kIn, "in", 16), bus("@out", kOut, "out", 64),
                    bus("@io_in", kIn, "io", 4), bus("@io_out", kOut, "io", 4),
                    bus("@io_drive", kDriven, "io", 4)}};
}

Harness picture_harness() {
  Harness harness = bench_harness();
  std::ranges::find(harness.buses, "@io_out", &Harness::Bus::name)->is_colour = true;
  return harness;
}

Netlist elaborate_top(const std::string& verilog) {
  const Sources sources{{"top.sv", verilog + std::string(kBlackBox)}};
  const std::vector<Unit> units = units_in(sources.front());
  Elaboration made = elaborate(sources, *std::ranges::find(units, "top", &Unit::name),
                               {.cache = {}}, kProjectLimits);
  if (has_errors(made.problems)) throw DesignError(made.problems);
  return std::move(made.netlist);
}

Trace run_ours(const std::string& verilog, const std::vector<Input>& inputs) {
  return play(*board_with(verilog), inputs);
}

Trace run_ours_without_picture(const std::string& verilog, const std::vector<Input>& inputs) {
  struct Blind final : sim::SampleSink {
    void add(std::span<const sim::Sample> /*samples*/, Duration /*until*/) override {}
  } monitor;
  const auto board = board_with(verilog);
  board->samples().stream({board->chip().signal("@io_out")}, monitor);
  return without_io(play(*board, inputs));
}

Trace without_io(const Trace& trace) {
  Trace rest;
  std::string out;
  for (const std::string& line : trace) {
    const std::vector<std::string_view> words = words_of(line);
    if (words[0] == "peek" || std::exchange(out, words[4]) != words[4])
      rest.push_back(line.substr(0, line.find(" io")));
  }
  return rest;
}

Trace run_icarus(const std::string& verilog, const std::vector<Input>& inputs) {
  const ReferenceFolder folder(verilog, inputs, "  assign (weak0, weak1) io = in[15:12];");
  folder.run(program("iverilog", "iverilog"),
             {"-g2012", "-s", "bench", "-o", "simulation", "bench.sv"});
  return trace_in(folder.run(program("vvp", "iverilog"), {"-n", "simulation"}));
}

Trace run_verilator(const std::string& verilog, const std::vector<Input>& inputs) {
  const ReferenceFolder folder(verilog, inputs, "  assign io = in[15:12];");
  folder.run(program("verilator", "verilator"),
             {"--binary", "-Wno-fatal", "-Wno-lint", "-Wno-style", "--top-module", "bench", "-o",
              "simulation", "-MAKEFLAGS",
              "-s OPT_FAST=-O0 OPT_GLOBAL=-O0 VM_PARALLEL_BUILDS=0 OBJCACHE=ccache", "bench.sv"});
  return trace_in(folder.run("obj_dir/simulation", {}));
}

}  // namespace gamechip::hdl::whole
