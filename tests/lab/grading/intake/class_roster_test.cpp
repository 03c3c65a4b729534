#include "lab/grading/intake/class_roster.hpp"

#include "testing/errors.hpp"

namespace gamechip::grading {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<Member> members_of(std::string_view csv) {
  LineReader lines = LineReader::from_text(csv, "roster.csv");
  return read_members(lines);
}

/// "name|id|team" for each.
std::vector<std::string> listed_in(std::string_view csv) {
  std::vector<std::string> rows;
  for (const Member& member : members_of(csv)) {
    rows.push_back(
        fmt::format("{}|{}|{}", member.name, member.ids.empty() ? "" : member.ids[0], member.team));
  }
  return rows;
}

TEST(RosterFile, ReadsWhatSpreadsheetsSave) {
  const auto expected = ElementsAre("A, Élève|1|red", "B \"b\"|2|");
  EXPECT_THAT(listed_in("student,id,team\n\"A, Élève\",1,red\n\"B \"\"b\"\"\",2,\n"), expected);
  EXPECT_THAT(listed_in("\xEF\xBB\xBFsep=;\r\nStudents;;\r\n;;\r\nTeam ; ID;Full name\r\n"
                        "red;1;A, Élève\r\n;;\r\nNo group;2;B \"b\"\r\n"),
              expected);

  std::string utf16 = "\xFF\xFE";
  for (const char c : std::string_view("Name\tID\tGroup\r\nA, \xC9l\xE8ve\t1\tred\r\nB \"b\"\t2"))
    utf16 += {c, '\0'};
  EXPECT_THAT(listed_in(utf16), expected);
}

TEST(RosterFile, ReadsTheSitesExports) {
  EXPECT_THAT(listed_in("Student,ID,SIS Login ID,Section,Lab 6 (12)\n    Points Possible,,,,100\n"
                        "\"A, Student\",101,sa,\"two\nlines\",\n"),
              ElementsAre("A, Student|101|"));
  EXPECT_THAT(listed_in("First name,Last name,Email address,Groups\nStudent,A,a@example.org,red\n"),
              ElementsAre("Student A|a@example.org|red"));
}

TEST(RosterFile, ReadsATeamToARow) {
  const auto expected = ElementsAre("a||red", "b||red", "c||blue");
  EXPECT_THAT(listed_in("Team,Member 1,Member 2\nred,a,b\nblue,c,\n"), expected);
  EXPECT_THAT(listed_in("team,members\nred,a; b\nblue,c\n"), expected);
  EXPECT_THAT(listed_in("team,members\nred,\"a, b\"\nblue,c\n"), expected);
  EXPECT_THAT(listed_in("team,members\nred,\"a\nb\"\nblue,c\n"), expected);
  EXPECT_THAT(listed_in("team,members\nred,a and b\nblue,c\n"), expected);
  EXPECT_THAT(listed_in("team,members,,\nred,a,,b\nblue,c,,\n"), expected);
  EXPECT_THAT(listed_in("team,member 1,member 2,member 3\nred,a,b,N/A\nblue,c,-,N/A\n"), expected);
  EXPECT_THAT(listed_in("team,students,email\nred,a; b,a@example.org\nblue,c,\n"), expected);
  EXPECT_THAT([] { members_of("team,members,\nred,a,b\nblue,c & d,\n"); },
              test::refuses("line 2: \"b\" may be a student or a note"));
}

TEST(RosterFile, KeepsTheCommaOfANameInAColumnOfLists) {
  const auto expected = ElementsAre("A, a||red", "B, b||red", "C, c||blue");
  EXPECT_THAT(listed_in("team,members\nred,\"A, a; B, b\"\nblue,\"C, c\"\n"), expected);
  EXPECT_THAT(listed_in("team,members,\nred,\"A, a\",\"B, b\"\nblue,\"C, c\",\n"), expected);
  EXPECT_THAT(listed_in("team,members\nred,\"A, a and B, b\"\nblue,\"C, c\"\n"), expected);
  EXPECT_THAT(listed_in("students\n\"A, a\"\n\"B B, b b\"\n"), ElementsAre("A, a||", "B B, b b||"));
  EXPECT_THAT(listed_in("team,members\nred,a; b\nblue,\"C c, D d\"\n"),
              ElementsAre("a||red", "b||red", "C c||blue", "D d||blue"));
}

TEST(RosterFile, ReadsOneStudentToARowBesideAnId) {
  EXPECT_THAT(listed_in("Students,ID\n\"A,\nStudent\",1\n"), ElementsAre("A, Student|1|"));
  EXPECT_THAT(listed_in("Members,ID,Team\n\"A, a\",1,red\n\"B B, b b\",2,red\n"),
              ElementsAre("A, a|1|red", "B B, b b|2|red"));
}

TEST(RosterFile, TakesTwoColumnsOfTeamsOnlyIfTheyAgree) {
  EXPECT_THAT(listed_in("name,team name,team no\na,red,1\nb,Red,1\nc,blue,2\n"),
              ElementsAre("a||red", "b||Red", "c||blue"));
  EXPECT_THAT(listed_in("name,Groups,Team\na,,red\nb,,red\n"), ElementsAre("a||red", "b||red"));
  EXPECT_THAT(listed_in("name,Team,Group\na,1,3\nb,,1\n"), ElementsAre("a||1", "b||"));
  for (const char* csv :
       {"name,Group,Team\na,Tue,solo\nb,Tue,solo\n", "name,Group,Team\na,,Tue\nb,,Tue\nc,red,Mon\n",
        "name,Group,Team\na,Tue,red\nb,Tue,blue\n", "name,Group,Team\na,red,Tue\nb,blue,Tue\n"}) {
    EXPECT_THAT([&] { members_of(csv); },
                test::refuses("line 3: the columns \"Group\" and \"Team\" divide the class"));
  }
}

TEST(RosterFile, MakesNoTeamOfThoseWhoHaveNone) {
  EXPECT_THAT(
      listed_in("student,Team No.\na,Unassigned\nb,TBD\nc,n/a\nd,-\ne,4\nf,Default group\n"),
      ElementsAre("a||", "b||", "c||", "d||", "e||4", "f||"));
}

TEST(RosterFile, PassesOverATitleThatReadsLikeAHeading) {
  EXPECT_THAT(listed_in("Students\nName\na\n"), ElementsAre("a||"));
}

TEST(RosterFile, PassesOverNotesThatHaveNoHeading) {
  EXPECT_THAT(listed_in("name,team,\nStudent A,red,late\n"), ElementsAre("Student A||red"));
}

TEST(RosterFile, AddsALastNameThatTheNameLacks) {
  EXPECT_THAT(listed_in("Name,Last name\nLeena,Lee\nLeena,Poe\nDi Go,Go\n"),
              ElementsAre("Leena Lee||", "Leena Poe||", "Di Go||"));
}

TEST(RosterFile, RefusesWhatIsUnclear) {
  const auto reading = [](const char* csv) { return [csv] { members_of(csv); }; };
  EXPECT_THAT(reading("student-1,red\nstudent-2,red\n"), test::refuses("no row of headings"));
  EXPECT_THAT(reading(""), test::refuses("no row of headings"));
  EXPECT_THAT(reading("student\n"), test::refuses("lists no students"));
  EXPECT_THAT(reading("student,team\na,red\nA, Student,red\n"),
              test::refuses("roster.csv, line 3: there are more cells than headings"));
  EXPECT_THAT(reading("student,team,,\nA, Student,red,\n"),
              test::refuses("line 2: there are more"));
  for (const char* csv : {"team,name,member 2\nred,a,b\n", "name,id,team members\na,1,b\n"})
    EXPECT_THAT(reading(csv), test::refuses("line 2: \"a\" stands beside a list of members"));
  EXPECT_THAT(reading("student,team\na,red\na,blue\n"),
              test::refuses("line 3: \"a\" is listed in two teams"));
  EXPECT_THAT(reading("student,team\na,C\nb,C++\n"),
              test::refuses("line 3: the teams \"C\" and \"C++\" differ only in signs"));
  EXPECT_THAT(reading("team,student,id,student,id\nred,a,1,b,2\n"),
              test::refuses("line 1: \"student\" heads two columns"));
  EXPECT_THAT(reading("student\n\"a\nb\n"), test::refuses("line 2: a quote is never closed"));
}

TEST(ClassRoster, FindsOwnersHoweverTheyAreSpelt) {
  const ClassRoster roster(
      members_of("name,id,email,team\n"
                 "\"Élève, A\",007,ea@example.org,\n"
                 "Student B,2,,Team 1\n"
                 "Student C,3,,team 1\n"
                 "Student D,4,,\n"
                 "Student D,5,,\n"));
  for (const Owner& owner :
       std::vector<Owner>{{"elevea", "2"}, {"lvea"}, {"A Élève"}, {"other", "7"}, {"EA"}, {"7"}})
    EXPECT_THAT(roster.credited(owner), ElementsAre(0)) << owner.name;
  for (const Owner& owner :
       std::vector<Owner>{{"bstudent"}, {"team1", "4"}, {"Team 1-Student C", "9"}})
    EXPECT_THAT(roster.credited(owner), ElementsAre(1, 2)) << owner.name;
  EXPECT_THAT(roster.credited({"dstudent", "5"}), ElementsAre(4));
  EXPECT_THAT(roster.credited({"dstudent", "6"}), IsEmpty());
  EXPECT_THAT(roster.credited({"---"}), IsEmpty());
}

TEST(ClassRoster, KeepsTeamsWithTheSameDigitsApart) {
  const ClassRoster roster(members_of("name,team\na,1-12\nb,11-2\nc,1.12\n---\n"));
  EXPECT_EQ(roster.members().size(), 3);
  EXPECT_THAT(roster.credited({"a"}), ElementsAre(0, 2));
  EXPECT_THAT(roster.credited({"11_2"}), ElementsAre(1));
  EXPECT_THAT(roster.credited({"112"}), IsEmpty());
}

}  // namespace
}  // namespace gamechip::grading
