#include "cli/design_choice.hpp"

#include <filesystem>
#include <initializer_list>

#include "machines/registry/registry.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

[[noreturn]] void refuse_unknown_design(const std::string& name) {
  std::vector<std::string> names;
  for (const Machine* machine : all_machines()) names.emplace_back(machine->name());
  std::error_code unreadable;
  if (std::filesystem::exists(name, unreadable)) {
    throw InputError(
        "{} is not a project. Name a folder, a zip, or an .xpr, .xise, .qpf or gamechip.toml file; "
        "a player's circuit goes after --player",
        quote(name));
  }
  if (name.find_first_of("./") != std::string::npos) {
    throw InputError("there is no file or folder {}", quote(name));
  }
  throw InputError("{}\nNo project folder has that name either.",
                   unknown_name("game", name, names));
}

}  // namespace

void refuse_options(const Arguments& arguments, std::initializer_list<const char*> options,
                    std::string_view only_for) {
  for (const char* option : options) {
    if (arguments.has(option)) throw InputError("{} is only for {}", option, only_for);
  }
}

const Machine* chosen_machine(const Arguments& arguments) {
  const std::string name = arguments.has(kDesign) ? arguments.text(kDesign) : "";
  for (const Machine* machine : all_machines()) {
    if (!equal_ignoring_case(machine->name(), name)) continue;
    refuse_options(arguments, {"--top", "--pins", "--board", "--baud"},
                   fmt::format("a project. For a folder of that name, write ./{}", name));
    return machine;
  }
  if (!arguments.has(kDesign)) {
    refuse_options(arguments, {"--top", "--pins", "--board", "--baud"},
                   "a project, and none is named");
    return nullptr;
  }

  // The build explains what a folder lacks, and --pins may name a pin file outside it.
  std::error_code unreadable;
  if (!std::filesystem::is_directory(name, unreadable) &&
      !(std::filesystem::exists(name, unreadable) && project::is_project(name))) {
    refuse_unknown_design(name);
  }
  refuse_options(arguments, {"--player", "--block", "--set", "--load", "--game", "--camera"},
                 "the built-in machines");
  return nullptr;
}

std::vector<Parameter> with_project_options(std::vector<Parameter> parameters) {
  parameters.insert(parameters.end(),
                    {{"--top", "NAME", "A project's top module, if that is in doubt"},
                     {"--pins", "FILE", "A project's pin file, if it has several"},
                     {"--board", "BOARD", "A project's board, if its pins fit several"},
                     {"--baud", "RATE", "The baud rate of a project's serial terminal"}});
  return parameters;
}

project::Options given_project_options(const Arguments& arguments) {
  const auto given = [&](const char* option) {
    return arguments.has(option) ? arguments.text(option) : "";
  };
  return {.top = given("--top"),
          .pins = given("--pins"),
          .board = given("--board"),
          .baud = given("--baud")};
}

void tell_choices(const project::Description& project, const Console& console) {
  for (const std::string& choice : project.choices) console.tell(printable(choice));
  for (const hdl::Problem& warning : project.warnings) console.tell(warning.describe());
}

}  // namespace gamechip::cli
