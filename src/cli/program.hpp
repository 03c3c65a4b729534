#pragma once

#include <string>
#include <vector>

#include "support/console/command.hpp"

namespace gamechip::cli {

/// The whole program: `words` are its arguments, without its name. Errors end up on the console.
ExitStatus run_program(std::vector<std::string> words, const Console& console);

}  // namespace gamechip::cli
