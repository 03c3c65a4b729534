#include "hdl/differential/reference.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <regex>

#include "support/files/temporary_folder.hpp"
#include "support/process/process.hpp"
#include "support/process/tool.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl::differential {
namespace {

constexpr Tool kIverilog{"iverilog", "iverilog", "differential tests", "-V"};
constexpr Tool kVvp{"vvp", "iverilog", "differential tests", "-V"};
constexpr Tool kVerilator{"verilator", "verilator", "differential tests", "--version"};
constexpr Tool kCcache{"ccache", "ccache", "differential tests", "--version"};

constexpr std::string_view kBenchFile = "gamechip_bench.v";
constexpr std::string_view kSampleMark = "@sample";

// The inputs, the clock and the sampling never share a time step, so nothing can race. The steps
// are long, so that the design's own delays end within them.
constexpr std::string_view kBench = R"(`timescale 1ns / 1ps
module gamechip_bench;
  reg clock = 0;
  reg [{width}:0] inputs = {width_and_one}'b{first};
  reg [{width}:0] stimulus [0:{clocks} - 1];
  integer n;
  \{top} dut({connections});

  task sample;
    begin
      $write("\n{mark}");
{writes}      $write("\n");
    end
  endtask

  initial begin
    $readmemb("gamechip_stimulus.txt", stimulus);
    for (n = 0; n < {clocks}; n = n + 1) begin
      #1000 inputs = stimulus[n];
      #1000 sample;
      #1000 clock = 1;
      #1000 clock = 0;
      #1000 sample;
    end
    $finish;
  end
endmodule
)";

/// The bench's `inputs` has a spare highest bit, because a design may have no inputs.
std::string input_row(const Values& values) { return fmt::format("0{}", fmt::join(values, "")); }

/// The output may be a memory's word, such as "ram[3]".
std::string write_call(const Port& output) {
  const std::size_t index = std::min(output.name.find('['), output.name.size());
  return fmt::format("      $write(\" %b\", dut.\\{} {});\n", output.name.substr(0, index),
                     output.name.substr(index));
}

std::string bench_text(const Design& design, const Ports& ports, const Stimulus& stimulus) {
  const std::string first = input_row(stimulus.front());
  const std::size_t width = first.size() - 1;
  std::vector<std::string> connections;
  if (!ports.clock.empty()) connections.push_back(fmt::format(".\\{} (clock)", ports.clock));
  std::size_t low = width;
  for (const Port& input : ports.inputs) {
    low -= input.width;
    connections.push_back(fmt::format(".\\{} (inputs[{} +: {}])", input.name, low, input.width));
  }
  std::string writes;
  for (const Port& output : ports.outputs) writes += write_call(output);
  return fmt::format(kBench, fmt::arg("width", width), fmt::arg("width_and_one", width + 1),
                     fmt::arg("first", first), fmt::arg("clocks", stimulus.size()),
                     fmt::arg("top", design.top.name), fmt::arg("mark", kSampleMark),
                     fmt::arg("connections", fmt::join(connections, ", ")),
                     fmt::arg("writes", writes));
}

std::string first_error(const RunResult& result) {
  if (result.cut != RunResult::Cut::kNo) return "it does not end";
  for (const std::string_view line : split(result.output, '\n')) {
    const std::string words = to_lower(line);
    if (words.find("error") != std::string::npos || words.find("sorry") != std::string::npos) {
      return std::string(line);
    }
  }
  return "it " + result.end.describe();
}

/// A temporary folder with a design, its bench and its stimulus, in which the references run.
class BenchFolder {
 public:
  BenchFolder(const Design& design, const Ports& ports, const Stimulus& stimulus)
      : outputs_(ports.outputs),
        samples_(2 * stimulus.size()),
        bench_(bench_text(design, ports, stimulus)) {
    std::string rows;
    for (const Values& values : stimulus) rows += input_row(values) + '\n';
    write("gamechip_stimulus.txt", rows);
    write(kBenchFile, bench_);
    for (const SourceFile& file : design.sources) {
      const std::string name = "./" + std::filesystem::path(file.name).filename().string();
      write(name, file.text);
      if (file.is_neighbour || file.language() == Language::kOther) continue;
      const bool has_package = std::ranges::any_of(units_in(file), &Unit::is_package);
      files_.insert(has_package ? files_.begin() : files_.end(), name);
    }
    files_.emplace(files_.begin(), kBenchFile);  // It goes first, for its `timescale.
  }

