// `solve mastermind`: a strategy over all secrets.

#include <filesystem>

#include "games/mastermind/game.hpp"
#include "games/mastermind/strategy.hpp"
#include "games/mastermind/tree_file.hpp"
#include "machines/mastermind/circuit_player.hpp"
#include "machines/mastermind/commands.hpp"
#include "machines/mastermind/strategy_rom.hpp"
#include "support/console/progress.hpp"
#include "support/files/atomic_file.hpp"
#include "support/files/file_roles.hpp"
#include "support/formats/json.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind {
namespace {

std::optional<Code> opening_option(const Rules& rules, const Arguments& arguments) {
  if (!arguments.has("--opening")) return std::nullopt;
  try {
    return rules.parse(arguments.text("--opening"));
  } catch (const IllegalMove& error) {
    throw InputError("--opening: {}", error.what());
  }
}

const Strategy& strategy_option(const Arguments& arguments) {
  return arguments.has("--strategy") ? Strategy::named(arguments.text("--strategy")) : kOptimal;
}

TreeFile search_for_strategy(const Arguments& arguments, const Console& console) {
  const Rules rules = rules_from_options(arguments);
  const Strategy& strategy = strategy_option(arguments);
  if (arguments.has("--rom")) require_machine_game({.rules = rules});

  ProgressBar bar(console, fmt::format("Solving {}", rules.describe()));
  return {rules, std::string(strategy.name),
          solve(rules, strategy,
                {.threads = arguments.threads(),
                 .opening = opening_option(rules, arguments),
                 .on_progress = [&](double done) { bar.update(done); }})};
}

void check_claim(std::string_view name, std::optional<std::uint64_t> claim, std::uint64_t fact) {
  if (claim.value_or(fact) == fact) return;
  throw Failure("the file gives {} as its \"{}\", but playing every secret gives {}", *claim, name,
                fact);
}

TreeFile read_strategy(const Arguments& arguments, const Console& console) {
  for (const char* option : {"--pegs", "--colors", "--no-repeats", "--strategy", "--opening"}) {
    if (arguments.has(option))
      throw InputError("--check takes all it needs from its file, so {} cannot go with it", option);
  }
  LineReader lines = LineReader::open(arguments.text("--check"), console.in);
  TreeFile file = read_tree_file(lines);
  try {
    const Tally tally = replay_tree(file.rules, file.tree);
    check_claim("total", file.total, tally.total());
    check_claim("worst", file.worst, tally.worst());
  } catch (const Failure& failure) {
    throw Failure("{}: {}", lines.name(), failure.what());
  }
  return file;
}

/// Finds out before a long search, not after it, that a file cannot be written.
void probe_output(const std::string& path) {
  std::error_code ignored;
  if (path != "-" && !std::filesystem::is_fifo(path, ignored)) const AtomicFile draft(path);
}

void write_output(const std::string& path, std::string text, const Console& console) {
  if (path != "-") return write_atomically(path, text);
  text.pop_back();
  console.print(text);
}

std::string tree_text(const TreeFile& strategy) {
  std::string text;
  write_tree_file(strategy, [&](std::string_view line) { text.append(line).push_back('\n'); });
  return text;
}

double average_of(const Tally& tally) {
  return static_cast<double>(tally.total()) / static_cast<double>(tally.secrets());
}

Json tally_json(const TreeFile& strategy, const Tally& tally, bool proven) {
  Json json = rules_to_json(strategy.rules);
  json.update({{"strategy", strategy.strategy},
               {"opening", strategy.rules.format(strategy.tree.guess)},
               {"secrets", tally.secrets()},
               {"total", tally.total()},
               {"average", average_of(tally)},
               {"worst", tally.worst()},
               {"found_by", tally.found_by},
               {"proven", proven}});
  return json;
}

std::string tally_text(const TreeFile& strategy, const Tally& tally, bool proven) {
  std::string text = fmt::format(
      "Game      {}: {} secrets\n"
      "Strategy  {}, opening {}\n"
      "Total     {} guesses, {:.4f} on average{}\n"
      "Worst     {} guesses\n\n"
      "Guess  Secrets found",
      strategy.rules.describe(), tally.secrets(),
      strategy.strategy.empty() ? "unnamed" : printable(strategy.strategy),
      strategy.rules.format(strategy.tree.guess), tally.total(), average_of(tally),
      proven ? "; no strategy needs fewer" : "", tally.worst());
  for (std::size_t i = 0; i < tally.found_by.size(); ++i) {
    text += fmt::format("\n{:5}  {:13}", i + 1, tally.found_by[i]);
  }
  return text;
}

ExitStatus run_solve(const Arguments& arguments, const Console& console) {
  FileRoles(arguments).reads({"--check"}).writes({"--tree", "--rom"});
  bool exports_to_console = false;
  for (const char* option : {"--tree", "--rom"}) {
    if (!arguments.has(option)) continue;
    probe_output(arguments.text(option));
    exports_to_console = exports_to_console || arguments.text(option) == "-";
  }

  const bool checking = arguments.has("--check");
  TreeFile strategy =
      checking ? read_strategy(arguments, console) : search_for_strategy(arguments, console);
  const Tally tally = replay_tree(strategy.rules, strategy.tree);
  strategy.total = tally.total();
  strategy.worst = tally.worst();

  if (arguments.has("--tree")) write_output(arguments.text("--tree"), tree_text(strategy), console);
  if (arguments.has("--rom"))
    write_output(arguments.text("--rom"), strategy_rom(strategy), console);

  const bool proven =
      !checking && !arguments.has("--opening") && !strategy_option(arguments).criterion;
  const std::string summary = arguments.json() ? to_line(tally_json(strategy, tally, proven))
                                               : tally_text(strategy, tally, proven);
  (exports_to_console ? console.aside() : console).print(summary);
  return ExitStatus::kSuccess;
}

}  // namespace

Command solve_command() {
  std::vector<std::string> strategies;
  strategies.reserve(kStrategies.size());
  for (const Strategy& strategy : kStrategies) strategies.emplace_back(strategy.name);
  return {
      .name = "solve mastermind",
      .summary = "Play a strategy against every secret, or prove the least total of guesses",
      .parameters = with_size_options(
          {{.name = "--strategy",
            .value = "S",
            .help = fmt::format("{} (default: {})", join_words(strategies, "or"), kOptimal.name),
            .choices = strategies},
           {.name = "--opening", .value = "CODE", .help = "Make this the first guess"},
           {.name = "--tree", .value = "FILE", .help = "Export the strategy, as JSON Lines"},
           {.name = "--rom",
            .value = "FILE",
            .help = "Export it as the chip's table, in SystemVerilog"},
           {.name = "--check",
            .value = "FILE",
            .help = "Replay an exported strategy instead of searching"},
           threads_option(),
           json_flag()}),
      .examples = {"solve mastermind", "solve mastermind --pegs 4 --colors 6 --strategy knuth",
                   "solve mastermind --pegs 4 --colors 10 --no-repeats --tree bulls.jsonl",
                   "solve mastermind --check bulls.jsonl"},
      .run = run_solve};
}

}  // namespace gamechip::mastermind
