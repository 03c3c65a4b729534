// Small designs for the lab's tests.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "lab/design.hpp"

namespace gamechip::lab::test {

using namespace hdl;

/// With no cache, so that tests leave nothing behind and prove the same on every run.
inline Design import(const Sources& sources, ImportOptions options = {}) {
  options.runner.cache.clear();
  return import_design(sources, options);
}

inline Sources read_path(const std::filesystem::path& path) { return read_sources({&path, 1}); }

/// A tic-tac-toe player around a body, which starts on line 2 and must drive `choice`.
inline std::string player_around(const std::string& body, const std::string& name = "p") {
  return "module " + name +
         "(input clk, tick, clear, my_turn, input [9:1] mine, theirs, output reg [3:0] choice, "
         "output played); assign played = 1;\n" +
         body + "\nendmodule\n";
}

/// Every problem as "kind file:line: error: message", with its fix.
inline std::string problems_in(const Sources& sources, const ImportOptions& options = {}) {
  Problems problems;
  try {
    problems = import(sources, options).warnings;
  } catch (const DesignError& error) {
    problems = error.problems();
  }
  std::string text;
  for (const Problem& problem : problems) text += problem.kind + ' ' + problem.describe() + '\n';
  return text;
}

}  // namespace gamechip::lab::test
