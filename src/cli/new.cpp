#include <ostream>

#include "cli/commands.hpp"
#include "lab/starter/starter.hpp"
#include "machines/registry/registry.hpp"
#include "project/starter/starter.hpp"
#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

ExitStatus write_new_player(const Arguments& arguments, const Console& console) {
  const std::string_view game = find_machine(arguments.text("GAME")).name();
  std::optional<std::string> language;
  if (arguments.has("--language")) language = arguments.text("--language");
  const std::filesystem::path place = arguments.has("FILE") ? arguments.text("FILE") : "";
  if (place == "-") {
    console.out << lab::find_starter(game, language, std::nullopt).text;
    return ExitStatus::kSuccess;
  }

  std::error_code absent;
  const bool is_folder = place.empty() || std::filesystem::is_directory(place, absent);
  const lab::Starter starter =
      lab::find_starter(game, language, is_folder ? std::nullopt : std::optional(place));
  const std::filesystem::path file = is_folder ? place / starter.file_name : place;
  lab::write_starter(starter, file);

  console.print(printable(file.string()));
  console.tell(
      fmt::format("That file is a working player, with each port explained. Edit it, and try:\n"
                  "  {2} check {0}\n"
                  "  {2} play {1} --player {0}",
                  shell_path(file), game, shell_program()));
  return ExitStatus::kSuccess;
}

ExitStatus write_new_project(const Arguments& arguments, const Console& console) {
  if (arguments.has("--language") && arguments.text("--language") != "verilog")
    throw InputError("a new project is in Verilog; you can add files in other languages to it");
  const boards::Board board = boards::find_board(
      arguments.has("--board") ? arguments.text("--board") : "basys3", console.in);
  const std::filesystem::path folder = arguments.has("FILE") ? arguments.text("FILE") : "my_game";
  if (folder == "-") throw InputError("a project is a folder, and cannot go to standard output");
  const project::Starter starter = project::make_starter(board);
  project::write_starter(starter, folder);

  console.print(printable(folder.string()));
  console.tell(fmt::format(
      "That folder is a working game for the {}: press {} when the light is on the right.\n"
      "Edit it while it runs:\n"
      "  {} play {}",
      board.title, starter.button, shell_program(), shell_path(folder)));
  return ExitStatus::kSuccess;
}

ExitStatus write_new(const Arguments& arguments, const Console& console) {
  if (arguments.text("GAME") == "project") return write_new_project(arguments, console);
  if (arguments.has("--board")) throw InputError("--board is for `new project`");
  return write_new_player(arguments, console);
}

}  // namespace

Command new_command() {
  const std::vector<std::string> languages{"verilog", "systemverilog", "vhdl"};
  std::vector<std::string> kinds = lab::starter_games();
  kinds.emplace_back("project");
  return {"new",
          "Write a working project or player circuit to start from",
          {{.name = "GAME",
            .help = join_words(lab::starter_games(), "or") + " for a player; or project",
            .required = true,
            .choices = kinds},
           {.name = "FILE",
            .help = "Where to; by default GAME_player.v, or the folder my_game. - is standard "
                    "output. A file that is there is never replaced"},
           {"--board", "BOARD", "A project's board; basys3 by default"},
           {.name = "--language",
            .value = "NAME",
            .help = join_words(languages, "or") + "; else by FILE's extension",
            .choices = languages}},
          {"new project --board de10-lite", "new ppm", "new nim my_nim.sv",
           "new tictactoe --language vhdl"},
          write_new};
}

}  // namespace gamechip::cli
