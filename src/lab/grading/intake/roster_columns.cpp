#include "lab/grading/intake/roster_columns.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "lab/grading/intake/names.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gamechip::grading {
namespace {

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

std::string on_one_line(std::string cell) {
  std::ranges::replace(cell, '\n', ' ');
  return cell;
}

/// A line break after a comma parts nothing that the comma does not.
std::string unwrapped(std::string list) {
  for (std::size_t i = 1; i < list.size(); ++i) {
    if (list[i - 1] == ',' && list[i] == '\n') list[i] = ' ';
  }
  return list;
}

bool has_strong_separator(std::string_view list) { return list.find_first_of(";\n") < list.size(); }

/// "Lee, Ann", unlike "Ann Lee, Bob Roy".
bool may_be_last_and_first(std::string_view name) {
  const auto parts = split(name, ',');
  return parts.size() == 2 && (words_of(parts[0]).size() == 1 || words_of(parts[1]).size() == 1);
}

/// Commas part them only where nothing stronger does.
std::vector<std::string> names_listed_in(std::string list, bool commas_in_names) {
  const bool by_commas = !commas_in_names && !has_strong_separator(list);
  std::ranges::replace(list, '\n', ';');
  std::vector<std::string> names;
  for (const std::string_view part : split(list, by_commas ? ',' : ';')) {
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

/// Whether "a, b" in this column is one student. That takes a name of such a form, and a sign that
/// something else parts the students: in the lists, or `other_sign`.
bool has_commas_in_names(std::span<const std::string> lists, bool other_sign) {
  bool has_form = false;
  bool has_sign = other_sign;
  for (const std::string& list : lists) {
    const std::vector<std::string> names = names_listed_in(list, true);
    const auto alike = std::ranges::count_if(names, may_be_last_and_first);
    has_form = has_form || alike > 0;
    has_sign = has_sign || alike > 1 || has_strong_separator(list);
  }
  return has_form && has_sign;
}

}  // namespace

std::ptrdiff_t known_headings(const CsvRow& row) {
  std::vector<Column> known(row.cells.size());
  std::ranges::transform(row.cells, known.begin(), column_headed);
  std::erase(known, Column::kOther);
  // Alone, "student 1" is a student and no heading.
  if (known == std::vector{Column::kOneOfTeam}) return 0;
  return std::ranges::count(known, Column::kTeam) == std::ssize(known) ? 0 : std::ssize(known);
}

bool means_none(std::string_view cell) {
  const std::string plain = plain_name(cell);
  return plain.empty() ||
         is_among(plain,
                  "none na null nogroup nogroups noteam notinagroup ungrouped unassigned "
                  "defaultgroup notassigned tba tbd alone solo individual");
}

RosterColumns::RosterColumns(const CsvRow& headings, std::span<const CsvRow> rows)
    : headings_(headings), kinds_(headings.cells.size()) {
  std::vector<bool> filled(kinds_.size());
  for (const CsvRow& row : rows) {
    for (std::size_t i = 0; i < std::min(filled.size(), row.cells.size()); ++i) {
      if (!row.cells[i].empty()) filled[i] = true;
    }
  }
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    kinds_[i] = column_headed(headings.cells[i]);
    if (!headings.cells[i].empty()) headed_ = i + 1;
    if (kinds_[i] == Column::kTeam && !filled[i]) kinds_[i] = Column::kOther;
    if (kinds_[i] == Column::kTeam && !team_) team_ = i;
  }
  has_first_names_ = !holding(Column::kFirstName).empty();
  survey_lists(rows, filled);
}

void RosterColumns::survey_lists(std::span<const CsvRow> rows, const std::vector<bool>& filled) {
  // A heading that was merged over several columns is saved in the first alone.
  std::vector<std::size_t> merged;
  for (std::size_t i = 1; i < kinds_.size(); ++i) {
    const bool follows_list =
        kinds_[i - 1] == Column::kWholeTeam || (!merged.empty() && merged.back() == i - 1);
    if (follows_list && headings_.cells[i].empty()) merged.push_back(i);
  }
  const bool spread = std::ranges::any_of(merged, [&](std::size_t i) { return filled[i]; });
  const bool has_ids = !holding(Column::kId).empty();

  std::vector<std::string> lists;
  for (const CsvRow& row : rows)
    std::ranges::move(all(row, Column::kWholeTeam), std::back_inserter(lists));
  const bool class_list = !team_ && std::ranges::count(headings_.cells, "students", plain_name) > 0;
  commas_in_names_ = has_commas_in_names(lists, spread || has_ids || class_list);
  const bool several = std::ranges::any_of(lists, [&](const std::string& list) {
    return names_listed_in(list, commas_in_names_).size() > 1;
  });

  // "Students,ID" has one of them to a row.
  const bool named =
      has_first_names_ || !holding(Column::kName).empty() || !holding(Column::kLastName).empty();
  if (has_ids && !several && !spread && !named)
    std::ranges::replace(kinds_, Column::kWholeTeam, Column::kName);
  if (!spread) return;
  for (const std::size_t i : merged) {
    kinds_[i] = several ? Column::kMemberOrNote : Column::kWholeTeam;
    headed_ = std::max(headed_, i + 1);
  }
}

std::vector<std::size_t> RosterColumns::holding(Column kind) const {
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (kinds_[i] == kind) indexes.push_back(i);
  }
  return indexes;
}