  /// Reads the text as `preprocessor` expands it, since a macro can hide a call.
  void refuse_host_calls(const Tool& preprocessor, std::vector<std::string> options) const {
    static const std::regex host_call(
        R"(\$(system|c\d*|cpure|fopen|writemem[bh]|dump\w+)\b|"DPI|`systemc_\w+)");
    const RunResult result = run_on_files(preprocessor, std::move(options));
    if (!result.ok()) throw NoReference(first_error(result));
    if (std::smatch call; std::regex_search(result.output, call, host_call)) {
      throw NoReference(fmt::format("the design uses {}, so it is not run", call.str()));
    }
  }

  void compile(const Tool& compiler, const std::vector<std::string>& options) {
    for (;;) {
      const RunResult result = run_on_files(compiler, options);
      if (result.ok()) return;
      const std::string error = first_error(result);
      if (!stop_printing_output_blamed_by(error)) throw NoReference(error);
    }
  }

  /// The path may be relative to the folder.
  Trace simulate(const std::filesystem::path& program, std::vector<std::string> arguments) const {
    const RunResult result = run(folder_.path() / program, std::move(arguments), 10);
    if (!result.ok()) throw NoReference(first_error(result));
    Trace trace;
    for (const std::string_view line : split(result.output, '\n')) {
      const std::vector<std::string_view> words = words_of(line);
      if (words.size() != outputs_.size() + 1 || words.front() != kSampleMark) continue;
      trace.emplace_back(words.begin() + 1, words.end());
    }
    if (trace.size() != samples_) throw NoReference("the simulation ended early");
    return trace;
  }

 private:
  void write(std::string_view name, std::string_view text) const {
    std::ofstream(folder_.path() / name) << text;
  }

  RunResult run(const std::filesystem::path& program, std::vector<std::string> arguments,
                std::uint64_t cpu_seconds) const {
    return run_process({.program = program,
                        .arguments = std::move(arguments),
                        .folder = folder_.path(),
                        .cpu_seconds = cpu_seconds},
                       {.wall_time = std::chrono::minutes(10)});
  }

  RunResult run_on_files(const Tool& tool, std::vector<std::string> options) const {
    options.insert(options.end(), files_.begin(), files_.end());
    return run(tool.require(), std::move(options), 120);
  }

  /// Makes the bench print x for an output, if `error` names the line that prints it.
  bool stop_printing_output_blamed_by(std::string_view error) {
    const auto blamed = std::ranges::find_if(outputs_, [&](const Port& output) {
      const std::size_t at = bench_.find(write_call(output));
      const auto line = std::ranges::count(bench_.substr(0, at), '\n') + 1;
      return at != std::string::npos &&
             error.find(fmt::format("{}:{}:", kBenchFile, line)) != std::string::npos;
    });
    if (blamed == outputs_.end()) return false;
    const std::string call = write_call(*blamed);
    bench_.replace(bench_.find(call), call.size(),
                   fmt::format("$write(\" {:x<{}}\");\n", "", blamed->width));
    write(kBenchFile, bench_);
    return true;
  }

  TemporaryFolder folder_;
  std::vector<Port> outputs_;
  std::size_t samples_;
  std::string bench_;
  std::vector<std::string> files_;
};

Trace run_icarus(BenchFolder& bench, const Design& design) {
  const bool is_verilog = std::ranges::none_of(design.sources, [](const SourceFile& file) {
    return !file.is_neighbour && file.language() == Language::kSystemVerilog;
  });
  bench.refuse_host_calls(kIverilog, {"-E", "-o", "-"});
  bench.compile(kIverilog, {is_verilog ? "-g2005" : "-g2012", "-gstrict-expr-width", "-s",
                            "gamechip_bench", "-o", "simulation"});
  return bench.simulate(kVvp.require(), {"-n", "simulation"});
}

void mark_differences_unknown(Trace& trace, const Trace& other) {
  for (std::size_t sample = 0; sample < trace.size(); ++sample) {
    for (std::size_t port = 0; port < trace[sample].size(); ++port) {
      std::string& value = trace[sample][port];
      std::ranges::transform(value, other[sample][port], value.begin(),
                             [](char digit, char again) { return digit == again ? digit : 'x'; });
    }
  }
}

Trace run_verilator(BenchFolder& bench) {
  bench.refuse_host_calls(kVerilator, {"-E"});
  // Most of a build is Verilator's own library, which ccache then compiles only once.
  const std::string make_options =
      fmt::format("-s OPT_FAST=-O0 OPT_GLOBAL=-O0 VM_PARALLEL_BUILDS=0 OBJCACHE={}",
                  kCcache.find() ? "ccache" : "");
  bench.compile(kVerilator, {"--binary", "-O0", "--x-assign", "unique", "--x-initial", "unique",
                             "-Wno-fatal", "-Wno-lint", "-Wno-style", "--top-module",
                             "gamechip_bench", "-o", "simulation", "-MAKEFLAGS", make_options});
  // These make every x a zero, then a one, then a random bit.
  const auto simulate = [&](int reset, int seed) {
    return bench.simulate("obj_dir/simulation", {fmt::format("+verilator+rand+reset+{}", reset),
                                                 fmt::format("+verilator+seed+{}", seed)});
  };
  Trace trace = simulate(0, 1);
  mark_differences_unknown(trace, simulate(1, 1));
  for (int seed = 1; seed <= 4; ++seed) mark_differences_unknown(trace, simulate(2, seed));
  return trace;
}

}  // namespace

std::string_view name_of(Reference reference) {
  return reference == Reference::kIcarus ? "Icarus" : "Verilator";
}

Trace run_reference(Reference reference, const Design& design, const Ports& ports,
                    const Stimulus& stimulus) {
  BenchFolder bench(design, ports, stimulus);
  return reference == Reference::kIcarus ? run_icarus(bench, design) : run_verilator(bench);
}

}  // namespace gamechip::hdl::differential
