#include "lab/grading/versions.hpp"

#include <gmock/gmock.h>

namespace gamechip::grading {
namespace {

using testing::ElementsAre;

class VersionsTest : public testing::Test {
 protected:
  /// The files come the latest first, and each is an upload of its own.
  std::vector<std::string> chosen_from(const std::vector<std::pair<Route, std::string>>& files) {
    Spool spool;
    Submission submission;
    for (const auto& [route, text] : files)
      submission.files.push_back({route, 100 - submission.files.size(), {}, spool.add(text)});
    std::vector<std::string> names;
    for (const hdl::SourceFile& file : latest_sources(submission, spool, notes))
      names.push_back(file.name);
    return names;
  }

  std::vector<std::string> notes;
  const std::string module_a = "module a; endmodule";
  const std::string module_b = "module b; endmodule";
};

TEST_F(VersionsTest, AResubmissionReplacesItsOriginal) {
  EXPECT_THAT(chosen_from({{{"p-1.v"}, module_b}, {{"p.v"}, module_a}}), ElementsAre("p-1.v"));
  EXPECT_THAT(notes, ElementsAre("p.v was left out for the later version in p-1.v"));
  EXPECT_THAT(chosen_from({{{"lab-2.zip", "q.v"}, module_b}, {{"lab.zip", "p.v"}, module_a}}),
              ElementsAre("lab-2.zip/q.v"));
}

TEST_F(VersionsTest, TheSameModuleInTwoFoldersMayBeTwoStudents) {
  chosen_from({{{"a", "p.v"}, module_a}, {{"b", "p.v"}, module_a}, {{"c.zip", "p.v"}, module_a}});
  EXPECT_THAT(notes, ElementsAre(testing::EndsWith("grade their section by itself"),
                                 testing::EndsWith("in a/p.v")));
}

TEST_F(VersionsTest, NumberedPartsAreNoResubmissions) {
  EXPECT_THAT(chosen_from({{{"part-2.v"}, module_b}, {{"part-1.v"}, module_a}}),
              ElementsAre("part-2.v", "part-1.v"));
}

TEST_F(VersionsTest, ALaterModuleReplacesAnEarlierOneOfAnyFile) {
  EXPECT_THAT(
      chosen_from({{{"lab.zip", "p.v"}, module_a}, {{"p.v"}, module_a}, {{"q.v"}, module_b}}),
      ElementsAre("lab.zip/p.v", "q.v"));
}

TEST_F(VersionsTest, ASourceThatWasSavedAsTextCounts) {
  EXPECT_THAT(chosen_from({{{"q.v-1.txt"}, module_a}, {{"p.v"}, module_a}}), ElementsAre("q.v"));
}

TEST_F(VersionsTest, ARenamedHeaderGetsItsNameBack) {
  EXPECT_THAT(chosen_from({{{"defs-1.vh"}, ""},
                           {{"rom-1.hex"}, ""},
                           {{"p.v"}, "`include \"defs.vh\"\n$readmemh(\"rom-1.hex\", m);"},
                           {{"defs.vh"}, ""}}),
              ElementsAre("defs.vh", "rom-1.hex", "p.v"));
}

TEST_F(VersionsTest, OnlyTheLatestOfTwoResubmissionsGetsTheNameBack) {
  EXPECT_THAT(
      chosen_from({{{"defs-2.vh"}, ""}, {{"defs-1.vh"}, ""}, {{"p.v"}, "`include \"defs.vh\""}}),
      ElementsAre("defs.vh", "defs-1.vh", "p.v"));
}

TEST_F(VersionsTest, ASourceIsKnownByItsContentIfNoneIsByName) {
  EXPECT_THAT(chosen_from({{{"p.txt"}, module_a}}), ElementsAre("p.txt.sv"));
  EXPECT_THAT(chosen_from({{{"p"}, "ENTITY p IS END;"}}), ElementsAre("p.vhd"));
  EXPECT_THAT(chosen_from({{{"readme.txt"}, "Sorry."}, {{"p.v"}, std::string(9, '\0')}}),
              testing::IsEmpty());
  EXPECT_THAT(notes, ElementsAre("p.v, line 1: this is binary data, not text in UTF-8"));
}

}  // namespace
}  // namespace gamechip::grading
