#include "lab/grading/reports/site_grades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "lab/grading/intake/names.hpp"
#include "support/text/escape.hpp"
#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

/// The index of the column, or one past the last.
std::size_t column_headed(const ClassRoster& roster, std::string_view heading) {
  const std::vector<std::string>& cells = roster.headings.cells;
  return std::ranges::find(cells, plain_name(heading), plain_name) - cells.begin();
}

/// What an assignment is out of, as a site or a spreadsheet writes it in any language: "10",
/// "1,000.00" or "12,5". Nothing if it is blank or 0.
std::optional<double> points_in(std::string_view cell) {
  const std::size_t mark = cell.find_last_of(".,");
  std::string digits = "0" + std::string(cell);
  std::erase_if(digits, [](char c) { return c == '.' || c == ','; });
  const std::optional<std::uint64_t> number = parse_unsigned(digits);
  const std::size_t decimals = mark < cell.size() ? cell.size() - mark - 1 : 0;
  if (!number || decimals == 3)
    throw InputError("the roster gives the assignment {} points; write that as in 1000.00",
                     quote(cell));
  if (number == 0) return std::nullopt;
  return static_cast<double>(*number) / std::pow(10.0, decimals);
}

/// Canvas heads an assignment's column "Title (id)".
struct Assignment {
  std::size_t column = 0;
  std::string heading;
  std::string title;
  std::string id;

  bool is_called(std::string_view name) const {
    return name == id || equal_ignoring_case(name, title) || equal_ignoring_case(name, heading);
  }
};

std::vector<Assignment> assignments_in(const ClassRoster& roster, const CsvRow& points) {
  std::vector<Assignment> assignments;
  for (std::size_t i = 0; i < roster.headings.cells.size(); ++i) {
    const std::string& heading = roster.headings.cells[i];
    const std::size_t open = heading.rfind(" (");
    // Totals are headed "Current Score (2024)" in a grading period of that name, and are "(read
    // only)".
    if (open == std::string::npos || !heading.ends_with(')') || points.cell(i).starts_with('('))
      continue;
    const std::string id = heading.substr(open + 2, heading.size() - open - 3);
    if (parse_unsigned(id)) assignments.push_back({i, heading, heading.substr(0, open), id});
  }
  return assignments;
}

/// The one that `--assignment` names, or the one with the rubric's title, or the only one. That may
/// be another assignment than the download's if the export is old, so it must have no grades yet.
std::optional<Assignment> choose_assignment(const ClassRoster& roster, const CsvRow& points,
                                            const Rubric& rubric,
                                            const std::optional<std::string>& name) {
  std::vector<Assignment> assignments = assignments_in(roster, points);
  std::vector<std::string> headings(assignments.size());
  std::ranges::transform(assignments, headings.begin(), &Assignment::heading);
  const auto has_grade = [&](const Student& student) {
    return roster.rows[student.row].cell(assignments[0].column).find_first_of("0123456789") !=
           std::string_view::npos;
  };
  if (name || assignments.size() != 1 || std::ranges::any_of(roster.students, has_grade))
    std::erase_if(assignments, [&](const Assignment& each) {
      return !each.is_called(name.value_or(rubric.title));
    });
  if (assignments.size() == 1) return assignments.front();
  if (!name || headings.empty()) return std::nullopt;
  if (assignments.empty())
    throw InputError("--assignment: {}", unknown_name("assignment", *name, headings));
  throw InputError("--assignment: several are called {}; give the id, such as {}", quote(*name),
                   assignments.front().id);
}

}  // namespace

std::optional<SiteGrades> SiteGrades::for_roster(const ClassRoster& roster, const Rubric& rubric,
                                                 const std::optional<std::string>& assignment) {
  SiteGrades grades(roster, rubric);
  if (roster.site == Site::kCanvas) {
    grades.lay_out_for_canvas(rubric, assignment);
  } else if (assignment) {
    throw InputError(
        "--assignment needs Canvas's gradebook or groups as the roster, and this is {}",
        roster.title);
  } else if (roster.kind == RosterKind::kMoodleWorksheet &&
             column_headed(roster, "Scale") == roster.headings.cells.size()) {
    grades.lay_out_for_moodle();
  } else {
    return std::nullopt;
  }
  grades.advice_ += fmt::format(" Its scores are out of {}.", format_points(grades.points_));
  return grades;
}

