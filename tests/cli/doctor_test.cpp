#include <gmock/gmock.h>

#include "testing/files.hpp"
#include "testing/program.hpp"

namespace gamechip {
namespace {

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
