#include <algorithm>
#include <istream>

#include "cli/check_project.hpp"
#include "cli/commands.hpp"
#include "lab/starter/starter.hpp"
#include "lab/trial/checkup.hpp"
#include "machines/registry/registry.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/files.hpp"
#include "support/process/shell.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

/// With no name to go by, it is VHDL if it reads as VHDL.
hdl::SourceFile source_on_standard_input(const Console& console) {
  std::string bytes(hdl::kPlayerLimits.file_bytes + 1, '\0');
  console.in.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(console.in.gcount()));
  if (bytes.size() > hdl::kPlayerLimits.file_bytes) {
    throw InputError("standard input is over the limit of {}",
                     format_bytes(hdl::kPlayerLimits.file_bytes));
  }
  hdl::SourceFile file{"stdin.vhd", decode_text(bytes, "standard input")};
  if (hdl::units_in(file).empty()) file.name = "stdin.sv";
  return file;
}

hdl::Sources sources_to_check(const Arguments& arguments, const Console& console) {
  const std::vector<std::string> names = arguments.texts("FILE");
  std::vector<std::filesystem::path> paths(names.begin(), names.end());
  const bool takes_input = std::erase(paths, "-") > 0;
  hdl::Sources sources = paths.empty() ? hdl::Sources() : hdl::read_sources(paths);
  if (takes_input) sources.insert(sources.begin(), source_on_standard_input(console));
  return sources;
}

lab::Checkup check_saved_game(const hdl::Sources& sources, const lab::ImportOptions& import,
                              const Arguments& arguments, const Console& console) {
  LineReader lines = LineReader::open(arguments.text("--replay"), console.in);
  const std::optional<RecordEntry> entry = read_games(lines)->next();
  if (!entry) throw InputError("{} holds no game", lines.name());
  try {
    if (!entry->error.empty()) throw InputError("{}", entry->error);
    return lab::check_game(sources, import, entry->record);
  } catch (const InputError& error) {
    throw InputError("{}: {}", place_in_file(lines.name(), entry->line), error.what());
  }
}

std::string replay_command_line(const Arguments& arguments, const std::filesystem::path& record) {
  std::string command = shell_program() + " check";
  for (const std::string& file : arguments.texts("FILE")) command += ' ' + shell_path(file);
  for (const char* option : {"--game", "--top"}) {
    if (arguments.has(option))
      command += fmt::format(" {} {}", option, shell_word(arguments.text(option)));
  }
  if (arguments.has("--out")) command += " --out " + shell_path(arguments.text("--out"));
  return command + " --replay " + shell_path(record);
}

/// A folder that cannot be written costs only the files, since the report matters more.
lab::Evidence save_forfeit(const lab::Design& design, const lab::Replay& replay,
                           const Arguments& arguments, const Console& console) try {
  const std::filesystem::path folder = arguments.has("--out") ? arguments.text("--out") : "";
  if (!folder.empty()) make_folder(folder);
  const std::string stem = std::filesystem::path(design.place.file).stem();
  lab::Evidence evidence{folder / (stem + ".forfeit.jsonl"), folder / (stem + ".forfeit.vcd")};
  if (arguments.has("--replay")) {
    evidence.record = arguments.text("--replay");
  } else {
    write_atomically(evidence.record, to_line(record_to_json(replay.record)) + '\n');
  }
  replay.waveform.write(evidence.waveform, design.top);
  evidence.command = replay_command_line(arguments, evidence.record);
  return evidence;
} catch (const Error& error) {
  console.tell(fmt::format("gamechip: {}; choose another folder with --out", error.what()));
  return {};
}

ExitStatus check_circuit(const Arguments& arguments, const Console& console) {
  if (names_project(arguments)) return check_project(arguments, console);
  constexpr std::uint64_t kMostGames = 100'000;
  lab::ImportOptions import;
  if (arguments.has("--top")) import.top = arguments.text("--top");
  if (arguments.has("--game")) import.machine = &find_machine(arguments.text("--game"));
  lab::TrialOptions trial{arguments.seed(), arguments.number("--games", 1, kMostGames)};
  // The usual budget of clocks is for the usual number of games.
  trial.clocks *= 1 + trial.games / (lab::TrialOptions().games + 1);

  hdl::Sources sources;
  lab::Checkup checkup;
  try {
    sources = sources_to_check(arguments, console);
    checkup = arguments.has("--replay") ? check_saved_game(sources, import, arguments, console)
                                        : lab::check_design(sources, import, trial);
  } catch (const hdl::DesignError& error) {
    checkup.problems = error.problems();
  }

  lab::Evidence evidence;
  if (checkup.design && checkup.replay && checkup.replay->forfeited()) {
    evidence = save_forfeit(*checkup.design, *checkup.replay, arguments, console);
  }
  if (arguments.json()) {
    console.print_json(lab::checkup_json(checkup, evidence));
  } else {
    console.print(lab::checkup_text(checkup, sources, evidence));
    if (std::error_code absent;
        !checkup.design && !arguments.has("--game") &&
        std::filesystem::is_directory(arguments.texts("FILE").front(), absent)) {
      console.tell(
          "No file in this folder gives a port a pin, so it was checked as a player. If it is a "
          "project for a board, take the `#` from its pin file's lines, name that file with "
          "--pins, or `play` it to have its ports wired by name.");
    }
  }
  return checkup.ok() ? ExitStatus::kSuccess : ExitStatus::kFailure;
}

}  // namespace

Command check_command() {
  return {
      "check",
      "Say what is wrong with a project or a player circuit",
      {{.name = "FILE",
        .help = "A project's folder, zip or project file; or a player's files or folder",
        .required = true,
        .repeated = true},
       {.name = "--game",
        .value = "GAME",
        .help = "The game that it plays; else its ports tell",
        .choices = lab::starter_games()},
       {"--top", "NAME", "The top module, or the one that is the player; else its ports tell"},
       {"--pins", "FILE", "A project's pin file, if there is doubt"},
       {"--board", "BOARD", "A project's board, if there is doubt"},
       {"--save-wiring", "", "Write the wiring that is proposed for a project to gamechip.toml"},
       {"--games", "N", "How many games to try", std::to_string(lab::TrialOptions().games)},
       {"--out", "DIR", "Where a forfeit's game and waveform go; else the current folder"},
       {"--replay", "FILE", "Play only this game, which an earlier check saved"},
       seed_option(),
       json_flag()},
      {"check examples/breakout", "check examples/lab/step3_code.v",
       "check player.vhd parts.vhd --json"},
      check_circuit};
}

}  // namespace gamechip::cli
