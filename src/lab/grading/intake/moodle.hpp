// The names in Moodle's "Download all submissions", after mod/assign/classes/downloader.php:
//
//     <owner>_assignsubmission_<kind>/<path>          Moodle 3 ends the folder with "_"
//     <owner>_assignsubmission_<kind>_<file name>     without "Download submissions in folders"
//
// <owner> is "Full Name_<participant number>", with "Participant" for the name if marking is
// anonymous. For a group's work, Moodle 3 gives each member a copy, as "Group-Full
// Name_<participant number>". Moodle 4 writes "Group_<group id>" once, and its default group has no
// number.
#pragma once

#include <optional>
#include <string_view>

#include "lab/grading/intake/owners.hpp"

namespace gamechip::grading {

std::optional<Claim> moodle_claim(std::string_view name);

}  // namespace gamechip::grading