std::vector<Member> RosterColumns::members_in(const CsvRow& row) const {
  refuse_stray_cell(row);
  std::string team = team_ ? on_one_line(std::string(row.cell(*team_))) : "";
  if (means_none(team)) team.clear();

  Member member{name_in(row), all(row, Column::kId), team};
  if (std::vector<Member> members = team_in(row, team); !members.empty()) {
    if (member.name.empty()) return members;
    throw InputError(R"({} stands beside a list of members; head the column "member 1" if it )"
                     R"(holds a student and "team" if a team, or else rename the list)",
                     quote(member.name));
  }
  if (member.name.empty() && !member.ids.empty()) member.name = member.ids.front();
  // Canvas's gradebook has a row of these under its headings.
  const std::string plain = plain_name(member.name);
  if (plain.empty() || plain == "pointspossible") return {};
  return {member};
}

/// A spreadsheet pads the headings to its longest row, and then a name of one word is the only sign
/// that its comma was taken for a separator.
void RosterColumns::refuse_stray_cell(const CsvRow& row) const {
  if (const std::string unclear = first(row, Column::kMemberOrNote); !unclear.empty()) {
    throw InputError(R"({} may be a student or a note; head its column "members" or "notes")",
                     quote(unclear));
  }
  if (row.cell(headed_).empty()) return;
  if (headed_ < kinds_.size() && words_of(first(row, Column::kName)).size() != 1) return;
  throw InputError(
      "there are more cells than headings; a name with a comma needs quotes, and a column of notes "
      "a heading");
}

std::vector<Member> RosterColumns::team_in(const CsvRow& row, std::string team) const {
  std::vector<Member> members;
  for (const std::string& name : all(row, Column::kOneOfTeam)) members.push_back({name});
  for (const std::string& list : all(row, Column::kWholeTeam)) {
    for (std::string& name : names_listed_in(list, commas_in_names_))
      members.push_back({std::move(name)});
  }
  std::erase_if(members, [](const Member& member) { return means_none(member.name); });
  if (team.empty() && members.size() > 1) team = members.front().name;
  for (Member& member : members) member.team = team;
  return members;
}

/// Beside a "last name" and no "first name", "name" may hold only the first.
std::string RosterColumns::name_in(const CsvRow& row) const {
  const std::string name = first(row, Column::kName);
  const std::string last = first(row, Column::kLastName);
  if (name.empty()) return std::string(trim(first(row, Column::kFirstName) + ' ' + last));
  const std::vector<std::string> family = plain_words(last);
  const bool whole = has_first_names_ || family.empty() ||
                     std::ranges::count(plain_words(name), family.back()) > 0;
  return whole ? name : name + ' ' + last;
}

std::vector<std::string> RosterColumns::all(const CsvRow& row, Column kind) const {
  std::vector<std::string> cells;
  for (std::size_t i = 0; i < std::min(kinds_.size(), row.cells.size()); ++i) {
    if (kinds_[i] != kind || row.cells[i].empty()) continue;
    cells.push_back(kind == Column::kWholeTeam ? unwrapped(row.cells[i])
                                               : on_one_line(row.cells[i]));
  }
  return cells;
}

std::string RosterColumns::first(const CsvRow& row, Column kind) const {
  const std::vector<std::string> cells = all(row, kind);
  return cells.empty() ? "" : cells.front();
}

}  // namespace gamechip::grading
