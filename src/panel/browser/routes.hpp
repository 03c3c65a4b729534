// What the page can ask for. docs/panel-protocol.md describes each route.
#pragma once

#include <functional>

#include "panel/browser/http_server.hpp"
#include "panel/desk.hpp"

namespace gamechip::panel {

/// The part of answering a request for which the board must stand still.
using DeskWork = std::function<HttpResponse(Desk&)>;

/// Begins to answer a request for one of the page's files, or for a route under /api/. It reads any
/// file of games, which may take seconds, and returns the rest of the work. That refers to
/// `request`.
DeskWork route(const HttpRequest& request);

}  // namespace gamechip::panel
