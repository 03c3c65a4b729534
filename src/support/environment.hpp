// What the user's environment says.
#pragma once

#include <filesystem>
#include <string_view>

namespace gamechip {

/// Empty if it is not set.
std::string_view environment_variable(const char* name);

/// Where this program keeps what it can make again: `gamechip` in $XDG_CACHE_HOME or ~/.cache.
/// It may not exist yet, and the path is empty for a user with no home.
std::filesystem::path cache_folder();

/// The same for what is costly to make again: `gamechip` in $XDG_DATA_HOME or ~/.local/share.
std::filesystem::path data_folder();

/// The same for games in progress: `gamechip` in $XDG_STATE_HOME or ~/.local/state.
std::filesystem::path state_folder();

}  // namespace gamechip