/// The importer wants the students' columns in this order. Other assignments are left out, so that
/// an old export cannot undo what has been graded since.
void SiteGrades::lay_out_for_canvas(const Rubric& rubric,
                                    const std::optional<std::string>& assignment) {
  using Source = std::pair<std::string_view, std::string_view>;  // In the gradebook; in the groups.
  constexpr std::array<Source, 9> kStudentColumns{{{"Student", "name"},
                                                   {"LastName", ""},
                                                   {"FirstName", ""},
                                                   {"ID", "canvas_user_id"},
                                                   {"SIS User ID", "user_id"},
                                                   {"SIS Login ID", "login_id"},
                                                   {"Integration ID", ""},
                                                   {"Root Account", ""},
                                                   {"Section", "sections"}}};
  const std::size_t none = roster_->headings.cells.size();
  std::vector<std::string> headings;
  for (const auto& [heading, in_groups] : kStudentColumns) {
    const std::string_view source =
        roster_->kind == RosterKind::kCanvasGroups ? in_groups : heading;
    if (source.empty() || column_headed(*roster_, source) == none) continue;
    columns_.push_back(column_headed(*roster_, source));
    headings.emplace_back(heading);
  }

  const auto found = std::ranges::find_if(roster_->rows, is_points_row);
  const CsvRow points = found == roster_->rows.end() ? CsvRow() : *found;
  const std::optional<Assignment> chosen = choose_assignment(*roster_, points, rubric, assignment);
  grade_column_ = columns_.size();
  columns_.push_back(chosen ? chosen->column : none);
  headings.push_back(chosen
                         ? chosen->heading
                         : assignment.value_or(rubric.title.empty() ? "gamechip" : rubric.title));
  if (chosen) points_ = points_in(points.cell(chosen->column)).value_or(points_);

  // The importer sets the assignment's points from this row, so it is left out where they are not
  // known.
  top_rows_ = {headings};
  std::vector<std::string> possible(headings.size());
  possible.front() = "    Points Possible";
  if (roster_->kind == RosterKind::kCanvasGradebook && (chosen || !assignment))
    possible.back() = chosen ? std::string(points.cell(chosen->column)) : format_points(points_);
  if (!possible.back().empty()) top_rows_.push_back(possible);

  file_name_ = kSiteGradeFiles[0];
  advice_ =
      fmt::format("Import it in Canvas's gradebook. It has the column {}.", quote(headings.back()));
  if (!chosen && !assignment)
    advice_ +=
        " Canvas will ask which assignment that is, unless --assignment names one of the export's.";
}

void SiteGrades::lay_out_for_moodle() {
  top_rows_ = {roster_->headings.cells};
  columns_.resize(roster_->headings.cells.size());
  std::iota(columns_.begin(), columns_.end(), 0);
  grade_column_ = column_headed(*roster_, "Grade");
  const CsvRow& first = roster_->rows[roster_->students.front().row];
  points_ = points_in(first.cell(column_headed(*roster_, "Maximum Grade"))).value_or(points_);
  file_name_ = kSiteGradeFiles[1];
  advice_ = R"(Give it to "Upload grading worksheet" in Moodle.)";
}

std::string SiteGrades::csv(const Gradebook& book) const {
  const double total = book.rubric.total_points();
  std::map<std::size_t, const Grade*> grades;
  for (const Grade& grade : book.grades) {
    if (grade.row) grades[*grade.row] = &grade;
  }

  // Moodle reads its comments back, so they must stay as the instructor wrote them.
  const std::size_t comments = column_headed(*roster_, "Feedback comments");
  const std::size_t status = column_headed(*roster_, "Status");
  std::string csv;
  for (const std::vector<std::string>& row : top_rows_) csv += csv_line(row) + '\n';
  for (const Student& student : roster_->students) {
    std::vector<std::string> cells;
    for (const std::size_t i : columns_) {
      const std::string_view cell = roster_->rows[student.row].cell(i);
      cells.push_back(i == comments || cell == "-" ? std::string(cell) : disarm_formula(cell));
    }
    // The download may be of a part of the class. Canvas has "EX" for a student who is excused.
    std::string& cell = cells[grade_column_];
    const Grade* grade = grades[student.row];
    const bool has_other_work =
        !cell.empty() ||
        roster_->rows[student.row].cell(status).starts_with("Submitted for grading");
    if (grade != nullptr && !equal_ignoring_case(cell, "EX") &&
        !(grade->work->status == Status::kMissing && has_other_work))
      cell = format_points(total > 0 ? grade->score() * points_ / total : 0);
    csv += csv_line(cells) + '\n';
  }
  return csv;
}

}  // namespace gamechip::grading
