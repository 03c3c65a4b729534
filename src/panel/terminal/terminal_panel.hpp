// The panel in a terminal, for people without a browser at hand.
#pragma once

#include <functional>
#include <string>

#include "panel/workspace.hpp"

namespace gamechip::panel {

/// Runs until the person quits or `should_stop`. `greeting` is shown until the first key. Throws
/// InputError if there is no terminal.
void run_in_terminal(Workspace& workspace, std::string greeting,
                     const std::function<bool()>& should_stop);

}  // namespace gamechip::panel
