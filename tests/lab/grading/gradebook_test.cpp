#include <gmock/gmock.h>

#include "lab/grading/sample_class.hpp"

namespace gamechip::grading {
namespace {

using testing::ElementsAre;

std::vector<double> points_of(const Work& work) {
  std::vector<double> points;
  for (const Mark& mark : marks_for(work, sample_rubric())) points.push_back(mark.earned);
  return points;
}

std::vector<std::string> lines_of(const Gradebook& book) {
  std::vector<std::string> lines;
  lines.reserve(book.grades.size());
  for (const Grade& grade : book.grades) {
    lines.push_back(fmt::format("{}|{}|{}|{}", grade.student, grade.file_name, grade.score(),
                                name_of(grade.work->status)));
  }
  return lines;
}

TEST(Marks, GivePartialCredit) {
  EXPECT_THAT(points_of(sample_work("a", 90)), ElementsAre(20, 20, 50, 10, 0));
  EXPECT_THAT(points_of(sample_work("a", 40)), ElementsAre(20, 20, 16.67, 10, 0));
  EXPECT_THAT(points_of(sample_work("a", 10, 25)), ElementsAre(20, 10, 0, 5, 0));
  EXPECT_THAT(points_of(sample_work("a", 0, 100)), ElementsAre(20, 0, 0, 0, 0));
  EXPECT_THAT(points_of({}), ElementsAre(0, 0, 0, 0, 0));

  Work work = sample_work("a", 90);
  work.late = true;
  work.measurement.size = hdl::Size{.luts = 260};
  work.measurement.problems = {{"width"}, {"width"}, {"sparse-tick"}, {"top"}};
  EXPECT_THAT(points_of(work), ElementsAre(14, 20, 50, 2, -21.5));
}

TEST(Gradebook, GivesATeamItsBestGradeAndListsEverybody) {
  const ClassRoster roster = roster_of("student,team\na,red\nb,red\nc,red\nd,\ne,blue\nf,blue\n");
  const Matching matching = match_work(
      roster, download_of(Site::kNone, {{"a"}, {"b"}, {"Blue"}, {"z"}}), {.allow_unmatched = true});
  const Gradebook book = make_gradebook(
      "ppm", sample_rubric(),
      {sample_work("a", 20), sample_work("b", 80), sample_work("Blue", 50), sample_work("z", 20)},
      &matching);
  EXPECT_THAT(lines_of(book), ElementsAre("a|a|100|ok", "b|b|100|ok", "c|c|100|ok", "d|d|0|missing",
                                          "e|e|75|ok", "f|f|75|ok", "z|z|50|ok"));
  EXPECT_THAT(book.grades[0].notes, ElementsAre("this is the best of 2 submissions, that of b"));
  EXPECT_THAT(book.unlisted, ElementsAre("z"));
  EXPECT_THAT(book.identical, testing::IsEmpty());
}

TEST(Gradebook, SaysWhereOnlyAnIdMatchedTheRoster) {
  const ClassRoster roster = roster_of("student,id\na,1\nb,2\n");
  std::vector<Work> works{sample_work("a", 20), sample_work("z", 80)};
  works[0].owner.id = "1";
  works[1].owner.id = "2";
  const Matching matching =
      match_work(roster, download_of(Site::kCanvas, {works[0].owner, works[1].owner}));
  const Gradebook book = make_gradebook("ppm", sample_rubric(), works, &matching);
  EXPECT_THAT(lines_of(book), ElementsAre("a|a|50|ok", "b|b|100|ok"));
  EXPECT_THAT(book.grades[0].notes, testing::IsEmpty());
  EXPECT_THAT(book.grades[1].notes,
              ElementsAre("the work of z was matched by the id 2, not by its name"));
}

TEST(Gradebook, TellsNamesakesApartAndFlagsOneNetlist) {
  std::vector<Work> works{sample_work("a", 20),
                          sample_work("a", 20),
                          sample_work("B", 20),
                          sample_work("b", 20),
                          {{"c"}},
                          {{"d"}}};
  works[0].owner.id = "1";
  works[1].owner.id = "2";
  const Gradebook book = make_gradebook("ppm", sample_rubric(), works, nullptr);
  EXPECT_THAT(lines_of(book), ElementsAre("a (1)|a-1|50|ok", "a (2)|a-2|50|ok", "B|b|50|ok",
                                          "b|b-2|50|ok", "c|c|0|missing", "d|d|0|missing"));
  EXPECT_THAT(book.identical, ElementsAre(ElementsAre(0, 1)));
}

}  // namespace
}  // namespace gamechip::grading
