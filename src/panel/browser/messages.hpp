// What the page is told, as JSON. docs/panel-protocol.md describes each message.
#pragma once

#include <cstdint>
#include <span>

#include "panel/desk.hpp"
#include "support/formats/json_fwd.hpp"

namespace gamechip::panel {

/// The machines, and all that stays the same while one is switched on.
Json machine_message(const Desk& desk);
Json frame_message(const Session& session);
Json guide_message(const Session& session);
/// How the users' circuits that are playing stand with their files.
Json circuits_message(const Desk& desk);
Json signals_message(const Session& session);
/// What Undo goes back to, and the games that can be resumed.
Json earlier_message(const Desk& desk);
Json games_message(const std::vector<GameHeading>& games);

/// The changes of some probes over the `span` of simulated time before `end`.
Json waves_message(Session& session, std::span<const std::uint32_t> probes, Duration span,
                   Duration end);

}  // namespace gamechip::panel
