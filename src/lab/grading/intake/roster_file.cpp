#include <algorithm>
#include <tuple>
#include <utility>

#include "lab/grading/intake/class_roster.hpp"
#include "lab/grading/intake/names.hpp"
#include "lab/grading/intake/roster_columns.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

namespace gamechip::grading {
namespace {

/// "++" of "C++". Names are matched without it.
std::string_view closing_signs(std::string_view team) {
  return team.substr(team.find_last_not_of("+-#*") + 1);
}

/// Only the first of them would be read, and the students in the others would get no grade.
void refuse_repeated_names(const CsvRow& headings, const RosterColumns& columns,
                           const std::string& place) {
  std::set<std::string> seen;
  for (const Column kind : {Column::kName, Column::kFirstName, Column::kLastName}) {
    for (const std::size_t i : columns.holding(kind)) {
      if (seen.insert(plain_name(headings.cells[i])).second) continue;
      throw InputError(
          R"({}: {} heads two columns; a team in one row needs "member 1", "member 2" and so on)",
          place, quote(headings.cells[i]));
    }
  }
}

/// Beside "Team", "Group" may be a lab's section. To guess would give students others' grades.
class TeamColumnCheck {
 public:
  TeamColumnCheck(const CsvRow& headings, const RosterColumns& columns)
      : headings_(headings), columns_(columns.holding(Column::kTeam)) {}

  void add(const CsvRow& row) {
    // One column past the row's end speaks for all the rest.
    for (std::size_t i = 1; i < columns_.size() && columns_[i - 1] < row.cells.size(); ++i) {
      if (agrees(row, columns_[0], columns_[i]) && agrees(row, columns_[i], columns_[0])) continue;
      throw InputError(
          "the columns {} and {} divide the class differently; rename the one that does not hold "
          "the teams",
          quote(headings_.cells[columns_[0]]), quote(headings_.cells[columns_[i]]));
    }
  }

 private:
  using Words = std::vector<std::string>;

  /// Whether those who share this row's team in one column also share one in the other.
  bool agrees(const CsvRow& row, std::size_t one, std::size_t other) {
    if (means_none(row.cell(one))) return true;
    const Words name = means_none(row.cell(other)) ? Words() : plain_words(row.cell(other));
    const auto [earlier, fresh] =
        other_names_.try_emplace({one, other, plain_words(row.cell(one))}, name);
    return fresh || (!name.empty() && earlier->second == name);
  }

  const CsvRow& headings_;
  std::vector<std::size_t> columns_;
  std::map<std::tuple<std::size_t, std::size_t, Words>, Words> other_names_;
};

/// Adds a member unless an earlier row is the same student's.
class MemberList {
 public:
  void add(Member member) {
    constexpr std::size_t kMostStudents = 20'000;
    if (members_.size() == kMostStudents)
      throw InputError("there are more than the limit of {} students", kMostStudents);
    const std::string& alike =
        teams_.try_emplace(plain_words(member.team), member.team).first->second;
    if (closing_signs(alike) != closing_signs(member.team)) {
      throw InputError("the teams {} and {} differ only in signs, which are ignored; rename one",
                       quote(alike), quote(member.team));
    }
    const auto [earlier, fresh] = seen_.try_emplace({member.name, member.ids}, members_.size());
    if (fresh) return members_.push_back(std::move(member));
    const std::string& team = members_[earlier->second].team;
    if (plain_words(team) != plain_words(member.team)) {
      throw InputError("{} is listed in two teams, {} and {}; an id column tells namesakes apart",
                       quote(member.name), quote(team), quote(member.team));
    }
  }

  std::vector<Member> take() && { return std::move(members_); }

 private:
  std::vector<Member> members_;
  std::map<std::vector<std::string>, std::string> teams_;  ///< As first written, by plain words.
  std::map<std::pair<std::string, std::vector<std::string>>, std::size_t> seen_;
};

/// Removes the row of headings from `rows`, with the titles above it and its repeats below.
CsvRow take_headings(std::vector<CsvRow>& rows, std::string_view file) {
  constexpr std::size_t kMostTitleRows = 20;
  const std::span top = std::span(rows).first(std::min(rows.size(), kMostTitleRows));
  auto found = std::ranges::max_element(top, {}, known_headings);
  if (found == top.end() || known_headings(*found) == 0) {
    throw InputError("{} has no row of headings; it needs one such as \"student,id,team\"", file);
  }
  // A title may read like a heading, as "Students" does above "Name".
  while (found + 1 != top.end() && known_headings(found[1]) == known_headings(*found)) ++found;
  CsvRow headings = *found;
  std::erase_if(rows, [&](const CsvRow& row) {
    return row.line <= headings.line || row.cells == headings.cells;
  });
  return headings;
}

}  // namespace

std::vector<Member> read_members(LineReader& lines) {
  std::vector<CsvRow> rows = read_csv(lines);
  const CsvRow headings = take_headings(rows, lines.name());
  const RosterColumns columns(headings, rows);
  refuse_repeated_names(headings, columns, place_in_file(lines.name(), headings.line));

  TeamColumnCheck teams(headings, columns);
  MemberList list;
  for (const CsvRow& row : rows) {
    try {
      teams.add(row);
      for (Member& member : columns.members_in(row)) list.add(std::move(member));
    } catch (const InputError& error) {
      throw InputError("{}: {}", place_in_file(lines.name(), row.line), error.what());
    }
  }
  std::vector<Member> members = std::move(list).take();
  if (members.empty()) throw InputError("{} lists no students", lines.name());
  return members;
}

}  // namespace gamechip::grading
