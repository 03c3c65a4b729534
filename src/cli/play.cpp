#include <ostream>

#include "cli/commands.hpp"
#include "cli/design_choice.hpp"
#include "cli/machine_options.hpp"
#include "cli/serve.hpp"
#include "machines/registry/registry.hpp"
#include "panel/reload/circuit_builder.hpp"
#include "panel/reload/project_builder.hpp"
#include "panel/terminal/terminal_panel.hpp"
#include "support/environment.hpp"
#include "support/process/interrupt.hpp"

namespace gamechip::cli {
namespace {

void open_first_machine(panel::Workspace& workspace,
                        const std::map<std::string, std::string>& settings) {
  const Machine& first = *all_machines().front();
  try {
    workspace.open(first, settings);
  } catch (const InputError& error) {
    throw InputError("{}\nThat is for {}. For another machine, put its name after play.",
                     error.what(), first.name());
  }
}

/// Returns what the terminal shows first.
std::string open_machine(panel::Workspace& workspace, const Machine* named,
                         const Arguments& arguments, const Console& console) {
  auto settings = given_settings(arguments);
  if (arguments.has("--camera")) {
    settings["camera"] = "on";
    settings.try_emplace("time", "none");  // Setting up takes a while.
  }
  if (arguments.has("--terminal") && settings.contains("camera") && settings["camera"] != "off")
    throw InputError("the camera needs the page in a browser, so it cannot go with --terminal");
  named = panel::watch_blocks(workspace.circuits(), named, block_paths(arguments));
  if (const Machine* machine = panel::watch_circuits(workspace.circuits(), named, settings)) {
    workspace.open(*machine, settings);
  } else if (!settings.empty() || all_machines().size() == 1) {
    open_first_machine(workspace, settings);
  }
  std::string loaded;
  if (arguments.has("--load")) {
    LineReader file = LineReader::open(arguments.text("--load"), console.in);
    const auto number = arguments.has("--game") ? arguments.number("--game", 1, UINT32_MAX) : 1;
    loaded = workspace.load(panel::read_game(file, number), settings);
    console.tell(loaded);
  } else if (arguments.has("--game")) {
    throw InputError("--game picks a game of the file that --load names");
  }

  workspace.start_autosave(state_folder());
  if (const std::string problem = workspace.autosave_problem(); !problem.empty())
    console.tell(problem);
  return loaded;
}

std::string open_project(panel::Workspace& workspace, const Arguments& arguments,
                         const Console& console) {
  if (console.err_is_terminal) console.tell("Building the project...");
  workspace.open_project(std::make_unique<panel::ProjectBuilder>(arguments.text(kDesign),
                                                                 given_project_options(arguments)));
  tell_choices(workspace.project()->project(), console);
  return "Press ? for the keys, and for what was chosen.";
}

ExitStatus play(const Arguments& arguments, const Console& console) {
  panel::Workspace workspace(given_seed(arguments));
  const Machine* machine = chosen_machine(arguments);
  const std::string greeting = machine == nullptr && arguments.has(kDesign)
                                   ? open_project(workspace, arguments, console)
                                   : open_machine(workspace, machine, arguments, console);
  if (arguments.has("--terminal")) {
    const InterruptWatch interrupt;
    panel::run_in_terminal(workspace, greeting, InterruptWatch::requested);
  } else {
    serve_page(
        workspace,
        "The board is at that address. Ctrl-C switches it off. With no browser, add --terminal.",
        arguments, console);
  }
  workspace.finish_autosave();
  return ExitStatus::kSuccess;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "Open the virtual board",
      with_project_options(with_machine_options(with_page_options({
          {.name = kDesign,
           .help = "A machine, or your project's folder; without it, the panel asks"},
          {.name = "--terminal", .help = "Draw the board in this terminal, not in a browser"},
          {.name = "--camera", .help = "Play checkers with real pieces, which a webcam watches"},
          {"--load", "FILE", "Carry on from a saved game, or from a FEN"},
          {"--game", "N", "Which game of that file; the first by default"},
      }))),
      {"play", "play my_game/", "play nim --set stacks=3,5,7",
       "play checkers --player best,level=5", "play ppm --player examples/lab/step3_code.v",
       "play tictactoe --terminal", "play ppm --block ppm_adder.v"},
      play};
}

}  // namespace gamechip::cli
