#include "fpga/synthesis/cells.hpp"

#include <algorithm>
#include <sstream>

#include "fpga/tools.hpp"
#include "support/error.hpp"
#include "support/temporary_folder.hpp"

namespace gamechip::fpga {

Cells count_cells(std::string_view log) {
  const std::size_t start = log.rfind("Number of cells:");
  if (start == std::string_view::npos) throw Failure("Yosys printed no count of cells");
  std::istringstream table(std::string(log.substr(std::min(log.find('\n', start), log.size()))));

  constexpr int kMostCells = 1'000'000;
  Cells cells;
  int count = 0;
  for (std::string type; table >> type >> count && count >= 0 && count <= kMostCells;) {
    if (type.starts_with("SB_LUT") || type.starts_with("LUT")) cells.luts += count;
    if (type.starts_with("SB_DFF") || type.starts_with("FD")) cells.flip_flops += count;
    if (type.starts_with("SB_RAM") || type.starts_with("RAMB")) cells.block_rams += count;
  }
  return cells;
}

std::string yosys_chip_synthesis(const Project& project, const Numbers& parameters,
                                 const std::filesystem::path& folder) {
  std::string script = yosys_reading(project, write_chip_sources(project, folder));
  const std::string top = project.named("_chip");
  script += "chparam";
  for (const auto& [name, value] : parameters) script += fmt::format(" -set {} {}", name, value);
  return script + fmt::format(" {0}\nsynth_ice40 -top {0}\n", top);
}

int count_core_luts(const Project& project) {
  Numbers parameters = project.chip.core;
  parameters.insert(project.parameters.begin(), project.parameters.end());

  const TemporaryFolder folder;
  const std::string script = yosys_chip_synthesis(project, parameters, folder.path());
  return count_cells(run_yosys(folder.path(), "core", script)).luts;
}

}  // namespace gamechip::fpga
