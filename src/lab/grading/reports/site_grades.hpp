// The grades as Canvas's and Moodle's importers take them: canvas-lms lib/gradebook_importer.rb,
// and Moodle's mod/assign/feedback/offline/importgradeslib.php.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/grading/gradebook.hpp"

namespace gamechip::grading {

inline constexpr std::array<std::string_view, 2> kSiteGradeFiles{"canvas.csv", "moodle.csv"};

/// The roster's own table, with one column to fill in.
class SiteGrades {
 public:
  /// Nothing if the roster is no file that a site imports. `assignment` names Canvas's column, by
  /// its title, its id or its whole heading. Throws InputError.
  static std::optional<SiteGrades> for_roster(const ClassRoster& roster, const Rubric& rubric,
                                              const std::optional<std::string>& assignment);

  std::string_view file_name() const { return file_name_; }
  /// A sentence for the instructor: where the grades go, and out of how many points.
  const std::string& advice() const { return advice_; }

  std::string csv(const Gradebook& book) const;

 private:
  SiteGrades(const ClassRoster& roster, const Rubric& rubric)
      : roster_(&roster), points_(rubric.total_points()) {}

  void lay_out_for_canvas(const Rubric& rubric, const std::optional<std::string>& assignment);
  void lay_out_for_moodle();

  const ClassRoster* roster_;
  std::string_view file_name_;
  std::string advice_;
  std::vector<std::vector<std::string>> top_rows_;
  std::vector<std::size_t> columns_;  // The roster's column for each that is written.
  std::size_t grade_column_ = 0;      // Among those that are written.
  double points_;                     // What the assignment is out of on the site.
};

}  // namespace gamechip::grading
