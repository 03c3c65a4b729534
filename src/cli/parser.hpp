// Matches a command line to one of the commands. Only this knows the library that does it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "support/console/command.hpp"

namespace gamechip::cli {

struct Invocation {
  const Command* command = nullptr;
  Arguments arguments;
};

/// A parameter's help, with its default.
std::string help_text(const Parameter& parameter);

/// A command with its arguments by position, such as "new GAME [FILE]".
std::string synopsis(const Command& command);

/// Undoes the short forms: no words, `nim` and `--terminal` all begin with `play`, and `help match`
/// is `match --help`.
std::vector<std::string> spell_out(std::vector<std::string> words);

/// Nothing if it has answered --help or --version itself. Throws InputError for bad usage.
std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                             const std::vector<std::string>& words,
                                             const Console& console);

}  // namespace gamechip::cli
