// What the page is told, as JSON. docs/developing/panel-protocol.md describes each message.
#pragma once

#include <cstdint>
#include <span>

#include "panel/workspace.hpp"
#include "support/formats/json_fwd.hpp"

namespace gamechip::panel {

/// Of one wave.
inline constexpr std::size_t kMostChangesSent = 4000;

/// The machines, and all that stays the same during a session.
Json machine_message(const Workspace& workspace);
Json frame_message(const session::Session& session);
Json guide_message(const Workspace& workspace);
/// The latest build of the project, or of each user's circuit that is playing.
Json problems_json(const BuildStatus& status);
Json circuits_message(const Workspace& workspace);
Json signals_message(const session::Session& session);
/// What Undo goes back to, and the games that can be resumed.
Json earlier_message(const Workspace& workspace);
Json games_message(const std::vector<GameHeading>& games);

/// The changes of some probes over the `span` of simulated time before `end`. It also
/// requests that they are recorded.
Json waves_message(session::Session& session, std::span<const std::uint32_t> probes, Duration span,
                   Duration end);

}  // namespace gamechip::panel
