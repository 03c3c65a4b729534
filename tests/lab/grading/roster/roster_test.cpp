#include "lab/grading/sample_rosters.hpp"
#include "testing/errors.hpp"

namespace gamechip::grading {
namespace {

using testing::ElementsAre;

/// "name|id|team" for each.
std::vector<std::string> listed_in(std::string_view csv,
                                   const std::optional<std::string>& teams = {}) {
  std::vector<std::string> rows;
  for (const Student& student : roster_of(csv, teams).students)
    rows.push_back(fmt::format("{}|{}|{}", student.name, student.ids.empty() ? "" : student.ids[0],
                               student.team));
  return rows;
}

TEST(RosterFile, ReadsWhatSpreadsheetsSave) {
  const auto expected = ElementsAre("A, Élève|1|red", "B \"b\"|2|");
  EXPECT_THAT(listed_in("student,id,team\n\"A, Élève\",1,red\n\"B \"\"b\"\"\",2,\n"), expected);
  EXPECT_THAT(
      listed_in("sep=;\r\nStudents;;\r\n;;\r\nTeam ; ID;Full name\r\n"
                "red;1;A, Élève\r\n;;\r\nTeam ; ID;Full name\r\nNo group;2;\"B \"\"b\"\"\"\r\n"),
      expected);

  std::string utf16 = "\xFF\xFE";
  for (const char c :
       std::string_view("Name\tID\tTeam\r\nA, \xC9l\xE8ve\t1\tred\r\n\"B \"\"b\"\"\"\t2"))
    utf16 += {c, '\0'};
  EXPECT_THAT(listed_in(utf16), expected);
}

TEST(RosterFile, KnowsASitesExportOnlyByItsWholeHeader) {
  EXPECT_EQ(roster_of(kCanvasGradebook).kind, RosterKind::kCanvasGradebook);
  EXPECT_EQ(roster_of(kCanvasGroups).kind, RosterKind::kCanvasGroups);
  EXPECT_EQ(roster_of(kMoodleParticipants).kind, RosterKind::kMoodleParticipants);
  EXPECT_EQ(roster_of(kMoodleWorksheet).kind, RosterKind::kMoodleWorksheet);
  EXPECT_EQ(roster_of("Student,ID,Section\nPoints Possible\na,1,Mon\n").kind,
            RosterKind::kCanvasGradebook);
  EXPECT_EQ(roster_of("name,id,SIS login id,section\na,1,sa,Mon\n").kind, RosterKind::kPlain);
  EXPECT_EQ(roster_of("Student,ID,Section\na,1,Mon\n").kind, RosterKind::kPlain);
  EXPECT_EQ(roster_of("Identifier,Full name,Grade\n1,a,\n").kind, RosterKind::kPlain);
}

TEST(RosterFile, ReadsTheSitesExports) {
  EXPECT_THAT(listed_in(kCanvasGradebook), ElementsAre("A, Student|101|", "B, Student|102|",
                                                       "=C, Student|103|", "Student, Test|199|"));
  EXPECT_THAT(
      listed_in(
          "LastName,FirstName,ID,SIS Login ID,Section\nPoints Possible\nA,Student,1,sa,Mon\n"),
      ElementsAre("Student A|1|"));
  EXPECT_THAT(listed_in("Identifier,Status,Grade,Last modified (grade)\nParticipant 7,,,-\n"),
              ElementsAre("Participant 7|Participant 7|"));
  EXPECT_THAT(listed_in("identifier,github_username,github_id,name\nStudent A,sa,1,Nick\n"),
              ElementsAre("Student A|sa|"));
  EXPECT_THAT(listed_in("github_username,roster_identifier,student_repository_name\nsa,,lab-sa\n"),
              ElementsAre("sa|sa|"));
}

TEST(RosterFile, TakesTeamsOnlyFromAColumnThatMeansThem) {
  constexpr std::string_view kCsv = "name,Group,Team,Bench\na,Mon,red,1\nb,Mon,blue,1\n";
  EXPECT_THAT(listed_in(kCsv), ElementsAre("a||red", "b||blue"));
  EXPECT_THAT(listed_in(kCsv, "bench"), ElementsAre("a||1", "b||1"));
  EXPECT_THAT(listed_in(kCsv, "none"), ElementsAre("a||", "b||"));
  EXPECT_THAT(listed_in("name,Group\na,Mon\n"), ElementsAre("a||"));
  EXPECT_THAT(listed_in("name,team name,team no\na,red,1\nb,Red,1\nc,blue,2\n"),
              ElementsAre("a||red", "b||Red", "c||blue"));
  EXPECT_THAT(listed_in("student,Team No.\na,Unassigned\nb,TBD\nc,n/a\nd,-\ne,4\n"),
              ElementsAre("a||", "b||", "c||", "d||", "e||4"));
  EXPECT_THAT([&] { roster_of(kCsv, "Bnch"); }, test::refuses("line 1: --teams: "));
  EXPECT_THAT([] { roster_of("name,lab team,project team\na,1,1\nb,1,2\n"); },
              test::refuses("--teams COLUMN"));
}

TEST(RosterFile, ReadsATeamToARow) {
  for (const char* csv :
       {"Team,Member 1,Member 2\nred,a,b\nblue,c,\n", "team,members\nred,a; b\nblue,c\n",
        "team,members\nred,\"a, b\"\nblue,c\n", "team,members\nred,\"a\nb\"\nblue,c\n",
        "team,members\nred,a and b\nblue,c\n",
        "team,student 1,student 2,student 3\nred,a,b,N/A\nblue,c,-,N/A\n"}) {
    EXPECT_THAT(listed_in(csv), ElementsAre("a||red", "b||red", "c||blue")) << csv;
  }
  EXPECT_THAT(listed_in("team,members\nred,\"A, a; B, b\"\nblue,\"C, c\"\nred 2,\"D d, E e\"\n"),
              ElementsAre("A, a||red", "B, b||red", "C, c||blue", "D d||red 2", "E e||red 2"));
  EXPECT_THAT(listed_in("members,id\n\"A, a\",1\n"), ElementsAre("A, a|1|"));
  EXPECT_THAT(listed_in("members\na & b\nc\n"), ElementsAre("a||a", "b||a", "c||"));
  EXPECT_THAT(listed_in("members\na & b\n", "none"), ElementsAre("a||", "b||"));
}

TEST(RosterFile, PassesOverNotesThatHaveNoHeading) {
  EXPECT_THAT(listed_in("name,team,\nStudent A,red,late\n"), ElementsAre("Student A||red"));
}

TEST(RosterFile, RefusesWhatIsUnclear) {
  const auto reading = [](const char* csv) { return [csv] { roster_of(csv); }; };
  EXPECT_THAT(reading("student-1,red\nstudent-2,red\n"), test::refuses("no row of headings"));
  EXPECT_THAT(reading(""), test::refuses("no row of headings"));
  EXPECT_THAT(reading("student\n"), test::refuses("lists no students"));
  EXPECT_THAT(reading("student,team\na,red\nA, Student,red\n"),
              test::refuses("roster.csv, line 3: \"red\" has no heading"));
  EXPECT_THAT(reading("student,team,,\nA, Student,red,\n"),
              test::refuses("line 2: \"red\" has no heading"));
  EXPECT_THAT(reading("team,members,\nred,a,b\n"), test::refuses("line 2: \"b\" has no heading"));
  EXPECT_THAT(reading("team,name,member 2\nred,a,b\n"),
              test::refuses("line 2: \"a\" stands beside a list"));
  EXPECT_THAT(reading("student,team\na,red\na,blue\n"),
              test::refuses("line 3: \"a\" is listed in two teams"));
  EXPECT_THAT(reading("team,student,id,student,id\nred,a,1,b,2\n"),
              test::refuses("line 1: \"student\" heads two columns"));
}

TEST(TeamKey, IgnoresOnlyWhatCannotTellTwoTeamsApart) {
  EXPECT_EQ(team_key("Team 1"), team_key("team-1"));
  EXPECT_EQ(team_key("Team 1"), team_key("TEAM1"));
  EXPECT_NE(team_key("1-12"), team_key("11-2"));
  EXPECT_NE(team_key("C"), team_key("C++"));
}

}  // namespace
}  // namespace gamechip::grading
