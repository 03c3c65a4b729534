#include "lab/grading/roster/columns.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "lab/grading/intake/names.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

using Indexes = RosterColumns::Indexes;

/// Each field is a list of headings, as plain_name() spells them.
struct Layout {
  RosterKind kind;
  Site site;
  std::string_view title;
  std::string_view required;
  std::string_view name;
  std::string_view ids;
  std::string_view numbers;
  std::string_view groups;
};

constexpr std::string_view kPlainIds =
    "id studentid userid canvasuserid sisuserid sisloginid loginid login username netid idnumber "
    "studentnumber identifier sid email emailaddress githubusername";
constexpr std::string_view kFirstNames = "firstname first givenname";
constexpr std::string_view kLastNames = "lastname last surname familyname";
constexpr std::string_view kTeams =
    "team teams teamname teamnumber teamno teamid labteam projectteam";

/// The first that fits is taken. The sites write these in canvas-lms lib/gradebook_exporter.rb and
/// its groups' export, and in Moodle's mod/assign/gradingtable.php and user/action_redir.php.
constexpr std::array<Layout, 8> kLayouts{{
    {RosterKind::kCanvasGradebook, Site::kCanvas, "Canvas's gradebook", "student id section",
     "student", "id sisuserid sisloginid", "id", "group groups"},
    {RosterKind::kCanvasGradebook, Site::kCanvas, "Canvas's gradebook",
     "lastname firstname id section", "", "id sisuserid sisloginid", "id", "group groups"},
    {RosterKind::kCanvasGroups, Site::kCanvas, "Canvas's list of groups",
     "name canvasuserid sections groupname", "name", "canvasuserid userid loginid", "canvasuserid",
     "groupname"},
    {RosterKind::kMoodleWorksheet, Site::kMoodle, "Moodle's grading worksheet",
     "identifier grade lastmodifiedgrade", "fullname", "identifier idnumber username emailaddress",
     "identifier", "group"},
    {RosterKind::kMoodleParticipants, Site::kMoodle, "Moodle's list of participants",
     "firstname lastname emailaddress groups", "", "idnumber username emailaddress", "", "groups"},
    {RosterKind::kClassroom, Site::kClassroom, "GitHub Classroom's roster",
     "identifier githubusername githubid", "identifier", "githubusername", "", "groupname"},
    {RosterKind::kClassroom, Site::kClassroom, "GitHub Classroom's grades",
     "rosteridentifier githubusername studentrepositoryname", "rosteridentifier", "githubusername",
     "", "groupname"},
    {RosterKind::kPlain, Site::kNone, "a plain list", "",
     "student students name studentname fullname member", kPlainIds, kPlainIds,
     "group groups groupname groupnumber groupno projectgroup"},
}};

class Headings {
 public:
  explicit Headings(const CsvRow& row) {
    for (const std::string& cell : row.cells) plain_.push_back(plain_name(cell));
  }

  Indexes among(std::string_view list) const {
    const std::vector<std::string_view> words = words_of(list);
    return where(
        [&](const std::string& heading) { return std::ranges::count(words, heading) > 0; });
  }

  bool has_all(std::string_view list) const {
    return std::ranges::none_of(words_of(list),
                                [&](std::string_view word) { return among(word).empty(); });
  }

  Indexes of_members() const {
    const Indexes numbered = where([](const std::string& heading) {
      const std::string word = heading.substr(0, heading.find_last_not_of("0123456789") + 1);
      return word != heading && (word == "member" || word == "student");
    });
    // Alone, "student 1" may be a student and no heading.
    const bool alone = numbered.size() == 1 && plain_[numbered[0]].starts_with("student");
    return numbered.empty() || alone ? among("members teammembers groupmembers") : numbered;
  }

  /// Beside a last name, "name" is the first.
  Indexes of_name(std::string_view list) const {
    const Indexes whole = among(list);
    const Indexes last = among(kLastNames);
    Indexes parts = among(kFirstNames);
    if (parts.empty() && !last.empty() && whole == among("name"))
      parts = whole;
    else if (!whole.empty())
      return {whole.front()};
    parts.insert(parts.end(), last.begin(), last.end());
    return parts;
  }

