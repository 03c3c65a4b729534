// Whole files and folders. Every function throws InputError or ComputerFault, with the path and the
// cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace gamechip {

/// Refuses a file of more than `limit` bytes without reading much further.
std::string read_bytes(const std::filesystem::path& path, std::uint64_t limit);

/// Source code as UTF-8, with "\n" after every line. What LineReader would refuse to decode becomes
/// U+FFFD, so that comments may be in any encoding. `name` stands for the text in messages.
std::string decode_text(std::string_view bytes, std::string name);

/// The two above, one after the other.
std::string read_text(const std::filesystem::path& path, std::uint64_t limit);

/// Makes a folder and those above it, unless it is there.
void make_folder(const std::filesystem::path& path);

/// "300 bytes", "64 KiB", "1.5 MiB".
std::string format_bytes(std::uint64_t count);

}  // namespace gamechip
