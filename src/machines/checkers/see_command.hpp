// `gamechip see`.
#pragma once

#include "support/console/command.hpp"

namespace gamechip::checkers {

Command see_command();

}  // namespace gamechip::checkers
