#include "fpga/synthesis/ice40.hpp"

#include <algorithm>
#include <cmath>

#include "fpga/synthesis/sources.hpp"
#include "fpga/synthesis/top_module.hpp"
#include "fpga/tools.hpp"
#include "support/error.hpp"
#include "support/files/files.hpp"
#include "support/formats/json.hpp"
#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga {
namespace {

/// Once a placement has come this close, up to this many seeds are tried.
constexpr double kNearMiss = 0.88;
constexpr int kSeeds = 24;
/// A slower clock is this share of the fastest that would have worked.
constexpr double kSlowerShare = 0.8;

std::string pcf_frequencies(const Project& project) {
  std::string text;
  for (const Clock& clock : project.clocks)
    text += fmt::format("set_frequency {} {}\n", clock.name, clock.required_mhz());
  return text;
}

/// nextpnr renames the nets, so a clock is known by its constraint.
double achieved_mhz(const Json& report, const Clock& clock) {
  std::optional<double> slowest;
  for (const Json& net : report["fmax"]) {
    if (std::abs(net.value("constraint", 0.0) / clock.required_mhz() - 1) > 0.001) continue;
    const double achieved = net.value("achieved", 0.0);
    slowest = std::min(slowest.value_or(achieved), achieved);
  }
  if (!slowest) throw Failure("nextpnr did not time the clock {}", clock.name);
  return std::floor(*slowest * 100) / 100;
}

/// nextpnr blames a line of the constraints, which the user neither wrote nor gets to see.
void refuse_unknown_pin(const Project& project, std::string_view complaint) {
  for (const TopPort& port : top_ports(project)) {
    if (complaint.find(fmt::format("pin named '{}'", port.pin.ball)) == std::string_view::npos)
      continue;
    const Board& board = project.board;
    throw InputError("{}: {} is on the pin {}, which the {} in its {} package does not have",
                     printable(board.name), port.pin.label, port.pin.ball, board.device,
                     board.package);
  }
}

/// nextpnr names the first cell for which it found no room.
void refuse_what_is_too_large(const Build& build, std::string_view complaint) {
  if (complaint.find("no BELs remaining") == std::string_view::npos &&
      complaint.find("Failed to expand region") == std::string_view::npos &&
      complaint.find("Unable to find legal placement") == std::string_view::npos) {
    return;
  }
  throw Failure("{}", describe_misfit(build));
}

void place_and_route(Build& build, const std::filesystem::path& folder, int seed) try {
  Project& project = build.project;
  run_tool(tool::kNextpnr, folder,
           {"--" + project.board.device, "--package", project.board.package,            //
            "--json", project.named(".json"), "--pcf", project.named(".pcf"),           //
            "--asc", project.named(".asc"), "--report", project.named("_timing.json"),  //
            "--log", project.named("_nextpnr.log"), "--seed", std::to_string(seed),     //
            "--timing-allow-fail", "--quiet"});
  // It lists every step of the longest paths, so it is past the limits of parse_json().
  const Json report =
      Json::parse(read_bytes(folder / project.named("_timing.json"), 64 << 20), nullptr, false);
  if (!report.contains("fmax")) throw Failure("nextpnr wrote no timing report");
  for (Clock& clock : project.clocks) clock.fmax_mhz = achieved_mhz(report, clock);
} catch (const Failure& failure) {
  refuse_unknown_pin(build.project, failure.what());
  refuse_what_is_too_large(build, failure.what());
  throw;
}

void make_netlist(Build& build, const std::filesystem::path& folder, Mapping mapping) {
  const Project& project = build.project;
  const std::string script = fmt::format(
      "{}{}write_json {}\n", yosys_reading(project, write_all_sources(project, folder), folder),
      ice40_synthesis(mapping), project.named(".json"));
  build.size = synthesize(folder, project.named("_yosys"), script);
}

/// Returns whether timing is met. The small netlist is tried once, and then the fast one.
bool close_timing(Build& build, const std::filesystem::path& folder, const Narrator& narrate) {
  Project& project = build.project;
  write_pin_file(project, folder, pcf_frequencies(project));
  narrate(fmt::format("Synthesizing for {} MHz", in_mhz(project.clocks.front().hz)));
  make_netlist(build, folder, Mapping::kSmall);
  narrate("Placing and routing");
  place_and_route(build, folder, 1);
  if (project.tightest_clock().margin() >= 1) return true;

  narrate("Synthesizing again, for speed");
  make_netlist(build, folder, Mapping::kFast);
  double best = 0;
  for (int seed = 1; seed <= kSeeds; ++seed) {
    narrate("Placing again, to meet timing");
    place_and_route(build, folder, seed);
    best = std::max(best, project.tightest_clock().margin());
    if (best >= 1) return true;
    if (best < kNearMiss) break;
  }
  return false;
}

/// Every time in a chip derives from CLK_HZ, so it plays the same on a slower clock.
bool slow_down(Build& build) {
  Project& project = build.project;
  Clock& clock = project.clocks.front();
  if (clock.margin() >= 1 || project.pinout.layout.system_clock_is_fixed ||
      project.parameters.contains("CLK_HZ")) {
    return false;
  }
  const double fmax_mhz = clock.fmax_mhz.value_or(0);
  const Clock slower = make_clock(project.board, clock.name, clock.true_hz,
                                  std::llround(fmax_mhz * kSlowerShare * 1e6));
  if (slower.hz >= clock.hz) return false;
  build.notes.push_back(
      fmt::format("At {} MHz the chip missed timing, reaching {} MHz. So it runs at {} MHz, with "
                  "every time the same.",
                  in_mhz(clock.hz), fmax_mhz, in_mhz(slower.hz)));
  clock = slower;
  return true;
}

}  // namespace

void make_bitstream(Build& build, const std::filesystem::path& folder, const Narrator& narrate) {
  const Project& project = build.project;
  if (!close_timing(build, folder, narrate) &&
      !(slow_down(build) && close_timing(build, folder, narrate))) {
    const Clock& clock = project.tightest_clock();
    throw Failure("{} misses timing on the {}: {} must run at {} MHz, and reaches {} MHz",
                  project.chip.name, project.board.title, clock.name, clock.required_mhz(),
                  clock.fmax_mhz.value_or(0));
  }
  run_tool(tool::kIcepack, folder, {project.named(".asc"), project.named(".bin")});
  build.bitstream = build.path_of(".bin");
  build.flash_command = project.board.flash + " " + shell_path(build.path_of(".bin"));
}

}  // namespace gamechip::fpga
