#include "project/project.hpp"

#include <algorithm>

#include "devices/catalog.hpp"
#include "project/board_setup.hpp"
#include "project/inspection.hpp"
#include "project/ip/models.hpp"
#include "project/project_file.hpp"
#include "project/selection.hpp"
#include "support/text/text.hpp"

namespace gamechip::project {
namespace {

bool is_config(const std::filesystem::path& path) { return path.filename() == Config::kFileName; }

/// A player's Quartus project has a .qsf too, and its Vivado project may have an unedited .xdc.
bool places_ports(const Folder& folder, const File& file) {
  const std::optional<boards::PinFormat> format = boards::pin_format_of(file.path);
  if (!format || file.is_generated) return false;
  try {
    const std::string text = folder.read(file, boards::PinFile::kMaxBytes);
    return !boards::parse_pin_file(text, *format, file.name).assignments.empty();
  } catch (const InputError&) {
    return format != boards::PinFormat::kTinyTapeout;  // Other tools have an info.yaml too.
  }
}

/// Keeps the warnings, and throws the errors.
void report(hdl::Problems problems, Project& project) {
  const auto warnings = std::ranges::stable_partition(problems, &hdl::Problem::is_error);
  project.warnings.insert(project.warnings.end(), warnings.begin(), warnings.end());
  problems.erase(warnings.begin(), warnings.end());
  if (!problems.empty()) throw hdl::DesignError(std::move(problems));
}

void build_into(Project& project, const std::filesystem::path& path, const Options& options) {
  const Folder folder(path);
  if (!folder.is_zip()) project.config_file = folder.path() / Config::kFileName;
  Selection design = select_design(folder, options, project);
  project.sources = design.sources;
  for (const boards::PinFile& file : design.pin_files) {
    if (!folder.is_zip()) project.files.emplace_back(file.name);
  }
  ip::Design made = ip::elaborate(std::move(design.sources), design.top, options.runner);
  for (const hdl::SourceFile& source : project.sources) {
    if (!folder.is_zip() && exists(std::filesystem::path(source.name)))
      project.files.emplace_back(source.name);
  }
  report(std::move(made.problems), project);

  const bool is_vhdl = hdl::language_of(design.top.place.file) == hdl::Language::kVhdl;
  const Pinout pinout(made.netlist, is_vhdl, design.pin_files,
                      design.board ? &*design.board : nullptr);
  const Hookup hookup = set_up_board(design, pinout, project);
  report(pinout.problems(), project);

  hdl::Harness harness = harness_of(hookup, pinout);
  harness.pulled_up.insert(harness.pulled_up.end(), made.pulled_up.begin(), made.pulled_up.end());
  report(hdl::fpga_problems(made.netlist, harness), project);
  project.signals = list_signals(made.netlist, pinout, hookup);
  project.fpga = std::make_shared<hdl::Fpga>(std::move(made.netlist), harness, options.runner);
  try {
    project.power_on();
  } catch (const InputError& error) {
    throw hdl::DesignError(hdl::Problem{"wiring", {project.config_file}, error.what()});
  }
}

}  // namespace

std::unique_ptr<sim::Board> Project::power_on() const {
  std::unique_ptr<sim::Board> powered = fpga->power_on();
  devices::mount_all(*powered, wiring);
  return powered;
}

bool is_project(const std::filesystem::path& path) try {
  std::error_code absent;
  if (!is_directory(path, absent)) {
    return is_config(path) || is_project_file(path) || boards::pin_format_of(path) ||
           extension_of(path) == ".zip";
  }
  const Folder folder(path);
  return std::ranges::any_of(folder.files(), [&](const File& file) {
    return file.path == Config::kFileName || places_ports(folder, file);
  });
} catch (const Error&) {
  return false;
}

Attempt try_build(const std::filesystem::path& path, const Options& options) {
  Attempt attempt;
  attempt.project.files = files_to_watch(path, options);
  try {
    build_into(attempt.project, path, options);
  } catch (const hdl::DesignError& error) {
    for (const hdl::Problem& problem : error.problems())
      (problem.is_error() ? attempt.errors : attempt.project.warnings).push_back(problem);
  }
  for (std::string& choice : attempt.project.choices) choice = printable(choice);
  std::vector<std::filesystem::path>& files = attempt.project.files;
  std::ranges::sort(files);
  files.erase(std::unique(files.begin(), files.end()), files.end());
  return attempt;
}

Project build(const std::filesystem::path& path, const Options& options) {
  Attempt attempt = try_build(path, options);
  if (attempt.errors.empty()) return std::move(attempt.project);
  // A missing file, which is only a warning, is often the cause of the errors.
  std::ranges::copy_if(attempt.project.warnings, std::back_inserter(attempt.errors),
                       [](const hdl::Problem& warning) { return warning.kind == "project"; });
  throw hdl::DesignError(std::move(attempt.errors));
}

std::vector<std::filesystem::path> files_to_watch(const std::filesystem::path& path,
                                                  const Options& options) try {
  if (extension_of(path) == ".zip") return {path};
  const Folder folder(path);
  std::vector<std::filesystem::path> files{folder.path() / Config::kFileName};
  for (const File& file : folder.files()) {
    if (!file.is_generated && (is_design_file(file.path) || is_project_file(file.path)))
      files.emplace_back(file.name);
  }
  for (const std::string& option : {options.pins, options.board}) {
    if (std::error_code absent; std::filesystem::is_regular_file(option, absent))
      files.emplace_back(option);
  }
  return files;
} catch (const Error&) {
  return {path};
}

}  // namespace gamechip::project
