// A user's project, as a page sees it.

#include <gmock/gmock.h>

#include <thread>

#include "panel/counter_project.hpp"
#include "panel/protocol/routes.hpp"
#include "support/formats/json.hpp"

namespace gamechip::panel {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class ProjectInPage : public testing::Test {
 protected:
  ProjectInPage() { workspace.open_project(folder.builder()); }

  Response post(const char* path, const char* body = "") {
    return respond(shared, {.method = "POST", .path = path, .body = body});
  }
  Response get(const char* path, std::map<std::string, std::string> query = {}) {
    return respond(shared, {.method = "GET", .path = path, .query = std::move(query)});
  }
  Json state() { return parse_json(get("/api/state").body); }
  std::string read(std::string_view name) const { return workspace.session()->board().read(name); }

  /// Saves the source, and waits until its build has that outcome.
  void save(const std::string& source, std::string_view outcome) {
    folder.write("top.v", source);
    for (int tries = 0; tries < 12'000 && state()["circuits"][0]["state"] != outcome; ++tries) {
      workspace.advance(0ms);
      std::this_thread::sleep_for(10ms);
    }
  }

  test::CounterProject folder;
  Workspace workspace;
  SharedWorkspace shared{workspace};
};

TEST_F(ProjectInPage, IsSteppedAndRecordedAndHasNoGameSlow) {
  const Json machine = state()["machine"];
  EXPECT_EQ(machine["is_project"], true);
  EXPECT_EQ(machine["board"]["title"], "Basys 3");
  for (const Response& refused :
       {post("/api/hint"), post("/api/step", R"({"by":"move"})"), get("/api/game"),
        post("/api/open", R"({"machine":"nim"})"), get("/api/trace.vcd")}) {
    EXPECT_EQ(refused.status, 409) << refused.body;
  }

  post("/api/bounce", R"({"ms":0})");
  post("/api/operate", R"({"control":"BTNU","on":true})");
  for (int step = 0; step < 3; ++step) post("/api/step", R"({"by":"clock"})");
  EXPECT_EQ(state()["signals"]["clocks"], 3);
  EXPECT_EQ(state()["guide"]["speed"], nullptr);

  const std::vector<sim::Probe> probes = workspace.session()->inspector().probes();
  const auto count = std::ranges::find(probes, "count", &sim::Probe::name) - probes.begin();
  const Json waves =
      parse_json(get("/api/waves", {{"probes", std::to_string(count)}, {"span", "1s"}}).body);
  EXPECT_EQ(waves["waves"][0]["changes"].size(), 4);
  EXPECT_EQ(waves["waves"][0]["changes"].back()[1], "03");
  EXPECT_THAT(get("/api/trace.vcd").body, HasSubstr("count [7:0]"));
}

TEST_F(ProjectInPage, ABrokenSaveKeepsTheOldDesignAndAGoodOneKeepsTheSwitchesSlow) {
  post("/api/operate", R"({"control":"SW0","on":true})");
  save(test::counter_source("sww"), "broken");
  const Json problem = state()["circuits"][0]["problems"][0];
  EXPECT_EQ(problem["line"], 4);
  EXPECT_THAT(problem["source"].get<std::string>(), HasSubstr("sww"));
  workspace.advance(60ms);
  EXPECT_EQ(read("LD0"), "on");
  EXPECT_EQ(workspace.generation(), 1);

  save(test::counter_source("!sw"), "ready");
  workspace.advance(60ms);
  EXPECT_EQ(read("SW0"), "on");
  EXPECT_EQ(read("LD0"), "off");
  EXPECT_EQ(state()["circuits"][0]["version"], 2);

  post("/api/power");
  EXPECT_EQ(state()["signals"]["clocks"], 0);
  EXPECT_EQ(read("SW0"), "on");
  EXPECT_EQ(workspace.generation(), 3);
}

}  // namespace
}  // namespace gamechip::panel