  /// The first of a kind's headings that stands twice.
  std::optional<std::size_t> repeat_among(const Indexes& columns) const {
    std::set<std::string_view> seen;
    const auto found = std::ranges::find_if(
        columns, [&](std::size_t i) { return !seen.insert(plain_[i]).second; });
    return found == columns.end() ? std::nullopt : std::optional(*found);
  }

 private:
  Indexes where(const auto& test) const {
    Indexes columns;
    for (std::size_t i = 0; i < plain_.size(); ++i) {
      if (test(plain_[i])) columns.push_back(i);
    }
    return columns;
  }

  std::vector<std::string> plain_;
};

/// Whether those who share a team in one column are those who share one in the other.
bool divide_alike(std::span<const CsvRow> rows, std::size_t one, std::size_t other) {
  std::set<std::string> ones;
  std::set<std::string> others;
  std::set<std::pair<std::string, std::string>> pairs;
  for (const CsvRow& row : rows) {
    if (means_none(row.cell(one)) != means_none(row.cell(other))) return false;
    if (means_none(row.cell(one))) continue;
    pairs.emplace(*ones.insert(team_key(row.cell(one))).first,
                  *others.insert(team_key(row.cell(other))).first);
  }
  return pairs.size() == ones.size() && pairs.size() == others.size();
}

Indexes team_columns(const ClassRoster& roster, const Headings& headings,
                     const std::optional<std::string>& teams) {
  if (teams) {
    if (roster.teams == Teams::kNone) return {};
    const Indexes named = headings.among(plain_name(*teams));
    if (named.size() == 1) return named;
    if (!named.empty())
      throw InputError("--teams: {} heads two columns; rename one", quote(*teams));
    throw InputError("--teams: {}", unknown_name("column", *teams, roster.headings.cells));
  }
  Indexes columns = headings.among(kTeams);
  std::erase_if(columns, [&](std::size_t i) {
    return std::ranges::all_of(roster.rows, [&](const CsvRow& row) { return row.cell(i).empty(); });
  });
  for (const std::size_t i : columns) {
    if (divide_alike(roster.rows, columns.front(), i)) continue;
    throw InputError(
        "the columns {} and {} divide the class differently; say which gives the teams with "
        "--teams COLUMN",
        quote(roster.headings.cells[columns.front()]), quote(roster.headings.cells[i]));
  }
  return columns;
}

}  // namespace

std::size_t count_known_headings(const CsvRow& row) {
  const Headings headings(row);
  return headings.of_name(kLayouts.back().name).size() + headings.among(kPlainIds).size() +
         headings.of_members().size();
}

RosterColumns identify_columns(ClassRoster& roster, const std::optional<std::string>& teams) {
  const Headings headings(roster.headings);
  const Layout& layout = *std::ranges::find_if(kLayouts, [&](const Layout& each) {
    // An instructor's own list may have the headings of Canvas's gradebook, but not its points.
    return headings.has_all(each.required) &&
           (each.kind != RosterKind::kCanvasGradebook || headings.has_all("sisloginid") ||
            std::ranges::any_of(roster.rows, is_points_row));
  });
  if (const auto twice = headings.repeat_among(
          headings.among(fmt::format("{} {} {}", layout.name, kFirstNames, kLastNames)))) {
    throw InputError(
        R"({} heads two columns; a team in one row needs "member 1", "member 2" and so on)",
        quote(roster.headings.cells[*twice]));
  }

  roster.kind = layout.kind;
  roster.site = layout.site;
  roster.title = layout.title;
  if (teams) roster.teams = equal_ignoring_case(*teams, "none") ? Teams::kNone : Teams::kByOption;

  RosterColumns columns{
      .name = headings.of_name(layout.name),
      .ids = headings.among(layout.ids),
      .numbers = headings.among(layout.numbers),
      .team = team_columns(roster, headings, teams),
      .groups = headings.among(layout.groups),
      .section = headings.among("section sections labsection"),
      .members = layout.kind == RosterKind::kPlain ? headings.of_members() : Indexes()};
  if (!teams && !(columns.team.empty() && columns.members.empty()))
    roster.teams = Teams::kByHeading;
  if (!columns.groups.empty())
    roster.groups_heading = roster.headings.cells[columns.groups.front()];
  if (roster.teams == Teams::kNone) columns.groups.clear();
  return columns;
}

}  // namespace gamechip::grading
