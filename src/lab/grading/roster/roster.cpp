#include "lab/grading/roster/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include "lab/grading/intake/names.hpp"
#include "lab/grading/roster/columns.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

constexpr std::size_t kMostStudents = 20'000;
constexpr std::size_t kMostColumns = 2'000;
constexpr std::size_t kMostTitleRows = 20;

/// Moves the row of headings out of the rows, and drops the titles above it and its repeats below.
void find_headings(ClassRoster& roster, std::string_view file) {
  const auto top = std::span(roster.rows).first(std::min(roster.rows.size(), kMostTitleRows));
  const auto found = std::ranges::max_element(top, {}, count_known_headings);
  if (found == top.end() || count_known_headings(*found) == 0)
    throw InputError(R"({} has no row of headings; it needs one such as "student,id,team")", file);
  if (found->cells.size() > kMostColumns)
    throw InputError("{} has more than the limit of {} columns", file, kMostColumns);
  roster.headings = *found;
  std::erase_if(roster.rows, [&](const CsvRow& row) {
    return row.line <= roster.headings.line || row.cells == roster.headings.cells;
  });
}

/// The cells that are not empty.
std::vector<std::string> cells_at(const CsvRow& row, const RosterColumns::Indexes& columns) {
  std::vector<std::string> cells;
  for (const std::size_t i : columns) {
    if (!row.cell(i).empty()) cells.emplace_back(row.cell(i));
  }
  return cells;
}

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return fmt::to_string(fmt::join(words_of(text), " "));
}

/// A list of members, split at semicolons, line breaks, "and" and "&".
std::vector<std::string> split_members(std::string list) {
  std::ranges::replace(list, '\n', ';');
  std::vector<std::string> names;
  for (const std::string_view part : split(list, ';')) {
    names.emplace_back();
    for (const std::string_view word : words_of(part)) {
      if (word == "and" || word == "&") {
        names.emplace_back();
      } else {
        names.back().append(names.back().empty() ? "" : " ").append(word);
      }
    }
  }
  return names;
}

/// "Lee, Ann", unlike "Ann Lee, Bob Roy".
bool may_be_last_and_first(std::span<const std::string_view> parts) {
  return parts.size() == 2 && (words_of(parts[0]).size() == 1 || words_of(parts[1]).size() == 1);
}

/// Moodle puts commas between a student's groups, and a group's name may have commas of its own.
std::vector<std::string> groups_listed_in(std::string_view cell) {
  constexpr std::size_t kMostParts = 5;
  std::vector<std::string_view> parts = split(cell, ',');
  std::erase(parts, "");
  std::vector<std::string> groups;
  for (std::size_t first = 0; first < parts.size(); ++first) {
    for (std::size_t count = 1; count <= std::min(kMostParts, parts.size() - first); ++count)
      groups.push_back(fmt::to_string(fmt::join(std::span(parts).subspan(first, count), ", ")));
  }
  return groups;
}

class RosterReader {
 public:
  RosterReader(ClassRoster& roster, const std::optional<std::string>& teams)
      : roster_(roster), columns_(identify_columns(roster, teams)) {
    names_have_commas_ =
        columns_.members.size() > 1 || !columns_.ids.empty() ||
        std::ranges::any_of(roster.rows, [&](const CsvRow& row) {
          return !columns_.members.empty() &&
                 split_members(std::string(row.cell(columns_.members[0]))).size() > 1;
        });
  }

  void read_row(std::size_t index) {
    const CsvRow& row = roster_.rows[index];
    refuse_stray_cell(row);
    Student student = student_in(row);
    student.row = index;
    const std::vector<std::string> members = members_in(row);
    if (members.empty()) {
      if (student.name.empty() && !student.ids.empty()) student.name = student.ids.front();
      if (!plain_name(student.name).empty() && !is_points_row(row)) add(std::move(student));
      return;
    }
    if (!student.name.empty()) {
      throw InputError(R"({} stands beside a list of members; head its column "member 1" if it )"
                       R"(is a student, and "team" if it is a team)",
                       quote(student.name));
    }
    if (members.size() > 1) {
      student.ids.clear();
      student.numbers.clear();
      if (student.team.empty() && roster_.teams != Teams::kNone) student.team = members.front();
    }
    for (const std::string& name : members) {
      student.name = name;
      add(student);
    }
  }

