// The options of the commands that switch a machine on.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/console/command.hpp"

namespace gamechip::cli {

/// --player, --set and --seed, after a command's own parameters.
std::vector<Parameter> with_machine_options(std::vector<Parameter> parameters);
Parameter true_clock_flag();

/// The settings that --player and --set give.
std::map<std::string, std::string> given_settings(const Arguments& arguments);
std::optional<std::uint64_t> given_seed(const Arguments& arguments);

}  // namespace gamechip::cli
