// The folders that `gh classroom clone student-repos` makes:
//
//     <assignment>-submissions/<assignment>-<GitHub user name, or team>/
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "lab/grading/intake/owners.hpp"

namespace gamechip::grading {

/// "lab6-" for the folder "lab6-submissions". Empty for a folder of any other name.
std::string repository_prefix(std::string_view folder);

/// The same for repositories whose folder has been renamed: the shortest start that they share and
/// that leaves a name of the roster, or else the longest. The names are sorted.
std::string shared_prefix(std::span<const std::string_view> repositories,
                          const RosterTest& is_listed);

}  // namespace gamechip::grading