 private:
  /// Such a cell is the rest of a name whose comma has no quotes, or else a member who would be
  /// lost.
  void refuse_stray_cell(const CsvRow& row) const {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (row.cells[i].empty() || !roster_.headings.cell(i).empty()) continue;
      const bool after_members = !columns_.members.empty() && i > columns_.members.back();
      const bool half_name = columns_.name.size() == 1 && i > columns_.name[0] &&
                             words_of(row.cell(columns_.name[0])).size() == 1;
      if (i < roster_.headings.cells.size() && !after_members && !half_name) continue;
      throw InputError(
          R"({} has no heading; put a name with a comma in quotes, and head a column "notes" or "member 2")",
          quote(row.cells[i]));
    }
  }

  Student student_in(const CsvRow& row) const {
    Student student{on_one_line(fmt::to_string(fmt::join(cells_at(row, columns_.name), " "))),
                    cells_at(row, columns_.ids)};
    student.is_test = roster_.site == Site::kCanvas &&
                      (student.name == "Student, Test" || student.name == "Test Student");
    for (std::string_view id : cells_at(row, columns_.numbers)) {
      // The worksheet has "Participant 12", and a spreadsheet may save 12 as "12.0".
      if (roster_.kind == RosterKind::kMoodleWorksheet) id.remove_prefix(id.rfind(' ') + 1);
      if (id.ends_with(".0")) id.remove_suffix(2);
      if (const auto number = parse_unsigned(id)) student.numbers.push_back(*number);
    }
    student.section = columns_.section.empty() ? "" : row.cell(columns_.section[0]);
    // A site's export leaves the cell blank for no group, so there "Solo" is a group's name.
    const auto is_none = [&](std::size_t column) {
      const bool exported =
          roster_.site != Site::kNone && std::ranges::count(columns_.groups, column) > 0;
      return exported ? row.cell(column).empty() : means_none(row.cell(column));
    };
    if (!columns_.team.empty() && !is_none(columns_.team[0]))
      student.team = on_one_line(row.cells[columns_.team[0]]);
    if (roster_.site == Site::kMoodle && means_none(student.team)) student.team.clear();
    for (const std::size_t i : columns_.groups) {
      if (!is_none(i)) student.groups.push_back(on_one_line(row.cells[i]));
    }
    if (roster_.kind == RosterKind::kMoodleParticipants && !student.groups.empty())
      student.groups = groups_listed_in(student.groups.front());
    return student;
  }

  std::vector<std::string> members_in(const CsvRow& row) const {
    std::vector<std::string> names;
    for (const std::string& list : cells_at(row, columns_.members)) {
      for (const std::string& name : split_members(list)) {
        const std::vector<std::string_view> parts = split(name, ',');
        if (names_have_commas_ && may_be_last_and_first(parts)) {
          names.push_back(name);
        } else {
          names.insert(names.end(), parts.begin(), parts.end());
        }
      }
    }
    std::erase_if(names, means_none);
    return names;
  }

  /// A second row with the same name and ids is the same student's.
  void add(Student student) {
    if (roster_.students.size() == kMostStudents)
      throw InputError("there are more than the limit of {} students", kMostStudents);
    const auto [earlier, fresh] =
        seen_.try_emplace({student.name, student.ids}, roster_.students.size());
    if (fresh) return roster_.students.push_back(std::move(student));
    Student& same = roster_.students[earlier->second];
    if (team_key(same.team) != team_key(student.team)) {
      throw InputError("{} is listed in two teams, {} and {}; an id column tells namesakes apart",
                       quote(student.name), quote(same.team), quote(student.team));
    }
    same.groups.insert(same.groups.end(), student.groups.begin(), student.groups.end());
  }

  ClassRoster& roster_;
  RosterColumns columns_;
  bool names_have_commas_ = false;  // Something else parts the members, so a comma need not.
  std::map<std::pair<std::string, std::vector<std::string>>, std::size_t> seen_;
};

}  // namespace

ClassRoster read_roster(LineReader& lines, const std::optional<std::string>& teams) {
  ClassRoster roster{.rows = read_csv(lines)};
  find_headings(roster, lines.name());
  std::size_t line = roster.headings.line;
  try {
    RosterReader reader(roster, teams);
    for (std::size_t i = 0; i < roster.rows.size(); ++i) {
      line = roster.rows[i].line;
      reader.read_row(i);
    }
  } catch (const InputError& error) {
    throw InputError("{}: {}", place_in_file(lines.name(), line), error.what());
  }
  if (roster.students.empty()) throw InputError("{} lists no students", lines.name());
  return roster;
}

std::string team_key(std::string_view team) {
  const auto is_digit = [](unsigned char c) { return std::isdigit(c) != 0; };
  std::string key;
  for (const std::string& word : plain_words(team)) {
    if (!key.empty() && is_digit(key.back()) && is_digit(word.front())) key += '-';
    key += word;
  }
  return key.empty() ? std::string(team)
                     : key.append(team.substr(team.find_last_not_of("+-#*") + 1));
}

bool means_none(std::string_view cell) {
  static const std::vector<std::string_view> kWords = words_of(
      "none na null nogroup nogroups noteam notinagroup ungrouped unassigned defaultgroup "
      "notassigned tba tbd alone solo individual");
  return cell.find_first_not_of(" -–—.?/") == std::string_view::npos ||
         std::ranges::count(kWords, plain_name(cell)) > 0;
}

bool is_points_row(const CsvRow& row) {
  return std::ranges::count(row.cells, "Points Possible") > 0;
}

}  // namespace gamechip::grading
