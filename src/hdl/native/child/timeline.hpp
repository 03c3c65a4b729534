// Where the process of a whole design stands in a request.
#pragma once

#include "events.hpp"

namespace gamechip::hdl::child {

struct Timeline {
  Word now;
  Word end;
  Word steps;  ///< The moments that have been simulated since power-on, and not skipped.
  Change* log;
  Change* log_end;
  Edge edges[kEdges];
};

}  // namespace gamechip::hdl::child
