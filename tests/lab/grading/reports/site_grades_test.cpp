#include "lab/grading/reports/site_grades.hpp"

#include <algorithm>

#include "lab/grading/sample_class.hpp"
#include "testing/errors.hpp"

namespace gamechip::grading {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The file for one submission that earns 75 of 100, without its quotes.
std::string file_for(std::string_view csv, Site site, const Owner& owner,
                     const std::optional<std::string>& assignment = {},
                     const std::string& title = "Lab 6") {
  Rubric rubric = sample_rubric();
  rubric.title = title;
  const ClassRoster roster = roster_of(csv);
  const Matching matching = match_work(roster, download_of(site, {owner}));
  const Gradebook book = make_gradebook("ppm", rubric, {sample_work(owner.name, 50)}, &matching);
  const std::optional<SiteGrades> grades = SiteGrades::for_roster(roster, rubric, assignment);
  std::string file =
      grades ? fmt::format("{}\n{}", grades->file_name(), grades->csv(book)) : "none";
  std::erase(file, '"');
  return file;
}

std::string canvas_file(const std::optional<std::string>& assignment,
                        const std::string& title = "Lab 6") {
  return file_for(kCanvasGradebook, Site::kCanvas, {"astudent", "101"}, assignment, title);
}

TEST(SiteGrades, FillOneColumnOfCanvasGradebookInItsOwnPoints) {
  EXPECT_EQ(canvas_file({}),
            "canvas.csv\n"
            "Student,ID,SIS User ID,SIS Login ID,Section,Lab 6 (77)\n"
            "    Points Possible,,,,,10.00\n"
            "A, Student,101,102,sa,Mon,7.5\n"
            "B, Student,102,s2,sb,Mon,EX\n"
            "'=C, Student,103,s3,sc,Tue,4.00\n"
            "Student, Test,199,,0a1b,Mon,\n");
}

TEST(SiteGrades, NeverGuessAmongCanvasAssignments) {
  for (const char* name : {"76", "lab 5", "Lab 5 (76)"})
    EXPECT_THAT(
        canvas_file(name),
        HasSubstr("Lab 5 (76)\n    Points Possible,,,,,100.00\nA, Student,101,102,sa,Mon,75\n"));
  EXPECT_THAT(
      canvas_file({}, "Players"),
      HasSubstr("Section,Players\n    Points Possible,,,,,100\nA, Student,101,102,sa,Mon,75\n"));
  for (const char* name : {"Lab 7", "2024"})
    EXPECT_THAT([&] { canvas_file(name); }, test::refuses("--assignment: "));
}

TEST(SiteGrades, LeaveGradesThatAreNotThisRuns) {
  const auto only_column = [](std::string_view grade) {
    return file_for(
        fmt::format("Student,ID,SIS Login ID,Section,Midterm (70)\na,1,,,\nb,2,,,{}\n", grade),
        Site::kCanvas, {"a", "1"});
  };
  EXPECT_THAT(only_column(""), HasSubstr("Midterm (70)\na,1,,,75\nb,2,,,0\n"));
  EXPECT_THAT(only_column("9.00"), HasSubstr("Section,Lab 6\n"));
  EXPECT_THAT(file_for("Identifier,Status,Grade,Last modified (grade)\nParticipant "
                       "1,,,-\nParticipant 2,Submitted for grading,,-\n",
                       Site::kMoodle, {"Participant", "1"}),
              testing::EndsWith("Participant 1,,75,-\nParticipant 2,Submitted for grading,,-\n"));
}

TEST(SiteGrades, MakeAGradebookOfCanvasGroups) {
  EXPECT_THAT(file_for(kCanvasGroups, Site::kCanvas, {"team112", "101"}, "Lab 6 (77)"),
              StartsWith("canvas.csv\nStudent,ID,SIS User ID,SIS Login ID,Section,Lab 6 (77)\n"
                         "A, Student,101,s1,sa,Mon,75\nB, Student,102,s2,sb,Mon,75\nC, "
                         "Student,103,s3,sc,Tue,0\n"));
}

TEST(SiteGrades, FillMoodlesWorksheetAndKeepItsComments) {
  EXPECT_EQ(file_for(kMoodleWorksheet, Site::kMoodle, {"Red", "17"}),
            "moodle.csv\n"
            "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade),Feedback "
            "comments\n"
            "Participant 15,Student A,Submitted,Red,15,20,00,-,- one\n- two\n"
            "Participant 16,Student B,Submitted,Red,15,20,00,-,\n"
            "Participant 17,Student C,'=1+1,Default group,0,20,00,-,\n");
}

TEST(SiteGrades, ReadTheAssignmentsPointsOrSayThatTheyCannot) {
  const auto out_of = [](std::string_view points) {
    return file_for(
        fmt::format("Identifier;Maximum Grade;Grade;Last modified (grade)\nParticipant 1;{};;-\n",
                    points),
        Site::kMoodle, {"Participant", "1"});
  };
  EXPECT_THAT(out_of("1.000,00"), testing::EndsWith(",750,-\n"));
  EXPECT_THAT(out_of("8"), testing::EndsWith(",6,-\n"));
  for (const char* unclear : {"1,000", "1E+01"})
    EXPECT_THAT([&] { out_of(unclear); }, test::refuses("write that as in 1000.00"));
}

TEST(SiteGrades, AreNotWrittenForOtherRosters) {
  EXPECT_EQ(file_for(kMoodleParticipants, Site::kMoodle, {"Red", "17"}), "none");
  EXPECT_EQ(file_for("Identifier,Grade,Scale,Last modified (grade)\nParticipant 1,,Good,-\n",
                     Site::kMoodle, {"Participant", "1"}),
            "none");
  EXPECT_THAT([] { file_for("name\na\n", Site::kNone, {"a"}, "Lab 6"); },
              test::refuses("this is a plain list"));
}

}  // namespace
}  // namespace gamechip::grading
