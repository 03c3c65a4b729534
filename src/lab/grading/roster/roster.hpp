// Who is in the class, from a course site's export or an instructor's own list.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/grading/intake/owners.hpp"
#include "support/formats/csv.hpp"

namespace gamechip::grading {

enum class RosterKind : std::uint8_t {
  kCanvasGradebook,
  kCanvasGroups,
  kMoodleWorksheet,
  kMoodleParticipants,
  kClassroom,
  kPlain,
};

/// What is known of the teams before the download is seen.
enum class Teams : std::uint8_t {
  kUnknown,
  kByHeading,  ///< A column can only mean teams.
  kByOption,   ///< `--teams COLUMN`.
  kNone,       ///< `--teams none`.
};

struct Student {
  std::string name;
  std::vector<std::string> ids;        ///< Numbers, logins and addresses. Reports show the first.
  std::vector<std::uint64_t> numbers;  ///< Those of the ids that a download may hold.
  std::string team;                    ///< Empty for one who works alone.
  /// Each may be a team or a lab's section. Only a site's download can show that it is a team.
  std::vector<std::string> groups;
  std::string section;
  std::size_t row = 0;   ///< In ClassRoster::rows.
  bool is_test = false;  ///< Canvas's "Test Student", who need not hand anything in.
};

struct ClassRoster {
  RosterKind kind = RosterKind::kPlain;
  Site site = Site::kNone;
  std::string_view title;  ///< Such as "Canvas's gradebook".
  std::vector<Student> students;
  Teams teams = Teams::kUnknown;
  std::string groups_heading;

  CsvRow headings;
  std::vector<CsvRow> rows;  ///< All that are below the headings.
};

/// `teams` is the heading of the column that gives the teams, or "none". docs/teaching/grading.md
/// lists the headings that are known. Throws InputError.
ClassRoster read_roster(LineReader& lines, const std::optional<std::string>& teams = {});

/// The same for "Team 1", "team-1" and "TEAM1", but not for "1-12" and "11-2", or "C" and "C++".
std::string team_key(std::string_view team);

/// Such as "-", "n/a", "solo" or "Default group", in the place of a team or a partner.
bool means_none(std::string_view cell);

/// Whether this is the row of Canvas's gradebook that gives each assignment's points.
bool is_points_row(const CsvRow& row);

}  // namespace gamechip::grading
