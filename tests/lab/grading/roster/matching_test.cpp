#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "lab/grading/sample_rosters.hpp"
#include "testing/errors.hpp"

namespace gamechip::grading {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// For each submission, the students who get its grade, as the letters a, b, c... of their rows.
std::vector<std::string> credit(const ClassRoster& roster, Site site,
                                const std::vector<Owner>& owners,
                                const MatchOptions& options = {}) {
  std::vector<std::string> credited;
  for (const Identity& identity :
       match_work(roster, download_of(site, owners), options).identities) {
    credited.emplace_back();
    for (const std::size_t i : identity.students) credited.back() += static_cast<char>('a' + i);
  }
  return credited;
}

auto crediting(std::string_view csv, Site site, const std::vector<Owner>& owners,
               const MatchOptions& options = {}) {
  return [=] { return credit(roster_of(csv), site, owners, options); };
}

TEST(Matching, FindsPlainNamesHoweverTheyAreSpelt) {
  const ClassRoster roster = roster_of(
      "name,id,email,team\n\"Élève, A\",007,ea@example.org,\nStudent B,2,,Team 1\nStudent "
      "C,3,,team1\n");
  for (const char* name : {"elevea", "A Élève", "EA", "e_a", "7"})
    EXPECT_THAT(credit(roster, Site::kNone, {{name}}), ElementsAre("a")) << name;
  for (const char* name : {"b_student", "team-1", "3"})
    EXPECT_THAT(credit(roster, Site::kNone, {{name}}), ElementsAre("bc")) << name;
}

TEST(Matching, AnIdThatDisagreesOutweighsAName) {
  constexpr std::string_view kCsv = "student,id\na,111\n";
  EXPECT_THAT(crediting(kCsv, Site::kCanvas, {{"a", "111"}, {"a", "999"}})(), ElementsAre("a", ""));
  EXPECT_THAT(crediting(kCsv, Site::kCanvas, {{"a", "999"}}),
              test::refuses("has this name, but the id 111"));
  EXPECT_THAT(crediting("student,id\na,1\nb,2\nc,3\n", Site::kCanvas,
                        {{"a", "2"}, {"c", "3"}, {"z", "1"}})(),
              ElementsAre("b", "c", "a"));
  // Student A's number in the university's records is Student B's in Canvas.
  EXPECT_THAT(crediting(kCanvasGradebook, Site::kCanvas, {{"bstudent", "102"}})(),
              ElementsAre("b"));
}

TEST(Matching, IgnoresNumbersThatAreNotTheSites) {
  constexpr std::string_view kCsv = "student,id\na,1\nb,2\nc,3\n";
  EXPECT_THAT(crediting(kCsv, Site::kCanvas, {{"a", "71"}, {"b", "3"}})(), ElementsAre("a", "b"));
  EXPECT_THAT(crediting(kCsv, Site::kMoodle, {{"a", "2"}})(), ElementsAre("a"));
  EXPECT_THAT(crediting("id,team\n15,Blue\n16,Red\n", Site::kMoodle, {{"Red", "15"}})(),
              ElementsAre("b"));
  EXPECT_THAT(crediting(kCsv, Site::kMoodle, {{"a", "2"}, {"b", "1"}, {"c", "3"}})(),
              ElementsAre("a", "b", "c"));
  EXPECT_THAT(crediting(kCsv, Site::kMoodle, {{"Red", "2"}}), test::refuses("matches nobody"));
}

TEST(Matching, DoesNotGuessAmongNamesakes) {
  EXPECT_THAT(crediting("student\nA B\nB A\n", Site::kNone, {{"A B"}}, {{"A B=B A"}})(),
              ElementsAre("b"));
  EXPECT_THAT(crediting("student\na\n", Site::kMoodle, {{"a", "1"}, {"a", "2"}}),
              test::refuses("with different ids"));
  EXPECT_THAT(crediting("student,login\na,x\na,y\n", Site::kNone, {{"a"}}),
              test::refuses("fits 2 students"));
  EXPECT_THAT(crediting("student,id\na,1\na,2\n", Site::kCanvas, {{"a", "2"}})(), ElementsAre("b"));
  EXPECT_THAT(crediting("student,team\na,\nb,a\n", Site::kNone, {{"a"}}),
              test::refuses("a student and another team"));
}

TEST(Matching, TakesCanvasGroupsFromTheDownload) {
  EXPECT_THAT(crediting(kCanvasGroups, Site::kCanvas,
                        {{"team112", "102"}, {"team112", "103"}, {"studentd", "104"}})(),
              ElementsAre("ab", "c", "d"));
  EXPECT_THAT(crediting(kCanvasGroups, Site::kCanvas, {{"team112", "104"}}),
              test::refuses("who is not in this team"));
  EXPECT_THAT(crediting(kCanvasGroups, Site::kCanvas, {{"astudent", "101"}}),
              test::refuses("--teams \"group_name\""));
  EXPECT_THAT(credit(roster_of(kCanvasGroups, "group_name"), Site::kCanvas, {{"astudent", "101"}}),
              ElementsAre("ab"));
}

TEST(Matching, StopsAtWorkThatMayBeAGroups) {
  const std::vector<Owner> group{{"red", "101"}};
  EXPECT_THAT(crediting(kCanvasGradebook, Site::kCanvas, group, {.allow_unmatched = true}),
              test::refuses("--teams none"));
  EXPECT_THAT(credit(roster_of(kCanvasGradebook, "none"), Site::kCanvas, group), ElementsAre("a"));
  EXPECT_THAT(credit(roster_of(kCanvasGradebook, "Section"), Site::kCanvas, group),
              ElementsAre("abd"));
  EXPECT_THAT(crediting("name,id,team\na,1,red\nb,2,\nc,3,\n", Site::kCanvas, {{"blue", "2"}}),
              test::refuses("--assign 'blue (2)=2'"));
  // Only the test student has no work.
  EXPECT_THAT(
      crediting(kCanvasGradebook, Site::kCanvas, {{"x", "101"}, {"y", "102"}, {"z", "103"}})(),
      ElementsAre("a", "b", "c"));
}

TEST(Matching, TakesMoodlesGroupsForTeamsOnlyIfTheDownloadNamesThem) {
  EXPECT_THAT(crediting(kMoodleParticipants, Site::kMoodle, {{"Student A", "15"}})(),
              ElementsAre("a"));
  EXPECT_THAT(crediting(kMoodleParticipants, Site::kMoodle, {{"Red", "17"}})(), ElementsAre("ab"));
  EXPECT_THAT(crediting(kMoodleWorksheet, Site::kMoodle, {{"Red", "17"}, {"Default group"}})(),
              ElementsAre("ab", "c"));
  EXPECT_THAT(crediting(kMoodleWorksheet, Site::kMoodle, {{"Blue", "17"}}),
              test::refuses("matches nobody"));
  EXPECT_THAT([] { credit(roster_of(kMoodleWorksheet, "none"), Site::kMoodle, {{"Red", "17"}}); },
              test::refuses("matches nobody"));
  EXPECT_THAT(crediting(kMoodleParticipants, Site::kNone, {{"Student A"}}),
              test::refuses("--teams none"));
  EXPECT_THAT(crediting(kMoodleParticipants, Site::kMoodle, {{"Red", "1"}, {"Monday", "2"}}),
              test::refuses("is in both"));
}

TEST(Matching, DoesNotTakeASectionsFolderForATeams) {
  EXPECT_THAT(crediting(kMoodleParticipants, Site::kNone, {{"Monday"}}),
              test::refuses("add --teams \"Groups\""));
  EXPECT_THAT(credit(roster_of("name,group\na,red\nb,red\n", "group"), Site::kNone, {{"red"}}),
              ElementsAre("ab"));
  constexpr std::string_view kCsv = "name,section,team\na,Mon,1\nb,Mon,1\nc,Tue,1\n";
  EXPECT_THAT(crediting(kCsv, Site::kNone, {{"a"}, {"c"}}), test::refuses("may be two teams"));
  EXPECT_THAT(credit(roster_of(kCsv, "team"), Site::kNone, {{"a"}, {"c"}}),
              ElementsAre("abc", "abc"));
}

TEST(Matching, KeepsGroupsWithOddNames) {
  constexpr std::string_view kMoodle =
      "First name,Last name,Email address,Groups,Team\n"
      "S,A,,\"A, B\",\n"
      "S,B,,\"A, B,, Monday\",\n"
      "S,C,,Red,7\n";
  EXPECT_THAT(crediting(kMoodle, Site::kMoodle, {{"A, B", "5"}, {"Red", "6"}})(),
              ElementsAre("ab", "c"));
  constexpr std::string_view kCanvas =
      "name,canvas_user_id,sections,group_name\na,1,,NULL\nb,2,,NULL\nc,3,,🚀\nd,4,,🚀\n";
  EXPECT_THAT(crediting(kCanvas, Site::kCanvas, {{"null", "1"}, {"3", "3"}})(),
              ElementsAre("ab", "cd"));
  EXPECT_THAT(crediting("name,team\na,🚀\nb,🚀\nc,🐙\n", Site::kNone, {{"a"}})(),
              ElementsAre("ab"));
}

TEST(Matching, ReadsMoodle3sCopiesOfAGroupsWork) {
  const std::vector<Owner> copies{
      {"Red-1-Student A", "15"}, {"Red-1-Student B", "16"}, {"Default group-Student C", "17"}};
  for (const std::string_view csv :
       {kMoodleWorksheet, kMoodleParticipants,
        std::string_view("name,id\nStudent A,16\nStudent B,17\nStudent C,18\n")})
    EXPECT_THAT(crediting(csv, Site::kMoodle, copies)(), ElementsAre("ab", "ab", "c")) << csv;
  EXPECT_THAT(crediting("name\nAnn A\nB\n", Site::kMoodle, {{"Jo-Ann A", "1"}, {"B", "2"}}),
              test::refuses("matches nobody"));
}

TEST(Matching, AsksWhoseTheDefaultGroupsWorkIs) {
  const std::string csv =
      std::string(kMoodleWorksheet) + "Participant 18,Student D,,Default group,,20,-,\n";
  EXPECT_THAT(crediting(csv, Site::kMoodle, {{"Default group"}}),
              test::refuses("any one of Student C; Student D"));
  EXPECT_THAT(crediting(csv, Site::kMoodle,
                        {{"Default group-Student C", "17"}, {"Default group-Student D", "18"}}),
              test::refuses("--assign"));
  EXPECT_THAT(crediting(csv, Site::kMoodle, {{"Default group"}}, {{"Default group=Student D"}})(),
              ElementsAre("d"));
}

TEST(Matching, ReadsAnonymousWork) {
  EXPECT_THAT(crediting(kMoodleWorksheet, Site::kMoodle, {{"Participant", "16"}})(),
              ElementsAre("b"));
  EXPECT_THAT(crediting(kMoodleWorksheet, Site::kMoodle,
                        {{"Red-Participant", "15"}, {"Red-Participant", "16"}})(),
              ElementsAre("ab", "ab"));
  EXPECT_THAT(crediting(kCanvasGradebook, Site::kCanvas, {{"anon_Ab3xZ", "Ab3xZ"}}),
              test::refuses("without --roster"));
}

TEST(Matching, FindsRepositoriesByUserNameOrTeam) {
  constexpr std::string_view kCsv =
      "identifier,github_username,github_id,name,group_name\n"
      "Student A,student-b,1,,\nStudent B,sb,2,,\nStudent C,,,,\nStudent D,sd,4,,Red Team\nStudent "
      "E,se,5,,Red Team\n";
  EXPECT_THAT(crediting(kCsv, Site::kClassroom, {{"Student-B"}, {"studentc"}, {"red-team"}})(),
              ElementsAre("a", "c", "de"));
  EXPECT_THAT(crediting(kCsv, Site::kClassroom, {{"student-a"}}), test::refuses("matches nobody"));
}

TEST(Matching, StopsAtUnmatchedWorkOnlyWhileStudentsAreMissing) {
  constexpr std::string_view kCsv = "student,team\na,\nb,red\nc,red\n";
  const std::vector<Owner> owners{{"a"}, {"z"}};
  EXPECT_THAT(crediting(kCsv, Site::kNone, owners), test::refuses("have none: b; c\n  z: "));
  EXPECT_THAT(crediting(kCsv, Site::kNone, owners, {.allow_unmatched = true})(),
              ElementsAre("a", ""));
  EXPECT_THAT(crediting(kCsv, Site::kNone, owners, {{"z=c"}})(), ElementsAre("a", "bc"));
  EXPECT_THAT(crediting(kCsv, Site::kNone, owners, {{"z = red", "z=a"}})(),
              ElementsAre("a", "abc"));
  EXPECT_THAT(crediting(kCsv, Site::kNone, {{"a"}, {"b"}, {"z"}})(), ElementsAre("a", "bc", ""));
  for (const char* wrong : {"z", "y=a", "z=x"})
    EXPECT_THAT(crediting(kCsv, Site::kNone, owners, {{wrong}}), test::refuses("--assign"))
        << wrong;

  Intake empty_folder = download_of(Site::kNone, owners);
  empty_folder.submissions[1].files.clear();
  EXPECT_THAT(describe_matching(match_work(roster_of(kCsv), empty_folder), empty_folder),
              testing::AllOf(HasSubstr("  a -> a (by name)\n  z -> nobody: "),
                             HasSubstr("nothing to grade -> c")));
  Intake only_a_report = download_of(Site::kNone, {{"a"}, {"b"}, {"z"}});
  only_a_report.submissions[0].files.clear();
  EXPECT_THAT([&] { match_work(roster_of(kCsv), only_a_report); }, test::refuses("have none: a\n"));
}

/// Few names and ids that overlap, so that most classes have namesakes and numbers that mislead.
TEST(Matching, NeverCreditsAnotherStudentOfARandomClass) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    std::vector<int> ids{11, 12, 13, 14, 15, 16, 17, 18};
    std::shuffle(ids.begin(), ids.end(), random);
    const Site site = random() % 2 == 0 ? Site::kCanvas : Site::kMoodle;
    std::string csv = site == Site::kCanvas ? "Student,ID,SIS Login ID,Section\n"
                                            : "Full name,Identifier,Grade,Last modified (grade)\n";
    std::vector<Owner> owners;
    std::vector<std::string> expected;
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const std::string name = fmt::format("student{}", random() % 4);
      const bool listed = i < 6;
      if (listed)
        csv += fmt::format("{},{}{},{},\n", name, site == Site::kMoodle ? "Participant " : "",
                           ids[i], ids[7 - i]);
      if (random() % 4 == 0) continue;
      owners.push_back({name, std::to_string(ids[i])});
      expected.emplace_back(listed ? 1 : 0, static_cast<char>('a' + i));
    }
    EXPECT_EQ(credit(roster_of(csv), site, owners, {.allow_unmatched = true}), expected) << seed;
  }
}

}  // namespace
}  // namespace gamechip::grading
