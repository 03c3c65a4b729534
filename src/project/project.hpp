// A user's folder as a design on a board. docs/projects/README.md gives the rules by which its
// parts are chosen.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "hdl/fpga.hpp"
#include "hdl/sources.hpp"
#include "hdl/tools/job_runner.hpp"
#include "sim/inspector.hpp"
#include "sim/wiring.hpp"

namespace gamechip::project {

/// A script gives no input sooner, since a design must see its inputs at rest or it misses their
/// first edge.
inline constexpr Duration kFirstInput = std::chrono::milliseconds(50);

/// The first four are as `--top`, `--pins`, `--board` and `--baud` take them, or empty.
struct Options {
  std::string top;
  std::string pins;
  std::string board;
  std::string baud;
  hdl::JobRunner runner;
};

/// What is known of a project before it is compiled.
struct Description {
  std::string title;
  std::string top;
  std::string board;  ///< As `--board` takes it; empty if the board is not one that we know.
  sim::Wiring wiring;
  std::vector<std::string> choices;  ///< Sentences that say what was chosen, and why.
  /// The text of a gamechip.toml, if the wiring was proposed from the ports' names.
  std::string proposal;
  std::filesystem::path config_file;  ///< Where a gamechip.toml belongs; empty for a zip.
  hdl::Problems warnings;
};

/// A design that is ready to run. Copies share the compiled design.
struct Project : Description {
  struct Signal {
    std::string path;  ///< Below the top module.
    std::string meaning;
  };

  /// A problem names its file as these do: by a path from the current folder.
  hdl::Sources sources;
  std::vector<Signal> signals;
  /// The files whose change calls for a new build.
  std::vector<std::filesystem::path> files;
  hdl::Harness harness;
  std::shared_ptr<const hdl::Fpga> fpga;

  /// A board with its devices mounted, at time zero. Throws ComputerFault.
  std::unique_ptr<sim::Board> power_on() const;
  /// A block for the top module, and one for each instance in it. It has no diagram and no tick.
  sim::Inspector inspector(const sim::Board& powered) const;
};

/// Whether the path is a project file, a zip, or a folder that has a gamechip.toml or a pin file.
/// The pin file may be elsewhere in the folder's repository.
bool is_project(const std::filesystem::path& path);

/// Throws hdl::DesignError if the project is at fault, InputError if the path or an option is, and
/// otherwise as JobRunner::run() does.
Project build(const std::filesystem::path& path, const Options& options);

/// The same for a caller that wants all that was found before the errors, too.
struct Attempt {
  Project project;  ///< It can run only if there are no errors.
  hdl::Problems errors;
};
Attempt try_build(const std::filesystem::path& path, const Options& options);

/// The same for files that have been read already, by their paths in the project.
Attempt try_build(const hdl::Sources& files, const Options& options);

/// All of a project's files that a build may read, by their paths in it; or one source or pin
/// file. Throws as build() does.
hdl::Sources read_files(const std::filesystem::path& path);

/// The same files, named from the deepest folder that holds them all.
hdl::Sources from_its_own_folder(hdl::Sources files);

/// Whether a build may read a file of that name, besides the data that a source loads.
bool is_part_of_project(const std::filesystem::path& path);

/// The files that a build of this project may read. Watch them after a build that failed, too. It
/// lists the folder and reads no file, and it does not throw.
std::vector<std::filesystem::path> files_to_watch(const std::filesystem::path& path,
                                                  const Options& options);

}  // namespace gamechip::project
