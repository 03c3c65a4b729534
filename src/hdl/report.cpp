#include "hdl/report.hpp"

#include <algorithm>

#include "hdl/excerpt.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::hdl {

std::string describe_with_line(const Problem& problem, const Sources& sources) {
  std::string text = problem.describe();
  if (const std::string line = line_at(sources, problem.place); !line.empty()) {
    const std::size_t end_of_message = std::min(text.find('\n'), text.size());
    text.insert(end_of_message, fmt::format("\n{:5} | {}", problem.place.line, line));
  }
  return text;
}

std::string count_problems(std::span<const Problem> problems) {
  const auto errors = static_cast<std::size_t>(std::ranges::count_if(problems, &Problem::is_error));
  const std::size_t warnings = problems.size() - errors;
  return (errors == 0 ? "No errors" : count_of(errors, "error")) +
         (warnings == 0 ? "" : ", and " + count_of(warnings, "warning"));
}

void add_problems(Json& object, std::span<const Problem> problems) {
  object["problems"] = Json::array();
  object["warnings"] = Json::array();
  for (const Problem& problem : problems) {
    object[problem.is_error() ? "problems" : "warnings"].push_back({{"file", problem.place.file},
                                                                    {"line", problem.place.line},
                                                                    {"message", problem.message},
                                                                    {"fix", problem.fix},
                                                                    {"kind", problem.kind}});
  }
}

}  // namespace gamechip::hdl
