// Commands that are printed for a person to paste into a POSIX shell.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gamechip {

/// One word, in quotes if it needs them.
std::string shell_word(std::string_view word);

/// The same for a path, which will not be taken for an option.
std::string shell_path(const std::filesystem::path& path);

/// This program, as the person started it: "gamechip" may not be on their PATH.
std::string shell_program();

}  // namespace gamechip
