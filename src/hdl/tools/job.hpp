// What a tool is given, and what it gives back.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/process/tool.hpp"

namespace gamechip::hdl {

/// Contents by plain names that we chose, such as "f0.v".
using Files = std::map<std::string, std::string>;

/// One run of a tool, in a new folder that holds the inputs and nothing else.
struct Job {
  Tool tool;
  std::vector<std::string> arguments;
  Files inputs;
  std::vector<std::string> outputs;  ///< The files to fetch afterwards.
  /// The inputs hold no text of a user's, so the log can be believed about the programs that the
  /// tool has started.
  bool is_generated = false;
};

struct JobResult {
  bool ok = false;  ///< The tool exited with status 0. If not, it complained or crashed.
  std::string log;  ///< Standard output and error together.
  Files outputs;    ///< Those that are not empty, with its standard output as "stdout".
};

}  // namespace gamechip::hdl
