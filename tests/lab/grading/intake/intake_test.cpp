#include "lab/grading/intake/intake.hpp"

#include <sys/stat.h>

#include <algorithm>

#include "lab/grading/intake/names.hpp"
#include "testing/archives.hpp"
#include "testing/errors.hpp"
#include "testing/files.hpp"

namespace gamechip::grading {
namespace {

using test::pack;
using test::Packed;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class IntakeTest : public testing::Test {
 protected:
  Intake from_zip(const std::vector<Packed>& files, const IntakeOptions& options = {}) const {
    return take_in(folder.write("class.zip", pack(files)), options);
  }

  void write(const std::string& name, std::string_view bytes = "x") const {
    create_directories((folder.path() / name).parent_path());
    folder.write(name, bytes);
  }

  /// "name#id late: file file" for each submission.
  static std::vector<std::string> outline(const Intake& intake) {
    std::vector<std::string> lines;
    for (const Submission& submission : intake.submissions) {
      const auto& [name, id] = submission.owner;
      lines.push_back(fmt::format("{}{}{}{}:", name, id.empty() ? "" : "#", id,
                                  submission.late ? " late" : ""));
      for (const SubmittedFile& file : submission.files) lines.back() += ' ' + to_text(file.route);
    }
    return lines;
  }

  /// The notes of student-a, who hands in this archive, once student-b is seen to be unharmed.
  std::vector<std::string> notes_on(const std::string& archive) const {
    const Intake intake = from_zip({{"a_1_10_lab.zip", archive}, {"b_2_20_p.v", "b's"}});
    EXPECT_EQ(intake.spool.read(intake.submissions.at(1).files.at(0).bytes), "b's");
    EXPECT_THAT(intake.submissions.at(1).notes, IsEmpty());
    return intake.submissions.at(0).notes;
  }

  test::ScratchFolder folder;
};

TEST_F(IntakeTest, ReadsCanvasNames) {
  const Intake intake = from_zip({{"studenta_101_9001_my_player_2_3_x.v", "old"},
                                  {"studenta_LATE_101_10002_my_player-1.v", "new"},
                                  {"student-b_c_102_9003_top.SV", ""},
                                  {"student-b_c_102_9004_report.pdf", ""},
                                  {"studentd_LATE_103_text.html", ""},
                                  {"_104_9005_p.v", ""},
                                  {"__MACOSX/._studenta_101_9001_p.v", ""},
                                  {".DS_Store", ""},
                                  {"notes.txt", ""}});
  EXPECT_THAT(outline(intake), ElementsAre("104#104: p.v", "student-b_c#102: top.SV",
                                           "studenta#101 late: my_player-1.v my_player_2_3_x.v",
                                           "studentd#103 late:"));
  EXPECT_EQ(intake.spool.read(intake.submissions[2].files[0].bytes), "new");
  EXPECT_THAT(intake.strays, ElementsAre("notes.txt"));
}

TEST_F(IntakeTest, ReadsCanvasAnonymousNames) {
  EXPECT_THAT(outline(from_zip({{"anon_Ab3xZ_5001_p.v", ""},
                                {"anon_Ab3xZ_5002_q.v", ""},
                                {"LATE_anon_12345_5003_1_p.v", ""},
                                {"anon_ab3xz_link.html", ""}})),
              ElementsAre("anon_12345#12345 late: 1_p.v", "anon_Ab3xZ#Ab3xZ: q.v p.v",
                          "anon_ab3xz#ab3xz:"));
}

TEST_F(IntakeTest, TellsANumberedGroupFromANumberedFile) {
  const std::vector<Packed> files{{"team_101_1001_5001_p.v", ""}, {"team_101_1001_5002_q.v", ""},
                                  {"team_2_1003_5003_p.v", ""},   {"team_3_LATE_1005_5004_p.v", ""},
                                  {"team_400_1007_5005_p.v", ""}, {"a_1009_5006_20240101_p.v", ""}};
  EXPECT_THAT(outline(from_zip(files)),
              ElementsAre("a#1009: 20240101_p.v", "team#400: 5005_p.v", "team_101#1001: q.v p.v",
                          "team_2#1003: p.v", "team_3#1005 late: p.v"));
  const RosterTest is_listed = [](std::string_view name) { return name.starts_with("team"); };
  EXPECT_THAT(outline(from_zip(files, {.hints = {.is_listed = is_listed}})),
              testing::Contains("team_400#1007: p.v"));
  EXPECT_THAT(
      outline(from_zip(
          {{"a_12_5001_p.v", ""}, {"a_12_5002_2_q.v", ""}, {"never_late_13_5003_p.v", ""}})),
      ElementsAre("a#12: 2_q.v p.v", "never_late#13: p.v"));
  // Members of a group who are graded one by one have the same file.
  EXPECT_THAT(outline(from_zip({{"a_1_10_p.v", ""}, {"b_2_10_p.v", ""}})),
              ElementsAre("a#1: p.v", "b#2: p.v"));
}

TEST(CanvasNames, AreUndoneForAResubmittedFile) {
  for (const char* added : {"-1", "-7", "-3f2b8c1e-9d4a-4e57-b6a1-0c7d5e2f9a13",
                            "-3f2b8c1e-9d4a-4e57-b6a1-012345678901"}) {
    for (const char* ending : {".vh", ".v.txt", ".tar.gz", ""})
      EXPECT_EQ(name_before_resubmission(fmt::format("my-p{}{}", added, ending)),
                fmt::format("my-p{}", ending));
  }
  for (const char* name : {"p.v", "my-p.v", "lab-1/p.v", "lab-1.zip/p", "-", ""})
    EXPECT_EQ(name_before_resubmission(name), name);
}

TEST_F(IntakeTest, ReadsClassroomRepositories) {
  const std::vector<Packed> one{{"lab-6-submissions/lab-6-a-b/p.v", ""},
                                {"lab-6-submissions/lab-6-a-b/q.v", ""}};
  EXPECT_THAT(outline(from_zip(one)), ElementsAre("a-b: p.v q.v"));
  write("lab-submissions/lab-a/p.v");
  EXPECT_EQ(take_in(folder / "lab-submissions").site, Site::kClassroom);

  const std::vector<Packed> moved{{"lab-sa/p.v", ""}, {"lab-sb/p.v", ""}};
  EXPECT_THAT(outline(from_zip(moved)), ElementsAre("lab-sa: p.v", "lab-sb: p.v"));
  for (const DownloadHints& hints :
       {DownloadHints{Site::kClassroom}, {.roster_site = Site::kClassroom}})
    EXPECT_THAT(outline(from_zip(moved, {.hints = hints})), ElementsAre("sa: p.v", "sb: p.v"));
  const DownloadHints teams{Site::kClassroom, Site::kNone,
                            [](std::string_view name) { return name == "team-2"; }};
  EXPECT_THAT(outline(from_zip({{"lab-team-1/p.v", ""}, {"lab-team-2/p.v", ""}}, {.hints = teams})),
              ElementsAre("team-1: p.v", "team-2: p.v"));
}

TEST_F(IntakeTest, AsksWhenOnlySomeNamesAreASites) {
  const std::vector<Packed> files{{"a_1_10_p.v", ""}, {"a_1_11_q.v", ""}, {"b.v", ""}};
  EXPECT_THAT([&] { from_zip(files); }, test::refuses(R"("a_1_10_p.v" is, and "b.v" is not.)"));
  EXPECT_THAT(outline(from_zip(files, {.hints = {Site::kCanvas}})),
              ElementsAre("a#1: q.v p.v", "b: b.v"));
  EXPECT_THAT(outline(from_zip(files, {.hints = {Site::kNone}})), testing::SizeIs(3));
  EXPECT_THAT([&] { from_zip({{"A_1_assignsubmission_file/p.v", ""}, {"b/p.v", ""}}); },
              test::refuses("--from moodle"));
}

TEST_F(IntakeTest, NumbersInAStudentsOwnFolderAreNoSites) {
  EXPECT_THAT(outline(from_zip({{"a/lab_6_2024_p.v", ""}, {"b/lab_6_2024_p.v", ""}})),
              ElementsAre("a: lab_6_2024_p.v", "b: lab_6_2024_p.v"));
  EXPECT_EQ(
      from_zip({{"a/mux_2_1_tb.v", ""}, {"a/dec_3_8_tb.v", ""}, {"a/p.v", ""}, {"b/p.v", ""}}).site,
      Site::kNone);
  EXPECT_EQ(from_zip({{"a_6_2024_p.v", ""}, {"b_6_2024_p.v", ""}}).site, Site::kNone);
}

TEST_F(IntakeTest, ReadsMoodleNames) {
  EXPECT_THAT(outline(from_zip({{"Red_17_assignsubmission_file/p.v", ""},
                                {"Default group_assignsubmission_file/p.v", ""}})),
              ElementsAre("Default group: p.v", "Red#17: p.v"));
  EXPECT_THAT(
      outline(from_zip({{"Student A_7_assignsubmission_file/src/p.vhd", ""},
                        {"Student A_7_assignsubmission_onlinetext/onlinetext.html", ""},
                        {"Student A_8_assignsubmission_file_/p.v", ""},
                        {"Student_B_9_assignsubmission_file_lab_1_2_p.v", ""}})),
      ElementsAre("Student A#7: src/p.vhd", "Student A#8: p.v", "Student_B#9: lab_1_2_p.v"));
}

TEST_F(IntakeTest, ReadsPlainFilesAndFolders) {
  for (const char* name : {"a.v", "a.hex", "b/lab_1_2_top.v", "db/p.v", "e.v.txt", "roster.csv",
                           "README.txt", "out/feedback/a.html", ".git/config"})
    write(name);
  write("c.tar.gz", pack({{"./c/p.v", ""}}, ".tar.gz"));
  write("d.7z", pack({{"p.v", "x"}}, ".7z"));
  create_directory(folder.path() / "f");
  const Intake intake = take_in(folder.path(), {.except = folder.path() / "out"});
  EXPECT_THAT(outline(intake),
              ElementsAre(testing::AnyOf("a: a.hex a.v", "a: a.v a.hex"), "b: lab_1_2_top.v",
                          "c: c.tar.gz/c/p.v", "d: d.7z/p.v", "db: p.v", "e: e.v.txt", "f:"));
  EXPECT_THAT(intake.strays, ElementsAre("README.txt", "roster.csv"));
}

TEST_F(IntakeTest, LooksInsideWrappingFolders) {
  EXPECT_THAT(outline(from_zip({{"x/y/a_1_2_p.v", ""}, {"__MACOSX/x/._y", ""}, {"about.txt", ""}})),
              ElementsAre("a#1: p.v"));
  EXPECT_THAT(outline(from_zip({{"x\\a\\p.v", ""}, {"x\\b.v", ""}})),
              ElementsAre("a: p.v", "b: b.v"));
  EXPECT_THAT(outline(from_zip({{"monday/a_1_2_p.v", ""},
                                {"monday/b_3_4_p.v", ""},
                                {"friday/c_5_6_p.v", ""},
                                {"friday/d_7_8_p.v", ""}})),
              ElementsAre("a#1: p.v", "b#3: p.v", "c#5: p.v", "d#7: p.v"));
  EXPECT_THAT(outline(from_zip({{"a/p.v", ""}})), ElementsAre("a: p.v"));
  EXPECT_THAT(outline(from_zip(
                  {{"A_1_assignsubmission_file/p.v", ""}, {"A_1_assignsubmission_file/q.v", ""}})),
              ElementsAre("A#1: p.v q.v"));
}

TEST_F(IntakeTest, AFolderWithADateInItsNameIsNoCanvasStudent) {
  EXPECT_THAT(
      outline(from_zip({{"lab_2024_03_15/a_1_2_p.v", ""}, {"lab_2024_03_15/b_3_4_p.v", ""}})),
      ElementsAre("a#1: p.v", "b#3: p.v"));
  EXPECT_THAT(outline(from_zip({{"lab_2024_03_15/a.v", ""}, {"lab_2024_03_15/b.v", ""}})),
              ElementsAre("a: a.v", "b: b.v"));
  EXPECT_THAT(outline(from_zip({{"lab_2024_11_15/a_1_2_p.v", ""}})), ElementsAre("a#1: p.v"));
  EXPECT_THAT(outline(from_zip({{"a_1_2_lab/p.v", ""}, {"a_1_2_lab/q.v", ""}, {"b_3_4_p.v", ""}})),
              ElementsAre("a#1: lab/p.v lab/q.v", "b#3: p.v"));
}

TEST_F(IntakeTest, PlainNamesWithNumbersAreNoCanvasStudent) {
  EXPECT_THAT(outline(from_zip({{"ece_241_2024_a.v", ""},
                                {"ece_241_2024_b/p.v", ""},
                                {"ece_241_2024_sheet.pdf", ""},
                                {"lab_2024_03_c.v", ""}})),
              ElementsAre("ece_241_2024_a: ece_241_2024_a.v", "ece_241_2024_b: p.v",
                          "lab_2024_03_c: lab_2024_03_c.v"));
  const Intake copied = from_zip({{"a_1_2_p.v", ""}, {"a_1_2_p (1).v", ""}, {"a_1_2_p/q.v", ""}});
  EXPECT_THAT(outline(copied), ElementsAre(testing::StartsWith("a#1:")));
}

TEST_F(IntakeTest, AsksAboutADownloadThatIsStillPacked) {
  const std::vector<Packed> files{
      {"monday.zip", pack({{"a_1_2_p.v", ""}, {"b_3_4_p.v", ""}})},
      {"c.zip", pack({{"mux_2_1_tb.v", ""}, {"dec_3_8_tb.v", ""}, {"p.v", ""}})}};
  EXPECT_THAT([&] { from_zip(files); }, test::refuses(R"("monday" are named for 2 students)"));
  EXPECT_THAT(from_zip(files, {.hints = {Site::kNone}}).submissions, testing::SizeIs(2));
}

TEST_F(IntakeTest, TakesAnyFileThatIsNamedForAStudent) {
  const Intake intake =
      from_zip({{"a.txt", ""}, {"b.v", ""}, {"notes.txt", ""}},
               {.hints = {.is_listed = [](std::string_view name) { return name == "a"; }}});
  EXPECT_THAT(outline(intake), ElementsAre("a: a.txt", "b: b.v"));
}

TEST_F(IntakeTest, TakesOneStudentsWork) {
  EXPECT_THAT(outline(from_zip({{"p.v", ""}, {"q.v", ""}}, {.single = true})),
              ElementsAre("class: p.v q.v"));
  write("mine/p.sv");
  EXPECT_THAT(outline(take_in(folder / "mine/", {.single = true})), ElementsAre("mine: p.sv"));
  EXPECT_THAT(outline(take_in(folder / "mine/p.sv")), ElementsAre("p: p.sv"));
}

TEST_F(IntakeTest, DecodesNames) {
  // Code page 437, and UTF-8 with the accent apart as macOS has it.
  EXPECT_THAT(outline(from_zip({{"\x90l\x8Ave a/p.v", ""}, {"E\u0301le\u0300ve b/p.v", ""}})),
              ElementsAre("Élève a: p.v", "Élève b: p.v"));

  std::string marked = pack({{"学生/p.v", ""}});
  constexpr char kNameIsUtf8 = 0x08;
  marked[marked.find("PK\3\4") + 7] |= kNameIsUtf8;
  marked[marked.find("PK\1\2") + 9] |= kNameIsUtf8;
  EXPECT_THAT(outline(take_in(folder.write("marked.zip", marked))), ElementsAre("学生: p.v"));
}

TEST_F(IntakeTest, PutsTheLatestFileFirst) {
  const std::string archive = pack({{"p.v", "", 1'500'000'000}});
  EXPECT_THAT(outline(from_zip({{"a_1_10_p.v", ""},
                                {"a_1_11_lab.zip", archive},
                                {"b/p.v", "", 1'600'000'000},
                                {"b/lab.zip", archive},
                                {"c/p.v", ""},
                                {"c/lab.zip", archive, 1'600'000'000},
                                {"d/p.v", "", 1'600'000'000},
                                {"d/old/p.v", ""},
                                {"d/lab.runs/synth_1/p.v", ""}},
                               {.hints = {Site::kCanvas}})),
              ElementsAre("a#1: lab.zip/p.v p.v", "b: lab.zip/p.v p.v", "c: p.v lab.zip/p.v",
                          "d: p.v old/p.v"));
}

TEST_F(IntakeTest, PassesOverLinksAndNamesThatLeadOut) {
  EXPECT_THAT(notes_on(pack({{"../p.v", ""}, {"/p.v", ""}, {"q.v", "../b/p.v", 1, true}})),
              ElementsAre("lab.zip/../p.v was not read: its name leads out of its folder",
                          "lab.zip/p.v was not read: its name leads out of its folder",
                          "lab.zip/q.v was not read: it is a link, or no ordinary file"));

  write("class/b/p.v");
  write("class/a/notes.pdf");
  create_symlink("../b/p.v", folder.path() / "class/a/p.v");
  ASSERT_EQ(mkfifo((folder / "class/a/q.v").c_str(), 0600), 0);
  EXPECT_THAT(outline(take_in(folder / "class")), ElementsAre("a:", "b: p.v"));
}

TEST_F(IntakeTest, ABadArchiveTouchesOnlyItsOwner) {
  EXPECT_THAT(notes_on("This is no archive."), ElementsAre(HasSubstr("is no zip, 7z or tar file")));
  EXPECT_THAT(notes_on(pack({{"p.v", "x"}}, ".zip", "zip:encryption=zipcrypt")),
              ElementsAre("lab.zip was not read: it needs a password"));
  EXPECT_THAT(notes_on(pack({{"p.v", std::string(kMostFileBytes + 1, ' ')}})),
              ElementsAre("lab.zip/p.v was not read: it is larger than the limit of 1 MiB"));
  EXPECT_THAT(notes_on(pack({{std::string(300, 'p') + ".v", ""}})),
              ElementsAre(HasSubstr("longer than the limit of 240 bytes")));
  EXPECT_THAT(notes_on(pack({{"a.zip", pack({{"b.zip", pack({{"c.zip", ""}})}})}})),
              ElementsAre("lab.zip/a.zip/b.zip/c.zip was not read: archives may be nested 3 deep"));
  EXPECT_THAT(notes_on(pack(std::vector(kMostKeptFiles + 1, Packed{"p.v"}))),
              ElementsAre(HasSubstr("a limit of 1000 files")));
  EXPECT_THAT(notes_on(pack(std::vector(kMostArchiveEntries + 1, Packed{"a.log"}), ".zip",
                            "zip:compression=store")),
              ElementsAre(HasSubstr("a limit of 50000 entries")));
}

TEST_F(IntakeTest, HugeInnerArchivesTouchOnlyTheirOwner) {
  const std::string huge =
      pack({{"a.zip", std::string(kMostArchiveBytes + 1, ' ')}}, ".zip", "zip:compression-level=1");
  const auto notes = notes_on(pack(std::vector(8, Packed{"inner.zip", huge})));
  EXPECT_THAT(notes, testing::Contains(HasSubstr("larger than the limit of 64 MiB")));
  EXPECT_THAT(notes, testing::Contains(HasSubstr("a limit of 256 MiB when unpacked")));
}

TEST_F(IntakeTest, RefusesAClassThatCannotBeRead) {
  EXPECT_THAT([&] { take_in(folder / "absent"); }, test::refuses("absent: No such file"));
  EXPECT_THAT([&] { take_in(folder.path()); }, test::refuses("holds no submissions"));

  // A damaged download must not pass for a student's fault.
  std::string zip = pack({{"a.v", "module a"}, {"b.v", ""}}, ".zip", "zip:compression=store");
  zip[zip.find("module")] = 'n';
  EXPECT_THAT([&] { take_in(folder.write("class.zip", zip)); },
              test::refuses("class.zip: it is damaged"));
}

TEST(Names, MakeSafeFileNames) {
  EXPECT_EQ(file_name_for("Élève, A. <b>"), "eleve-a-b");
  EXPECT_EQ(file_name_for("../.."), "student");
  EXPECT_EQ(file_name_for("学生 1"), "学生-1");
  EXPECT_EQ(file_name_for(std::string(99, 'a') + "学"), std::string(99, 'a'));
}

}  // namespace
}  // namespace gamechip::grading
