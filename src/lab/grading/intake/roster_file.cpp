#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>

#include "lab/grading/intake/class_roster.hpp"
#include "lab/grading/intake/names.hpp"
#include "lab/grading/intake/sheet.hpp"
#include "support/text.hpp"

namespace gamechip::grading {
namespace {

enum class Column : std::uint8_t {
  kOther,
  kName,
  kFirstName,
  kLastName,
  kId,
  kTeam,
  kOneOfTeam,  ///< "Member 1".
  kWholeTeam,
};

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split(words, ' '), word) > 0;
}

Column column_headed(const std::string& heading) {
  constexpr std::array<std::pair<Column, std::string_view>, 6> kHeadings{{
      {Column::kName, "student name studentname fullname member"},
      {Column::kFirstName, "firstname first givenname"},
      {Column::kLastName, "lastname last surname familyname"},
      {Column::kId,
       "id studentid userid canvasuserid sisuserid sisloginid loginid login username netid "
       "idnumber studentnumber identifier sid email emailaddress"},
      {Column::kTeam,
       "team teamname teamnumber teamno teamid labteam projectteam group groups groupname "
       "groupnumber groupno projectgroup"},
      {Column::kWholeTeam, "members students teammembers groupmembers"},
  }};
  const std::string plain = plain_name(heading);
  const std::string unnumbered = plain.substr(0, plain.find_last_not_of("0123456789") + 1);
  if (unnumbered != plain && is_among(unnumbered, "member student")) return Column::kOneOfTeam;
  for (const auto& [column, headings] : kHeadings) {
    if (is_among(plain, headings)) return column;
  }
  return Column::kOther;
}

bool means_no_team(std::string_view team) {
  const std::string plain = plain_name(team);
  return plain.empty() ||
         is_among(plain,
                  "none na null nogroup nogroups noteam notinagroup ungrouped unassigned "
                  "notassigned tba tbd alone solo individual");
}

/// "++" of "C++". Names are matched without it.
std::string_view closing_signs(std::string_view team) {
  return team.substr(team.find_last_not_of("+-#*") + 1);
}

std::string on_one_line(std::string cell) {
  std::ranges::replace(cell, '\n', ' ');
  return cell;
}

/// Commas part them only where nothing stronger does, since a name may be "Last, First".
std::vector<std::string> names_listed_in(std::string list) {
  std::ranges::replace(list, '\n', ';');
  const char separator = list.find(';') < list.size() ? ';' : ',';
  std::vector<std::string> names;
  for (const std::string_view part : split(list, separator)) {
    names.emplace_back();
    for (const std::string_view word : words_of(part)) {
      if (word == "and" || word == "&") {
        names.emplace_back();
      } else {
        names.back().append(names.back().empty() ? "" : " ").append(word);
      }
    }
  }
  std::erase(names, "");
  return names;
}

class RosterColumns {
 public:
  explicit RosterColumns(const SheetRow& headings) {
    for (const std::string& heading : headings.cells) {
      // A heading that was merged over several columns is saved in the first alone.
      const bool merged = heading.empty() && size() > 0 && columns_.back() == Column::kWholeTeam;
      columns_.push_back(merged ? Column::kWholeTeam : column_headed(heading));
      if (!merged && columns_.back() != Column::kOther) ++headed_;
    }
    // "Students,ID" has one of them to a row.
    if (count(Column::kId) == 0 || count(Column::kTeam) > 0) return;
    for (std::size_t i = 0; i < size(); ++i) {
      if (plain_name(headings.cells[i]) == "students") columns_[i] = Column::kName;
    }
  }

  /// How many of the headings are known; 0 unless one of them says who a student is.
  std::ptrdiff_t known() const {
    // Alone, "student 1" is a student and no heading.
    const bool lone_student = headed_ == 1 && count(Column::kOneOfTeam) == 1;
    return lone_student || headed_ == count(Column::kTeam) ? 0 : headed_;
  }

  std::size_t size() const { return columns_.size(); }
  Column operator[](std::size_t index) const { return columns_[index]; }

  /// One student, or a whole team.
  std::vector<Member> members_in(const SheetRow& row) const {
    std::string team = first(row, Column::kTeam);
    if (means_no_team(team)) team.clear();

    std::vector<Member> members;
    for (const std::string& name : all(row, Column::kOneOfTeam)) members.push_back({name});
    for (const std::string& list : all(row, Column::kWholeTeam)) {
      for (std::string& name : names_listed_in(list)) members.push_back({std::move(name)});
    }
    if (team.empty() && members.size() > 1) team = members.front().name;
    for (Member& member : members) member.team = team;
    if (!members.empty()) return members;

    Member member{name_in(row), all(row, Column::kId), team};
    if (member.name.empty() && !member.ids.empty()) member.name = member.ids.front();
    // Canvas's gradebook has a row of these under its headings.
    const std::string plain = plain_name(member.name);
    if (plain.empty() || plain == "pointspossible") return {};
    return {member};
  }

 private:
  std::ptrdiff_t count(Column column) const { return std::ranges::count(columns_, column); }

  /// Beside a "last name" and no "first name", "name" may hold only the first.
  std::string name_in(const SheetRow& row) const {
    const std::string name = first(row, Column::kName);
    const std::string last = first(row, Column::kLastName);
    if (name.empty()) return std::string(trim(first(row, Column::kFirstName) + ' ' + last));
    const std::vector<std::string> family = plain_words(last);
    const bool whole = count(Column::kFirstName) > 0 || family.empty() ||
                       std::ranges::count(plain_words(name), family.back()) > 0;
    return whole ? name : name + ' ' + last;
  }

