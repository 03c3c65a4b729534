#include "machines/checkers/solve_command.hpp"

#include <new>

#include "games/checkers/endgame/solver/build.hpp"
#include "support/console/progress.hpp"
#include "support/files/files.hpp"
#include "support/formats/json.hpp"
#include "support/process/interrupt.hpp"
#include "support/text/text.hpp"

namespace gamechip::checkers {
namespace {

std::filesystem::path tables_folder(const Arguments& arguments) {
  if (arguments.has("--out")) return arguments.text("--out");
  if (const auto folder = endgame::default_folder()) return *folder;
  throw InputError("give --out: GAMECHIP_TABLES is none, or there is no home folder");
}

endgame::BuildResult build_with_progress(endgame::BuildOptions options, const Console& console) {
  const InterruptWatch interrupt;
  ProgressBar bar(console, "solve checkers");
  options.report = [&](const std::string& fault) { console.tell(fault + "; building it again"); };
  options.progress = [&](double done, endgame::Material material) {
    if (InterruptWatch::requested())
      throw Failure("interrupted; the same command goes on from here");
    bar.update(done, material.name());
  };
  try {
    return endgame::build_tables(options);
  } catch (const std::bad_alloc&) {
    throw Failure("there is not enough memory for the tables of {} pieces", options.pieces);
  }
}

void print_census(const endgame::BuildResult& result, const Console& console) {
  console.print("Pieces        Wins       Draws      Losses  Longest defence");
  for (std::size_t pieces = endgame::kFewestPieces; pieces < result.by_pieces.size(); ++pieces) {
    const endgame::Census& census = result.by_pieces[pieces];
    console.print(fmt::format("{:6}{:12}{:12}{:12}{:11} plies", pieces, census.wins, census.draws,
                              census.losses, census.longest_defence));
  }
}

ExitStatus run_solve(const Arguments& arguments, const Console& console) {
  const auto pieces =
      static_cast<int>(arguments.number("--pieces", endgame::kFewestPieces, endgame::kMostPieces));
  const std::filesystem::path folder = tables_folder(arguments);
  const endgame::BuildResult result =
      build_with_progress({folder, pieces, arguments.threads()}, console);

  if (arguments.json()) {
    const endgame::Census& census = result.by_pieces.back();
    console.print_json({{"wins", census.wins},
                        {"draws", census.draws},
                        {"losses", census.losses},
                        {"pieces", pieces},
                        {"longest_defence", census.longest_defence},
                        {"folder", folder.string()},
                        {"built", result.built},
                        {"kept", result.kept},
                        {"bytes", result.bytes}});
    return ExitStatus::kSuccess;
  }
  const std::string name = printable(folder.string());
  print_census(result, console);
  console.print(fmt::format("Built {} and kept {}: {} in {}", count_of(result.built, "table"),
                            result.kept, format_bytes(result.bytes), name));
  console.print(folder == endgame::default_folder()
                    ? "The player `best` will use them."
                    : fmt::format("To play with them, name the player best,tables={}", name));
  return ExitStatus::kSuccess;
}

}  // namespace

Command solve_command() {
  return {"solve checkers",
          "Build the endgame tables of checkers, or check and mend them",
          {{"--pieces", "N", "The most pieces on the board, from 2 to 6", "5"},
           {"--out", "DIR", "The folder of tables; without it, the one where `best` looks"},
           threads_option(),
           json_flag()},
          {"solve checkers --pieces 6", "solve checkers --pieces 4 --out tables"},
          run_solve};
}

}  // namespace gamechip::checkers
