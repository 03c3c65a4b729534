#include "fpga/synthesis/project.hpp"

#include <algorithm>
#include <utility>

#include "support/error.hpp"

namespace gamechip::fpga {
namespace {

std::vector<Clock> make_clocks(const Project& project) {
  const Layout& layout = project.pinout.layout;
  const auto given = project.parameters.find("CLK_HZ");
  if (given != project.parameters.end() && layout.system_clock_is_fixed) {
    throw InputError("on the {}, the clock of {} is the monitor's, so CLK_HZ cannot be set",
                     project.board.title, project.chip.name);
  }

  std::vector<Clock> clocks;
  for (const auto& [name, true_hz] : layout.clocks) {
    const bool is_system = name == kSystemClock;
    const bool is_given = is_system && given != project.parameters.end();
    const Clock clock =
        make_clock(project.board, name, true_hz, is_given ? given->second : true_hz);
    if (!clock.is_near_true() && (!is_system || layout.system_clock_is_fixed)) {
      throw InputError("{} needs a clock of {} MHz, but the nearest that the {} makes is {} MHz",
                       project.chip.name, in_mhz(true_hz), project.board.title, in_mhz(clock.hz));
    }
    clocks.insert(is_system ? clocks.begin() : clocks.end(), clock);
  }
  return clocks;
}

}  // namespace

const Clock& Project::tightest_clock() const {
  return *std::ranges::min_element(clocks, {}, &Clock::margin);
}

Project fit_to_board(Chip chip, Board board, Numbers parameters) {
  Project project{std::move(chip), std::move(board), std::move(parameters)};
  project.pinout = assign_pins(project.chip, project.board);
  project.clocks = make_clocks(project);
  return project;
}

}  // namespace gamechip::fpga
