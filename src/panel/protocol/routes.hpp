// What the page can ask for. docs/developing/panel-protocol.md describes each route.
#pragma once

#include "panel/protocol/request.hpp"
#include "panel/protocol/shared_workspace.hpp"

namespace gamechip::panel {

/// Answers a request for a route under /api/. Slow work, such as reading a file of games or
/// encoding a picture, is done without the lock, while the board runs on.
Response respond(SharedWorkspace& shared, const Request& request);

}  // namespace gamechip::panel
