#include "cli/commands.hpp"
#include "hdl/tools/sandbox.hpp"
#include "support/formats/json.hpp"
#include "support/process/pinned_tools.hpp"
#include "support/process/tool.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

struct ToolHealth {
  bool works = false;
  std::string path;
  std::string detail;  ///< Its version, or what is wrong.
};

ToolHealth examine(const Tool& tool) {
  const auto path = tool.find();
  if (!path) return {.detail = tool.remedy()};
  if (tool.program == tool::kBubblewrap.program) {
    if (const auto trouble = hdl::sandbox_trouble()) return {false, path->string(), *trouble};
  }
  try {
    return {true, path->string(), tool.version()};
  } catch (const MissingTool& error) {
    return {false, path->string(), error.what()};
  }
}

ExitStatus list_tools(const Arguments& arguments, const Console& console) {
  if (arguments.has("--install")) install_pinned_tools();
  Json tools = Json::array();
  for (const Tool& tool : tool::kAll) {
    const ToolHealth health = examine(tool);
    tools.push_back({{"name", tool.program},
                     {"found", health.works},
                     {"path", health.path},
                     {"detail", health.detail},
                     {"package", tool.package},
                     {"purpose", tool.purpose}});
    if (arguments.json()) continue;
    console.print(fmt::format("{:<8} {:<14} for {}", health.works ? "found" : "MISSING",
                              tool.program, tool.purpose));
    console.print(fmt::format("{:<23} {}", "",
                              printable(health.detail.empty() ? health.path : health.detail)));
  }
  if (arguments.json()) console.print_json({{"tools", tools}});
  return ExitStatus::kSuccess;
}

}  // namespace

Command doctor_command() {
  return {"doctor",
          "List the optional tools, found or missing, or install the pinned ones",
          {{"--install", "", "First set up the pinned Yosys in your data folder, without root"},
           json_flag()},
          {"doctor", "doctor --install"},
          list_tools};
}

}  // namespace gamechip::cli
