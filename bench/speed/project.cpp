// Times one project beside Verilator, and compares their pins and registers. projects.sh explains
// the line that it prints.
//
//   bench_speed_project MILLISECONDS PEERS PROJECT [TOP PIN_FILE]

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <regex>

#include "hdl/netlist/pads.hpp"
#include "netlist_verilog.hpp"
#include "peer.hpp"
#include "project/ip/models.hpp"
#include "session/pacing.hpp"
#include "support/text/text.hpp"

namespace gamechip::bench {
namespace {

project::ip::Design elaborate(const project::Project& project) {
  for (const hdl::SourceFile& file : project.sources) {
    for (const hdl::Unit& unit : hdl::units_in(file)) {
      if (unit.name == project.top) return project::ip::elaborate(project.sources, unit, {});
    }
  }
  throw Failure("no source has {}", project.top);
}

/// Verilator would run the host's commands for a design that asks it to.
hdl::Files source_files(const project::Project& project, const project::ip::Design& design) {
  static const std::regex kUnsafe(R"(\$(system|c\d*|f\w+|dump\w*|writemem\w)\b|DPI|`systemc|``)");
  hdl::Files files{{"bench.sv", source_bench(design.netlist, project.harness, project.top)}};
  for (const hdl::SourceFile& file : project.sources) {
    if (std::ranges::count(design.files, file.name) == 0) continue;
    if (std::regex_search(file.text, kUnsafe)) throw Failure("{} may reach the host", file.name);
    files[std::filesystem::path(file.name).filename()] = file.text;
  }
  return files;
}

std::string compare(const Outcome& ours, const Outcome& theirs, const hdl::Netlist& netlist) {
  const auto differing = std::ranges::mismatch(theirs.registers, ours.registers).in1;
  if (differing == theirs.registers.end()) return ours.pins == theirs.pins ? "same" : "pins differ";
  const std::vector<const hdl::Netlist::Wire*> registers = registers_of(netlist);
  const auto index = static_cast<std::size_t>(differing - theirs.registers.begin());
  return fmt::format("at look {}, {} is {} and not {}", index / registers.size() + 1,
                     registers[index % registers.size()]->name, ours.registers[index], *differing);
}

void measure(Duration length, std::string_view peers, const std::string& path,
             const project::Options& options) {
  const project::Project project = project::build(path, options);
  const Play played = play(project, length, {});
  const Play hurried =
      played.has_picture ? play(project, length, session::PicturePacer::kLongest) : played;
  fmt::print("{}\t{:.4g}\t{:.4g}", played.has_picture ? "video" : "no video",
             in_seconds(length) / in_seconds(hurried.cpu_time),
             in_seconds(length) / in_seconds(played.cpu_time));
  std::cout.flush();
  if (peers == "none") return;

  const project::ip::Design design = elaborate(project);
  hdl::Netlist connected = design.netlist;
  const hdl::Clocks clocks =
      find_clocks(connected, project.harness, connect_pads(connected, project.harness));
  const auto steps = static_cast<std::uint64_t>(
      in_seconds(length) * static_cast<double>(clocks.main_hz * clocks.steps_per_clock));
  const Outcome ours = replay(project, design.netlist, played.inputs, steps);
  for (const std::string_view peer : {"netlist", "source"}) {
    if (peers != "both" && peers != peer) {
      fmt::print("\t0\tnot run");
      continue;
    }
    try {
      const PeerRun run =
          run_in_verilator(peer == "netlist" ? netlist_bench(design.netlist, project.harness)
                                             : source_files(project, design),
                           project.harness, clocks, played.inputs, steps);
      fmt::print("\t{:.4g}\t{}", in_seconds(length) / in_seconds(run.cpu_time),
                 compare(ours, run.outcome, design.netlist));
    } catch (const Failure& failure) {
      fmt::print("\t0\t{:.70}", printable(failure.what()));
    }
    std::cout.flush();
  }
}

}  // namespace
}  // namespace gamechip::bench

int main(int count, char** words) try {
  using namespace gamechip;
  const std::vector<std::string> arguments(words + 1, words + count);
  if (count != 4 && count != 6) return 2;
  bench::measure(std::chrono::milliseconds(std::stoi(arguments[0])), arguments[1], arguments[2],
                 count == 6 ? project::Options{arguments[3], arguments[4]} : project::Options{});
  return 0;
} catch (const gamechip::hdl::DesignError& error) {
  const auto& problems = error.problems();
  fmt::print("fails\t{}",
             std::ranges::find_if(problems, &gamechip::hdl::Problem::is_error)->message);
  return 1;
} catch (const std::exception& error) {
  fmt::print("fails\t{}", gamechip::split(error.what(), '\n').front());
  return 1;
}
