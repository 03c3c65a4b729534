// The commands that only Mastermind has, and the options that they share.
#pragma once

#include <vector>

#include "games/mastermind/rules.hpp"
#include "support/console/command.hpp"

namespace gamechip::mastermind {

Command solve_command();
Command assist_command();

/// `--pegs`, `--colors` and `--no-repeats`, followed by `more`.
std::vector<Parameter> with_size_options(const std::vector<Parameter>& more);
/// The machine's game, unless they give a size. Throws InputError.
Rules rules_from_options(const Arguments& arguments);

}  // namespace gamechip::mastermind
