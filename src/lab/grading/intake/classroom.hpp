// The folders that `gh classroom clone student-repos` makes:
//
//     <assignment>-submissions/<assignment>-<GitHub user name, or team>/
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gamechip::grading {

/// "lab6-" for the folder "lab6-submissions". Empty for a folder of any other name.
std::string repository_prefix(std::string_view folder);

/// The longest start that the repositories share and that ends in "-", for when their folder has
/// been renamed. The names are sorted.
std::string shared_prefix(std::span<const std::string_view> repositories);

}  // namespace gamechip::grading
