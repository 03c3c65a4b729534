#include <gmock/gmock.h>

#include <fstream>

#include "hdl/tools/sandbox.hpp"
#include "support/process/tool.hpp"
#include "testing/environment.hpp"
#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

using testing::HasSubstr;
using testing::Not;

/// A computer with no tools but the stand-ins that a test puts on its PATH.
class BareComputer : public testing::Test {
 protected:
  void add_program(const std::string& name, const std::string& commands) const {
    std::filesystem::create_directories((folder.path() / name).parent_path());
    permissions(std::filesystem::path(folder.write(name, "#!/bin/sh\n" + commands + "\n")),
                std::filesystem::perms::owner_all);
  }

  static Json report_on(std::string_view name) {
    const Json report = test::run_gamechip({"doctor", "--json"}).lines().at(0);
    for (const Json& tool : report["tools"]) {
      if (tool["name"] == name) return tool;
    }
    return {};
  }

  test::ScratchFolder folder;
  test::ScopedVariable tools{"GAMECHIP_TOOLS", folder / "tools"};
  test::ScopedVariable path{"PATH", folder / "first" + ":" + folder / "second"};
};

TEST_F(BareComputer, AnotherVersionOfYosysIsNeverUsed) {
  add_program("first/yosys", "echo 'Yosys 0.23 (git sha1 7ce5011)'");
  add_program("first/yosys-abc", "");
  add_program("second/yosys", "echo 'Yosys 0.69+12 (git sha1 1234567)'");
  EXPECT_EQ(report_on("yosys")["found"], false);
  EXPECT_EQ(report_on("yosys-abc")["found"], false);

  const test::Outcome outcome = test::run_gamechip({"verify", "nim"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("first/yosys is version 0.23, not 0.69"));
  EXPECT_THAT(outcome.err, HasSubstr(" doctor --install"));
}

TEST_F(BareComputer, ThePinnedVersionOnThePathIsUsedWithItsOwnAbc) {
  add_program("first/yosys", "echo 'Yosys 0.23 (git sha1 7ce5011)'");
  add_program("first/yosys-abc", "");
  add_program("second/yosys", "echo 'Yosys 0.69+ (git sha1 9f09efc)'");
  add_program("second/yosys-abc", "");
  EXPECT_THAT(tool::kYosys.require().string(), testing::EndsWith("second/yosys"));
  EXPECT_THAT(tool::kAbc.require().string(), testing::EndsWith("second/yosys-abc"));
}

TEST_F(BareComputer, AnInstallationCountsOnlyOnceItHasItsLinks) {
  add_program("tools/yosys-0.69/env/bin/yosys", "exit 1");
  EXPECT_EQ(tool::kYosys.find(), std::nullopt);
  std::filesystem::create_directory_symlink("env/bin", folder / "tools/yosys-0.69/bin");
  EXPECT_THAT(tool::kYosys.require().string(), testing::EndsWith("env/bin/yosys"));
}

TEST_F(BareComputer, ABubblewrapThatAppArmorBlocksGetsItsRemedy) {
  add_program("first/bwrap", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1");
  const Json report = report_on("bwrap");
  EXPECT_EQ(report["found"], false);
  const std::string detail = report["detail"];
  EXPECT_THAT(detail, HasSubstr("setting up uid map"));

  // A kernel that says that the restriction is off clears AppArmor.
  std::ifstream file("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
  EXPECT_EQ(detail.find("sudo apparmor_parser") != std::string::npos, file.get() != '0');
}

TEST(Doctor, BlamesAppArmorOnlyWhereItCanBeTheCause) {
  const auto explain = hdl::explain_sandbox_failure;
  const char* typical = "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted";
  const char* other = "bwrap: Creating new namespace failed: Permission denied";
  EXPECT_THAT(explain(typical, true), HasSubstr("The cause is AppArmor"));
  EXPECT_THAT(explain(other, true), HasSubstr("The cause is AppArmor"));
  EXPECT_THAT(explain(typical, std::nullopt), HasSubstr("The likely cause is AppArmor"));
  EXPECT_THAT(explain(typical, false), Not(HasSubstr("AppArmor")));
  EXPECT_THAT(explain(other, std::nullopt), Not(HasSubstr("AppArmor")));
  EXPECT_THAT(explain("bwrap: Unknown option --cap-drop", true), Not(HasSubstr("AppArmor")));
}

TEST(Doctor, ListsEveryToolThatTheSourcesName) {
  std::vector<std::string> named;
  for (const auto& file : std::filesystem::recursive_directory_iterator(test::source_path("src"))) {
    if (!file.path().string().ends_with("pp")) continue;
    const std::string text = test::read_file(file);
    for (std::size_t at = 0; (at = text.find("constexpr Tool k", at)) != std::string::npos;) {
      at = text.find('"', at) + 1;
      named.push_back(text.substr(at, text.find('"', at) - at));
    }
  }

  const Json report = test::run_gamechip({"doctor", "--json"}).lines().at(0);
  std::vector<std::string> listed;
  for (const Json& tool : report["tools"]) listed.push_back(tool["name"]);
  EXPECT_THAT(listed, testing::Contains("yosys-abc"));
  EXPECT_THAT(listed, testing::UnorderedElementsAreArray(named));
}

}  // namespace
}  // namespace gamechip
