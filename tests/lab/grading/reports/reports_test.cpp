#include "lab/grading/reports/reports.hpp"

#include <gmock/gmock.h>

#include "lab/grading/sample_class.hpp"
#include "testing/files.hpp"

namespace gamechip::grading {
namespace {

using testing::HasSubstr;
using testing::Not;

Gradebook sample_book() {
  std::vector<Work> works{sample_work("=1+1", 80),
                          sample_work("b, <i>", 50, 10),
                          sample_work("copier", 80),
                          {{"d\uFFFF"}}};
  works[1].late = true;
  works[1].measurement.forfeits = {{"`sel` is <0>", "at the start", R"({"moves":[]})"}};
  works[2].measurement.fingerprint = works[0].measurement.fingerprint;
  works[3].status = Status::kBuildFailed;
  works[3].measurement.problems = {{"syntax", {"<b>.v", 3}, "`<script>` is odd", "remove it"}};
  return make_gradebook("ppm", sample_rubric(), works, nullptr);
}

TEST(Reports, TheSpreadsheetKeepsNamesAsText) {
  EXPECT_EQ(grades_csv(sample_book()),
            "student,score,status,id,team,late,max_score,build,legal,vs random,size,late_penalty,"
            "games,forfeits,strength,luts,flip_flops,identical_to,feedback,notes\n"
            "'=1+1,100,ok,,,no,100,20,20,50,10,0,100,0,0.8000,100,8,copier,feedback/1-1.html,\n"
            "\"b, <i>\",51.75,forfeits,,,yes,100,20,16,25,8,-17.25,100,10,0.5000,100,8,,"
            "feedback/b-i.html,\n"
            "copier,100,ok,,,no,100,20,20,50,10,0,100,0,0.8000,100,8,'=1+1,feedback/copier.html,\n"
            "d\uFFFF,0,build_failed,,,no,100,0,0,0,0,0,,,,,,,feedback/d.html,"
            "<b>.v:3: error: `<script>` is odd\n");
}

TEST(Reports, TheSpreadsheetSaysWhereSeveralDesignsFit) {
  Work work = sample_work("a", 80);
  constexpr auto kWarning = hdl::Problem::Severity::kWarning;
  work.measurement.problems = {{"width", {"p.v", 1}, "too wide", "", kWarning},
                               {"top", {"p.v", 2}, "so does `q`", "leave it out", kWarning}};
  EXPECT_THAT(grades_csv(make_gradebook("ppm", sample_rubric(), {work}, nullptr)),
              testing::EndsWith(".html,p.v:2: warning: so does `q`\n"));
}

TEST(Reports, FeedbackIsTextAndNamesNobodyElse) {
  const Gradebook book = sample_book();
  EXPECT_THAT(feedback_page(book, book.grades[0]), Not(HasSubstr("copier")));
  EXPECT_THAT(feedback_page(book, book.grades[1]),
              AllOf(HasSubstr("<h1>b, &lt;i&gt;</h1>"), HasSubstr("It forfeited 10 of 100 games"),
                    HasSubstr("<code>sel</code> is &lt;0&gt;")));
  EXPECT_THAT(feedback_page(book, book.grades[3]),
              AllOf(HasSubstr("Error in &lt;b&gt;.v, line 3"), HasSubstr("remove it"),
                    Not(HasSubstr("<script"))));
}

TEST(Reports, TheLeaderboardRanksWithIntervals) {
  EXPECT_THAT(
      leaderboard_page(sample_book()),
      AllOf(HasSubstr(R"(copier</th><td data-heading="Rank">1</td><td data-heading="Score">80.0%)"
                      R"(</td><td data-heading="95% interval">67.6% to 89.4%</td>)"),
            HasSubstr(R"(b, &lt;i&gt;</th><td data-heading="Rank">3</td>)"),
            HasSubstr(R"(x1="67.6%" x2="89.4%")"), HasSubstr(R"(cx="80.0%")"),
            Not(HasSubstr("<i>"))));
}

TEST(Reports, TheLeaderboardsPlotCutsNoName) {
  const std::vector<std::string> names{
      "Ann of the Tuesday afternoon section",  "Bob of the Tuesday afternoon section",
      "The Tuesday afternoon section, team 1", "The Tuesday afternoon section, team 2",
      "第一组数字电路与逻辑设计实验课程",      "第二组数字电路与逻辑设计实验课程"};
  std::vector<Work> works;
  works.reserve(names.size());
  for (const std::string& name : names) works.push_back(sample_work(name, 50));
  const std::string page = leaderboard_page(make_gradebook("ppm", sample_rubric(), works, nullptr));
  for (const std::string& name : names)
    EXPECT_THAT(page, HasSubstr("<span>" + name + "</span><svg"));
}

TEST(Reports, JUnitFailsTheMarksThatFallShort) {
  EXPECT_THAT(junit_xml(sample_book()),
              AllOf(HasSubstr(R"(<testsuites name="Lab &lt;6&gt;" tests="20" failures="8")"),
                    HasSubstr(R"(name="Legal play"><failure message="16 of 20 points">)"),
                    Not(HasSubstr("\uFFFF")), Not(HasSubstr("<script"))));
}

TEST(Reports, GradescopesTestsAddUpToItsScore) {
  const Gradebook book = sample_book();
  const Json results = gradescope_json(book, book.grades[1]);
  double sum = 0;
  for (const Json& test : results.at("tests")) sum += test.at("score").get<double>();
  EXPECT_EQ(results.at("score"), 51.75);
  EXPECT_EQ(sum, 51.75);
  EXPECT_EQ(results.at("leaderboard").at(0).at("value"), 50);
}

TEST(Reports, ALaterRunRemovesOnlyItsOwnStalePages) {
  const test::ScratchFolder out;
  Gradebook book = sample_book();
  write_reports(book, out.path());
  EXPECT_TRUE(exists(out.path() / "gradescope/d/results.json"));
  out.write("feedback/index.html", "The user's own.");

  book.grades.pop_back();
  write_reports(book, out.path());
  EXPECT_FALSE(exists(out.path() / "feedback/d.html"));
  EXPECT_FALSE(exists(out.path() / "gradescope/d"));
  EXPECT_TRUE(exists(out.path() / "feedback/copier.html"));
  EXPECT_TRUE(exists(out.path() / "feedback/index.html"));
}

}  // namespace
}  // namespace gamechip::grading
