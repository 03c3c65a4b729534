// The way from the program to the worker that runs it. site/worker/services.js has the other end.
#pragma once

#include <string>
#include <string_view>

#include "support/error.hpp"

namespace gamechip::site {

/// Has one of the worker's services act on a name and some bytes, and returns its answer.
std::string ask_host(std::string_view service, std::string_view name = {},
                     std::string_view bytes = {});

/// A tool cannot run while the program waits. So a job whose result the worker lacks ends the
/// request with this. The worker runs the job, and then makes the same request again. It is no
/// std::exception, so that nothing on the way takes it for a fault.
struct JobPending {};

inline MissingTool no_vhdl() {
  return MissingTool("VHDL needs GHDL, so it takes the installed program");
}

}  // namespace gamechip::site
