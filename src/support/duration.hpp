// Lengths of time, simulated or real, as people write them.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace gamechip {

using Duration = std::chrono::nanoseconds;

inline double in_seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

/// The processor time that the calling thread has used.
Duration thread_cpu_time();

/// Reads "50ms", "1.5 s", "20us", "450ns" or "2min", up to 24 hours. Throws InputError.
Duration parse_duration(std::string_view text);

/// The exact value in the largest unit that it fills, such as "1.5 s" or "450 ns".
std::string format_duration(Duration duration);

}  // namespace gamechip
