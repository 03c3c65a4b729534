// Rosters as the course sites export them, and downloads that are only names.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/grading/roster/matching.hpp"

namespace gamechip::grading {

inline constexpr std::string_view kCanvasGradebook =
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 5 (76),Lab 6 (77),Current Score (2024)\n"
    ",,,,,,Manual Posting,\n"
    "    Points Possible,,,,,100.00,10.00,(read only)\n"
    "\"A, Student\",101,102,sa,Mon,90.00,,90\n"
    "\"B, Student\",102,s2,sb,Mon,80.00,EX,80\n"
    "\"=C, Student\",103,s3,sc,Tue,70.00,4.00,70\n"
    "\"Student, Test\",199,,0a1b,Mon,,,\n";

inline constexpr std::string_view kCanvasGroups =
    "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
    "\"A, Student\",101,s1,sa,Mon,Team 1-12,71,\n"
    "\"B, Student\",102,s2,sb,Mon,Team 1-12,71,\n"
    "\"C, Student\",103,s3,sc,Tue,Team 11-2,72,\n"
    "\"D, Student\",104,s4,sd,Tue,,,\n";

inline constexpr std::string_view kMoodleParticipants =
    "First name,Last name,Email address,Groups\n"
    "Student,A,a@example.org,\"Red, Monday\"\n"
    "Student,B,b@example.org,\"Red, Monday\"\n"
    "Student,C,c@example.org,Monday\n";

inline constexpr std::string_view kMoodleWorksheet =
    "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback "
    "comments\n"
    "Participant 15,Student A,Submitted,Red,,\"20,00\",-,\"- one\n- two\"\n"
    "Participant 16,Student B,Submitted,Red,,\"20,00\",-,\n"
    "Participant 17,Student C,=1+1,Default group,,\"20,00\",-,\n";

inline ClassRoster roster_of(std::string_view csv, const std::optional<std::string>& teams = {}) {
  LineReader lines = LineReader::from_text(csv, "roster.csv");
  return read_roster(lines, teams);
}

/// Each owner has handed in one file.
inline Intake download_of(Site site, const std::vector<Owner>& owners) {
  Intake intake{site};
  for (const Owner& owner : owners) intake.submissions.push_back({owner, false, {SubmittedFile()}});
  return intake;
}

}  // namespace gamechip::grading
