// The script language of `gamechip run`; docs/projects/scripts.md is its manual.
#pragma once

#include <string>
#include <vector>

#include "sim/board.hpp"
#include "sim/script.hpp"
#include "support/text/line_reader.hpp"

namespace gamechip::sim {

inline constexpr int kScriptVersion = 1;
inline constexpr std::size_t kMaxScriptSteps = 500'000;
inline constexpr Duration kMaxScriptTime = std::chrono::hours(24);

/// A `setup` line: a choice that is made before the machine is switched on.
struct ScriptSetup {
  std::string name;
  std::string value;
  std::size_t line = 0;
};

/// Reads the `version` and `setup` lines at the head of a script. Throws InputError.
std::vector<ScriptSetup> read_script_head(LineReader& lines);

/// Reads the rest, checking each name against the board. Throws InputError.
Script read_script_body(LineReader& lines, const Board& board);

}  // namespace gamechip::sim
