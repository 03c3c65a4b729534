// Runs a machine's own command without the program around it.
#pragma once

#include <initializer_list>
#include <sstream>
#include <string>
#include <utility>

#include "support/console/command.hpp"

namespace gamechip::test {

/// What the command prints, given these parameters by name. A flag's value is empty.
inline std::string output_of(const Command& command,
                             std::initializer_list<std::pair<std::string, std::string>> given) {
  Arguments arguments;
  for (const auto& [name, value] : given) arguments.add(name, value);
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  command.run(arguments, {in, out, err});
  return out.str();
}

}  // namespace gamechip::test
