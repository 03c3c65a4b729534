#include "fpga/synthesis/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "fpga/rtl.hpp"
#include "fpga/synthesis/top_module.hpp"

namespace gamechip::fpga {
namespace {

/// Side by side, so that they never land on a checkout's own rtl/.
std::vector<std::string> write_sources(std::vector<EmbeddedFile> files,
                                       const std::filesystem::path& folder) {
  for (EmbeddedFile& file : files) file.name.remove_prefix(file.name.rfind('/') + 1);
  std::vector<std::string> paths = unpack(files, folder / "sources");
  for (std::string& path : paths) path.insert(0, "sources/");
  return paths;
}

bool board_file_is_needed(const Project& project, std::string_view name) {
  if (!name.starts_with("rtl/boards/")) return false;
  const auto holds = [&](const std::string& module) {
    return name.ends_with("/" + module + ".sv");
  };
  const std::string& adapter = project.pinout.layout.adapter;
  if (!adapter.empty() && (holds(adapter) || name.starts_with("rtl/boards/parts/"))) return true;
  return holds(pll_module(project.board.family)) &&
         std::ranges::any_of(project.clocks, [](const Clock& c) { return c.pll.has_value(); });
}

}  // namespace

std::vector<std::string> write_chip_sources(const Project& project,
                                            const std::filesystem::path& folder) {
  std::vector<EmbeddedFile> files = machine_sources(project.chip.name);
  if (project.player) {
    files.push_back({"own_circuit.v", project.player->circuit});
    files.push_back({"own_player.sv", project.player->socket});
  }
  return write_sources(std::move(files), folder);
}

std::vector<std::string> write_all_sources(const Project& project,
                                           const std::filesystem::path& folder) {
  std::vector<EmbeddedFile> files;
  for (const EmbeddedFile& file : rtl_files()) {
    if (board_file_is_needed(project, file.name)) files.push_back(file);
  }
  const std::string top_name = project.named("_top.sv");
  const std::string top = top_module(project);
  files.push_back({top_name, top});

  std::vector<std::string> paths = write_chip_sources(project, folder);
  std::ranges::move(write_sources(std::move(files), folder), std::back_inserter(paths));
  return paths;
}

std::string yosys_reading(const Project& project, const std::vector<std::string>& sources) {
  std::string script = project.player ? "verilog_defines -DOWN_PLAYER\n" : "";
  for (const std::string& path : sources)
    script += fmt::format("read_verilog -defer{} {}\n", path.ends_with(".sv") ? " -sv" : "", path);
  return script;
}

std::string yosys_chip_synthesis(const Project& project, const Numbers& parameters,
                                 const std::filesystem::path& folder) {
  std::string script = yosys_reading(project, write_chip_sources(project, folder));
  const std::string top = project.named("_chip");
  script += "chparam";
  for (const auto& [name, value] : parameters) script += fmt::format(" -set {} {}", name, value);
  return script + fmt::format(" {0}\nsynth_ice40 -top {0}\n", top);
}

}  // namespace gamechip::fpga