  std::vector<std::string> all(const SheetRow& row, Column column) const {
    std::vector<std::string> cells;
    for (std::size_t i = 0; i < std::min(size(), row.cells.size()); ++i) {
      if (columns_[i] != column || row.cells[i].empty()) continue;
      cells.push_back(column == Column::kWholeTeam ? row.cells[i] : on_one_line(row.cells[i]));
    }
    return cells;
  }

  std::string first(const SheetRow& row, Column column) const {
    const std::vector<std::string> cells = all(row, column);
    return cells.empty() ? "" : cells.front();
  }

  std::vector<Column> columns_;
  std::ptrdiff_t headed_ = 0;  // How many have a heading that is known.
};

/// Only the first of them would be read, and the students in the others would get no grade.
void refuse_repeated_names(const SheetRow& headings, const RosterColumns& columns,
                           const std::string& place) {
  std::set<std::string> seen;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const bool names = columns[i] == Column::kName || columns[i] == Column::kFirstName ||
                       columns[i] == Column::kLastName;
    if (names && !seen.insert(plain_name(headings.cells[i])).second) {
      throw InputError(
          R"({}: {} heads two columns; a team in one row needs "member 1", "member 2" and so on)",
          place, quote(headings.cells[i]));
    }
  }
}

/// Beside "Team", "Group" may be a lab's section. To guess would give students others' grades.
class TeamColumnCheck {
 public:
  TeamColumnCheck(const SheetRow& headings, const RosterColumns& columns)
      : headings_(headings), columns_(columns) {}

  void add(const SheetRow& row, const std::string& place) {
    std::optional<std::size_t> earlier;
    for (std::size_t i = 0; i < std::min(columns_.size(), row.cells.size()); ++i) {
      if (columns_[i] != Column::kTeam || means_no_team(row.cells[i])) continue;
      if (earlier && !(agrees(row, *earlier, i) && agrees(row, i, *earlier))) {
        throw InputError(
            "{}: the columns {} and {} divide the class differently; rename the one that does not "
            "hold the teams",
            place, quote(headings_.cells[*earlier]), quote(headings_.cells[i]));
      }
      earlier = i;
    }
  }

 private:
  using Words = std::vector<std::string>;

  /// Whether the team in one column has always had the same name in the other.
  bool agrees(const SheetRow& row, std::size_t one, std::size_t other) {
    const Words name = plain_words(row.cells[other]);
    return other_names_.try_emplace({one, other, plain_words(row.cells[one])}, name)
               .first->second == name;
  }

  const SheetRow& headings_;
  const RosterColumns& columns_;
  std::map<std::tuple<std::size_t, std::size_t, Words>, Words> other_names_;
};

/// Adds a member unless an earlier row is the same student's.
class MemberList {
 public:
  void add(Member member, const std::string& place) {
    constexpr std::size_t kMostStudents = 20'000;
    if (members_.size() == kMostStudents)
      throw InputError("{}: there are more than the limit of {} students", place, kMostStudents);
    const std::string& alike =
        teams_.try_emplace(plain_words(member.team), member.team).first->second;
    if (closing_signs(alike) != closing_signs(member.team)) {
      throw InputError(
          "{}: the teams {} and {} differ only in signs, which are ignored; rename one", place,
          quote(alike), quote(member.team));
    }
    const auto [earlier, fresh] = seen_.try_emplace({member.name, member.ids}, members_.size());
    if (fresh) return members_.push_back(std::move(member));
    const std::string& team = members_[earlier->second].team;
    if (plain_words(team) != plain_words(member.team)) {
      throw InputError(
          "{}: {} is listed in two teams, {} and {}; an id column tells namesakes apart", place,
          quote(member.name), quote(team), quote(member.team));
    }
  }

  std::vector<Member> take() && { return std::move(members_); }

 private:
  std::vector<Member> members_;
  std::map<std::vector<std::string>, std::string> teams_;  ///< As first written, by plain words.
  std::map<std::pair<std::string, std::vector<std::string>>, std::size_t> seen_;
};

}  // namespace

std::vector<Member> read_members(LineReader& lines) {
  constexpr std::size_t kMostTitleRows = 20;
  const std::vector<SheetRow> rows = read_sheet(lines);
  const std::span top = std::span(rows).first(std::min(rows.size(), kMostTitleRows));
  const auto headings = std::ranges::max_element(
      top, {}, [](const SheetRow& row) { return RosterColumns(row).known(); });
  if (headings == top.end() || RosterColumns(*headings).known() == 0) {
    throw InputError("{} has no row of headings; it needs one such as \"student,id,team\"",
                     lines.name());
  }

  const RosterColumns columns(*headings);
  refuse_repeated_names(*headings, columns, place_in_file(lines.name(), headings->line));
  TeamColumnCheck teams(*headings, columns);
  MemberList list;
  for (const SheetRow& row : rows) {
    if (row.line <= headings->line || row.cells == headings->cells) continue;
    const std::string place = place_in_file(lines.name(), row.line);
    if (row.cells.size() > columns.size() && !row.cells[columns.size()].empty()) {
      throw InputError("{}: there are more cells than headings; a name with a comma needs quotes",
                       place);
    }
    teams.add(row, place);
    for (Member& member : columns.members_in(row)) list.add(std::move(member), place);
  }
  std::vector<Member> members = std::move(list).take();
  if (members.empty()) throw InputError("{} lists no students", lines.name());
  return members;
}

}  // namespace gamechip::grading
