// Runs the program inside the test, as a user would from a shell.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/program.hpp"
#include "support/formats/json.hpp"

namespace gamechip::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  /// Standard output as JSON Lines.
  std::vector<Json> lines() const {
    std::vector<Json> parsed;
    std::istringstream text(out);
    for (std::string line; std::getline(text, line);) parsed.push_back(Json::parse(line));
    return parsed;
  }
};

inline Outcome run_gamechip(std::vector<std::string> words, const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const ExitStatus status = cli::run_program(std::move(words), {in, out, err});
  return {static_cast<int>(status), out.str(), err.str()};
}

}  // namespace gamechip::test
