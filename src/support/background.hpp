// Work that goes on beside the caller's.
#pragma once

#include <future>

namespace gamechip {

/// For std::async. The site has no threads, so there a job runs when its result is asked for.
#ifdef __EMSCRIPTEN__
inline constexpr std::launch kInBackground = std::launch::deferred;
#else
inline constexpr std::launch kInBackground = std::launch::async;
#endif

}  // namespace gamechip
