// The commands that only checkers has.
#pragma once

#include "support/console/command.hpp"

namespace gamechip::checkers {

Command perft_command();
Command bench_command();

}  // namespace gamechip::checkers
