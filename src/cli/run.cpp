#include <ostream>

#include "cli/commands.hpp"
#include "cli/machine_options.hpp"
#include "machines/registry/registry.hpp"
#include "panel/terminal/screenshot.hpp"
#include "sim/script_reader.hpp"
#include "sim/script_runner.hpp"
#include "sim/trace_file.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/file_roles.hpp"
#include "support/formats/json.hpp"
#include "support/process/interrupt.hpp"

namespace gamechip::cli {
namespace {

/// The script's own setup, overruled by the command line.
std::unique_ptr<Table> open_for_script(const Machine& machine, LineReader& script,
                                       const Arguments& arguments) {
  Settings settings(machine.settings());
  for (const sim::ScriptSetup& setup : sim::read_script_head(script)) {
    try {
      settings.set(setup.name, setup.value);
      machine.open(settings);  // Some values can be checked only by using them.
    } catch (const InputError& error) {
      throw InputError("{}: {}", place_in_file(script.name(), setup.line), error.what());
    }
  }
  for (const auto& [name, value] : given_settings(arguments)) settings.set(name, value);
  settings.seed = given_seed(arguments);
  settings.true_clock = arguments.has("--true-clock");
  return machine.open(settings);
}

/// The first failure, if any. Throws Failure on Ctrl-C.
std::optional<sim::ScriptFailure> run_to_end(sim::Board& board, const sim::Script& script) {
  const InterruptWatch interrupt;
  sim::ScriptRunner runner(board, script);
  try {
    while (!runner.run_until(board.now() + std::chrono::milliseconds(50))) {
      if (InterruptWatch::requested()) throw Failure("interrupted");
    }
  } catch (const sim::ScriptFailure& failure) {
    return failure;
  }
  return std::nullopt;
}

/// A reading without its quotes; anything else, such as two readings, as it is.
std::string_view bare_reading(std::string_view words) {
  const bool one = words.starts_with('"') && words.find('"', 1) == words.size() - 1;
  return one ? words.substr(1, words.size() - 2) : words;
}

void report_failure(const sim::ScriptFailure& failure, const std::string& script, bool as_json,
                    const Console& console) {
  const sim::ScriptFailure::Details& details = failure.details();
  const std::string error =
      fmt::format("{}: {}", place_in_file(script, details.line), failure.what());
  if (!as_json) return console.print(error);
  console.print_json({{"ok", false},
                      {"error", error},
                      {"line", details.line},
                      {"seconds", in_seconds(details.time)},
                      {"device", details.device},
                      {"expected", bare_reading(details.expected)},
                      {"actual", bare_reading(details.actual)}});
}

ExitStatus run_script(const Arguments& arguments, const Console& console) {
  const Machine& machine = find_machine(arguments.text("MACHINE"));
  FileRoles(arguments)
      .reads({"SCRIPT"})
      .reads_paths_in({"--player", "--set"})
      .writes({"--trace", "--screenshot"});
  LineReader lines = LineReader::open(arguments.text("SCRIPT"), console.in);
  const std::unique_ptr<Table> table = open_for_script(machine, lines, arguments);
  sim::Board& board = table->board();
  const sim::Script script = sim::read_script_body(lines, board);
  if (script.steps().empty()) throw InputError("{} has nothing to press or expect", lines.name());

  std::unique_ptr<sim::TraceFile> trace;
  sim::Recorder* recorder = nullptr;
  if (arguments.has("--trace")) {
    const sim::Inspector inspector = table->inspector();
    trace = sim::create_trace(arguments.text("--trace"), std::string(machine.name()), inspector);
    recorder = &board.attach<sim::Recorder>(board, inspector, *trace);
  }

  const std::optional<sim::ScriptFailure> failure = run_to_end(board, script);
  const Duration end = board.now();
  if (trace) {
    recorder->flush();
    trace->finish(end);
  }

  const bool output_taken = arguments.has("--screenshot") && arguments.text("--screenshot") == "-";
  if (arguments.has("--screenshot")) {
    const std::string png = sim::to_png(panel::terminal::screenshot(board));
    if (output_taken) {
      console.out << png;
    } else {
      write_atomically(arguments.text("--screenshot"), png);
    }
  }

  const Console reports = output_taken ? console.aside() : console;
  if (failure) {
    report_failure(*failure, lines.name(), arguments.json(), reports);
    return ExitStatus::kFailure;
  }
  if (arguments.json()) {
    reports.print_json({{"ok", true}, {"seconds", in_seconds(end)}});
  } else {
    reports.print(
        fmt::format("ok: {} ran for {:.3f} s of simulated time", lines.name(), in_seconds(end)));
  }
  return ExitStatus::kSuccess;
}

}  // namespace

Command run_command() {
  return {
      "run",
      "Press, wait and check the board from a script",
      with_machine_options({
          {.name = "MACHINE", .help = "Which machine", .required = true},
          {.name = "SCRIPT", .help = "The script, or - for standard input", .required = true},
          {"--trace", "FILE", "Write the waveforms to FILE.vcd or FILE.fst"},
          {"--screenshot", "FILE", "Write the monitor's picture, or else the board, to FILE.png"},
          true_clock_flag(),
          json_flag(),
      }),
      {"run ppm examples/ppm/figure4.script",
       "run ppm examples/ppm/figure4.script --trace figure4.fst"},
      run_script};
}

}  // namespace gamechip::cli
