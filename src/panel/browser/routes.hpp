// What the page can ask for. docs/panel-protocol.md describes each route.
#pragma once

#include "panel/browser/http_server.hpp"
#include "panel/desk.hpp"

namespace gamechip::panel {

/// Answers a request for one of the page's files, or for a route under /api/.
HttpResponse route(Desk& desk, const HttpRequest& request);

}  // namespace gamechip::panel
