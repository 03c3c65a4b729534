#include <gmock/gmock.h>

#include <map>

#include "panel/counter_project.hpp"
#include "testing/program.hpp"

namespace gamechip::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST(CheckProject, SaysWhatWasChosen) {
  const test::CounterProject folder;
  const auto text = test::run_gamechip({"check", folder.path()});
  EXPECT_EQ(text.status, 0) << text.out << text.err;
  EXPECT_THAT(text.out, AllOf(HasSubstr("The top module is `top` in top.v"),
                              HasSubstr("The pins are in top.xdc."),
                              HasSubstr("The board is the Basys 3, by its pins.")));

  const Json report = test::run_gamechip({"check", folder.path(), "--json"}).lines().at(0);
  EXPECT_EQ(report["ok"], true);
  EXPECT_EQ(report["problems"], Json::array());
  EXPECT_EQ(report["warnings"], Json::array());
  EXPECT_EQ(report["top"], "top");
  EXPECT_EQ(report["board"], "basys3");
  EXPECT_THAT(
      report["devices"].get<std::vector<std::string>>(),
      AllOf(testing::IsSupersetOf({"SW0", "BTNU", "LD2"}), testing::Not(testing::Contains("SW1"))));
}

TEST(CheckProject, GivesTheLineOfAMistakeInThePins) {
  const test::CounterProject folder;
  folder.write("top.xdc", test::xdc("clk=W5 sw=V17 up=Z99 led[0]=U16 led[1]=V16"));
  const auto run = test::run_gamechip({"check", folder.path(), "--board", "basys3", "--json"});
  EXPECT_EQ(run.status, 1);
  const Json report = run.lines().at(0);
  EXPECT_EQ(report["ok"], false);
  std::map<std::string, int> lines;
  for (const Json& problem : report["problems"]) lines[problem["kind"]] = problem["line"];
  EXPECT_EQ(lines, (decltype(lines){{"no-such-pin", 3}, {"direction", 5}, {"no-pin", 1}}));
}

TEST(CheckProject, SavesAProposedWiringOnce) {
  const test::SampleProject folder{{"lamp.v", test::kLampSource}};
  EXPECT_EQ(test::run_gamechip({"check", folder.path(), "--save-wiring"}).status, 0);
  EXPECT_THAT(test::read_file(folder / "gamechip.toml"), HasSubstr("wires.lamps = \"led\""));
  EXPECT_EQ(test::run_gamechip({"check", folder / "gamechip.toml"}).status, 0);
  EXPECT_EQ(test::run_gamechip({"check", folder.path(), "--save-wiring"}).status, 2);
}

TEST(CheckProject, FindsNothingWrongWithANewProject) {
  const test::ScratchFolder folder;
  const std::string game = folder / "game";
  EXPECT_EQ(test::run_gamechip({"new", "project", game, "--board", "de10-lite"}).status, 0);
  EXPECT_EQ(test::run_gamechip({"new", "project", game}).status, 2);
  const Json report = test::run_gamechip({"check", game, "--json"}).lines().at(0);
  EXPECT_EQ(report["ok"], true);
  EXPECT_EQ(report["warnings"], Json::array());
  EXPECT_EQ(report["board"], "de10-lite");
}

}  // namespace
}  // namespace gamechip::cli
