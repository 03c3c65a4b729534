#include <ostream>

#include "cli/commands.hpp"
#include "lab/starter/starter.hpp"
#include "machines/registry/registry.hpp"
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

}  // namespace

Command new_command() {
  const std::vector<std::string> languages{"verilog", "systemverilog", "vhdl"};
  return {"new",
          "Write a working player circuit to start from",
          {{.name = "GAME",
            .help = join_words(lab::starter_games(), "or"),
            .required = true,
            .choices = lab::starter_games()},
           {.name = "FILE",
            .help = "Where to; GAME_player.v by default, or - for standard output. A file that is "
                    "there is never replaced"},
           {.name = "--language",
            .value = "NAME",
            .help = join_words(languages, "or") + "; else by FILE's extension",
            .choices = languages}},
          {"new ppm", "new nim my_nim.sv", "new tictactoe --language vhdl"},
          write_new_player};
}

}  // namespace gamechip::cli
