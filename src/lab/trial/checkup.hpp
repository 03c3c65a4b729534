// All that `check` finds out about a circuit, and how it is told. docs/players/check.md has the
// fields.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "lab/trial/replay.hpp"
#include "lab/trial/trial.hpp"
#include "machines/mistake.hpp"

namespace gamechip::lab {

/// The first move that throws a result away, or else the worst move of a lost game.
struct Lesson {
  Record record;
  Mistake mistake;
  std::string position;  ///< Before the move, in words.
};

/// Each step that a design gets through adds its part.
struct Checkup {
  hdl::Problems problems;  ///< Errors and warnings, of every step.
  std::optional<Design> design;
  std::optional<hdl::Size> size;
  std::optional<Findings> findings;
  std::optional<Replay> replay;  ///< Of the findings' forfeit, or of the game that was asked for.
  std::optional<Exploration> exploration;
  std::optional<Lesson> lesson;

  bool ok() const { return !hdl::has_errors(problems); }
};

/// Imports, measures and tries a design. A fault of the design is among the problems; any other is
/// thrown.
Checkup check_design(const hdl::Sources& sources, const ImportOptions& import,
                     const TrialOptions& trial);

/// The same, with one game of an earlier trial in place of a new trial.
Checkup check_game(const hdl::Sources& sources, const ImportOptions& import, const Record& game);

/// Where a forfeit has been saved. Each is empty if it has not been.
struct Evidence {
  std::filesystem::path record;
  std::filesystem::path waveform;
  std::string command;         ///< It replays the record.
  std::string lesson_command;  ///< It opens the lesson in the panel.
};

/// For a terminal, without a line break at the end.
std::string checkup_text(const Checkup& checkup, const hdl::Sources& sources,
                         const Evidence& evidence);
Json checkup_json(const Checkup& checkup, const Evidence& evidence);

}  // namespace gamechip::lab
