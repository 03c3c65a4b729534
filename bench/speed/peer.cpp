#include "peer.hpp"

#include <fmt/format.h>

#include "support/files/atomic_file.hpp"
#include "support/files/temporary_folder.hpp"
#include "support/process/process.hpp"
#include "support/process/tool.hpp"
#include "support/text/text.hpp"

namespace gamechip::bench {
namespace {

// Time is in the units of hdl::Clocks. The inputs of a step come after its edges.
constexpr std::string_view kDriver = R"(#include <cstdio>
#include "Vbench.h"
using Word = unsigned long long;
struct Source {{ Word next, high_time, low_time; bool is_high; }};
struct Input {{ Word step, bus, value; }};
constexpr Word kUnits = {units}, kSteps = {steps};
Source sources[] = {{{sources}}};
const Input inputs[] = {{{inputs}{{~0ull}}}};

int main() {{
  Vbench chip;
  Word pins = 0, last[{buses}] = {{}};
  const auto note = [&](Word time, int bus, Word value) {{
    if (last[bus] != value) pins = (pins + (time + kUnits - 1) / kUnits) * 0x9e3779b97f4a7c15 + value;
    last[bus] = value;
  }};
  const Input* input = inputs;
  for (Word step = 0, look = 1;; step = std::min(input->step, kSteps * look / {looks})) {{
    for (Word now = 0;;) {{
      Word next = ~0ull;
      for (const Source& source : sources) next = std::min(next, source.next);
      const bool is_last = next > step * kUnits;
      if (now != 0 && (kUnits == 1 || (next - 1) / kUnits != (now - 1) / kUnits) && now <= (step - 1) * kUnits) {{ {notes} }}
      if (is_last) break;
      now = next;
      for (Source& source : sources) {{
        if (source.next != now) continue;
        const Word bit = Word{{1}} << (&source - sources);
        source.is_high = !source.is_high;
        source.next += source.is_high ? source.high_time : source.low_time;
        chip.clocks = source.is_high ? chip.clocks | (chip.runs & bit) : chip.clocks & ~bit;
      }}
      chip.eval();
    }}
    for (; input->step == step; ++input) {{ {writes} }}
    chip.eval();
    chip.started = 1;
    chip.eval();
    const Word now = step * kUnits;
    {notes}
    if (step != kSteps * look / {looks}) continue;
    for (const int level : {{1, 0}}) chip.look = level, chip.eval();
    if (++look > {looks}) break;
  }}
  std::printf("%llu\n", pins);
}}
)";

std::string driver(const hdl::Harness& harness, const hdl::Clocks& clocks,
                   const std::vector<Input>& inputs, std::uint64_t steps) {
  std::string sources;
  for (const hdl::Clocks::Source& each : clocks.sources)
    sources += fmt::format("{{{}, {}, {}}}, ", each.first_rise, each.high_time,
                           each.period - each.high_time);
  std::string changes;
  for (const auto& [step, bus, value] : inputs)
    changes += fmt::format("{{{}, {}, {}ull}},\n", step, bus, value);
  std::string notes;
  std::string writes;
  for (std::size_t i = 0; i < harness.buses.size(); ++i) {
    if (harness.buses[i].role == hdl::Harness::Bus::Role::kIn) {
      writes += fmt::format("if (input->bus == {0}) chip.in{0} = input->value; ", i);
    } else {
      notes += fmt::format("note(now, {0}, chip.out{0}); ", i);
    }
  }
  return fmt::format(kDriver, fmt::arg("units", clocks.units_per_step), fmt::arg("steps", steps),
                     fmt::arg("sources", sources), fmt::arg("inputs", changes),
                     fmt::arg("buses", harness.buses.size()), fmt::arg("looks", kLooks),
                     fmt::arg("notes", notes), fmt::arg("writes", writes));
}

RunResult run_in(const TemporaryFolder& folder, const std::filesystem::path& program,
                 std::vector<std::string> arguments) {
  RunResult result =
      run_process({.program = program, .arguments = std::move(arguments), .folder = folder.path()},
                  {.wall_time = std::chrono::minutes(20), .output_bytes = 256 << 20});
  if (result.ok()) return result;
  const std::size_t error = std::min(result.output.find("%Error"), result.output.size());
  throw Failure("{}: {}", result.end.describe(), split(result.output.substr(error), '\n').front());
}

}  // namespace

PeerRun run_in_verilator(const hdl::Files& files, const hdl::Harness& harness,
                         const hdl::Clocks& clocks, const std::vector<Input>& inputs,
                         std::uint64_t steps) {
  const TemporaryFolder folder;
  std::vector<std::string> arguments{"--cc",
                                     "--exe",
                                     "--build",
                                     "-O3",
                                     "--x-assign",
                                     "0",
                                     "--x-initial",
                                     "0",
                                     "--no-timing",
                                     "-Wno-fatal",
                                     "-Wno-lint",
                                     "-Wno-style",
                                     "-Wno-BLKANDNBLK",
                                     "+1364-2005ext+v",
                                     "--top-module",
                                     "bench",
                                     "--prefix",
                                     "Vbench",
                                     "-MAKEFLAGS",
                                     "-s OPT_FAST=-O2 OPT_GLOBAL=-O2 OBJCACHE=ccache",
                                     "driver.cpp"};
  write_atomically(folder.path() / "driver.cpp", driver(harness, clocks, inputs, steps));
  for (const auto& [name, text] : files) {
    write_atomically(folder.path() / name, text);
    if (name.ends_with(".v") || name.ends_with(".sv")) arguments.push_back("./" + name);
  }
  run_in(folder, Tool{"verilator", "verilator", "benchmarks", "-V"}.require(), arguments);

  const RunResult result = run_in(folder, folder.path() / "obj_dir/Vbench", {});
  PeerRun run{result.end.cpu_time};
  for (const std::string_view line : split(result.output, '\n')) {
    if (const std::optional<std::uint64_t> value = parse_unsigned(line))
      run.outcome.registers.push_back(*value);
  }
  run.outcome.pins = run.outcome.registers.back();
  run.outcome.registers.pop_back();
  return run;
}

}  // namespace gamechip::bench
