// Credits each submission to students of a roster, or stops where that would be a guess.
#pragma once

#include <string>
#include <vector>

#include "lab/grading/intake/intake.hpp"
#include "lab/grading/roster/identity.hpp"

namespace gamechip::grading {

struct MatchOptions {
  std::vector<std::string> assignments;  ///< Each is "WORK=STUDENT", from `--assign`.
  bool allow_unmatched = false;
};

struct Matching {
  /// The roster's, with the teams that the download adds.
  std::vector<Student> students;
  /// One for each submission. Its students are all who get the grade, so they include teammates.
  std::vector<Identity> identities;
};

/// What a roster tells of how to read a download.
DownloadHints hints_from(const ClassRoster& roster);

/// Throws an InputError that names the option which settles it, if two readings of the download and
/// the roster would give different grades.
Matching match_work(const ClassRoster& roster, const Intake& intake,
                    const MatchOptions& options = {});

/// A line for each submission: who gets its grade, and on what grounds. Then those who have none.
std::string describe_matching(const Matching& matching, const Intake& intake);

}  // namespace gamechip::grading
