#include "cli/check_project.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/design_choice.hpp"
#include "hdl/report.hpp"
#include "project/project.hpp"
#include "project/save_wiring.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

/// The parts that the design uses. Of switches, buttons and LEDs it gives each one as well.
std::vector<std::string> devices_in_use(const sim::Wiring& wiring, bool with_elements) {
  std::vector<std::string> names;
  for (const sim::Part& part : wiring.parts) {
    if (!part.elements.empty() && std::ranges::all_of(part.elements, &sim::Element::unused))
      continue;
    names.push_back(part.name);
    for (const sim::Element& element : part.elements) {
      if (with_elements && !element.unused && element.name != part.name)
        names.push_back(element.name);
    }
  }
  return names;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

void print_checked_project(const project::Project& project, const hdl::Problems& problems,
                           const Console& console) {
  for (const std::string& choice : project.choices) console.print(choice);
  const std::vector<std::string> devices = devices_in_use(project.wiring, false);
  if (!devices.empty()) console.print(printable("It uses " + join_words(devices, "and") + '.'));
  if (!project.choices.empty()) console.print("");
  if (!project.proposal.empty()) console.print(project.proposal);
  for (const hdl::Problem& problem : problems)
    console.print(hdl::describe_with_line(problem, project.sources) + '\n');
  console.print(hdl::count_problems(problems) + '.');
}

}  // namespace

bool names_project(const Arguments& arguments) {
  if (arguments.has("--pins") || arguments.has("--board") || arguments.has("--save-wiring"))
    return true;
  const std::vector<std::string> files = arguments.texts("FILE");
  return !arguments.has("--game") && !arguments.has("--replay") && files.size() == 1 &&
         project::is_project(files.front());
}

ExitStatus check_project(const Arguments& arguments, const Console& console) {
  if (arguments.texts("FILE").size() > 1)
    throw InputError("a project is one folder, zip or project file");
  const auto [project, errors] =
      project::try_build(arguments.text("FILE"), given_project_options(arguments));
  if (arguments.has("--save-wiring") && (errors.empty() || !project.proposal.empty())) {
    project::save_wiring(project);
    console.tell(fmt::format("Wrote {}.", printable(project.config_file.native())));
  }

  hdl::Problems problems = errors;
  problems.insert(problems.end(), project.warnings.begin(), project.warnings.end());
  if (arguments.json()) {
    Json json{{"ok", errors.empty()}};
    hdl::add_problems(json, problems);
    json["top"] = text_or_null(project.top);
    json["board"] = text_or_null(project.board);
    json["devices"] = devices_in_use(project.wiring, true);
    json["choices"] = project.choices;
    json["proposal"] = text_or_null(project.proposal);
    console.print_json(json);
  } else {
    print_checked_project(project, problems, console);
  }
  return errors.empty() ? ExitStatus::kSuccess : ExitStatus::kFailure;
}

}  // namespace gamechip::cli
