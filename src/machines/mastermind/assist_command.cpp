// `assist mastermind`: help with a game that is being played elsewhere.

#include <numeric>
#include <ostream>

#include "games/mastermind/assistant.hpp"
#include "machines/mastermind/commands.hpp"
#include "support/formats/json.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip::mastermind {
namespace {

constexpr std::string_view kAssistHelp =
    "Type each hint as two numbers: right digits in the right place, then in a wrong place.\n"
    "  1 2            the hint for the suggested guess\n"
    "  GUESS 1 2      the hint for a guess of your own\n"
    "  fix N 1 2      correct hint N (or: fix N GUESS 1 2)\n"
    "  undo           forget the last hint\n"
    "  list           show the hints so far, and the codes that fit them\n"
    "  new, help, quit";

std::vector<std::size_t> from_one(std::vector<std::size_t> indices) {
  for (std::size_t& index : indices) ++index;
  return indices;
}

std::string clue_lines(const Assistant& assistant, std::span<const std::size_t> which) {
  std::string text;
  for (const std::size_t i : which) {
    const auto [guess, hint] = assistant.clues()[i];
    text += fmt::format("\n  {}. {}: {}", i + 1, assistant.rules().format(guess), describe(hint));
  }
  return text;
}

std::string number_words(const std::vector<std::size_t>& indices, std::string_view conjunction) {
  std::vector<std::string> words;
  for (const std::size_t number : from_one(indices)) words.push_back(std::to_string(number));
  return join_words(words, conjunction);
}

std::string contradiction_text(const Assistant& assistant) {
  const auto& [clues, suspects] = assistant.contradiction();
  if (clues.size() == 1) {
    return fmt::format("No code can give hint {}:{}", clues[0] + 1, clue_lines(assistant, clues));
  }
  return fmt::format("Hints {} contradict each other:{}\n{}", number_words(clues, "and"),
                     clue_lines(assistant, clues),
                     suspects.empty() ? "More than one hint is wrong."
                                      : fmt::format("If only one hint is wrong, it is {}.",
                                                    number_words(suspects, "or")));
}

std::string standing_text(const Assistant& assistant) {
  if (!assistant.advice()) return contradiction_text(assistant);
  const auto& [suggestion, method] = *assistant.advice();
  const std::string guess = assistant.rules().format(suggestion.guess);
  if (assistant.solved())
    return fmt::format("Solved: {}, on guess {}.", guess, assistant.clues().size());
  if (suggestion.possible == 1) return fmt::format("Only one code fits. Guess {}.", guess);

  std::string reason(method);
  if (suggestion.total) {
    reason += fmt::format(": {:.2f} more guesses on average",
                          *suggestion.total / static_cast<double>(suggestion.possible));
  }
  return fmt::format("{} codes fit. Guess {} ({}).", suggestion.possible, guess, reason);
}

Json standing_json(const Assistant& assistant) {
  Json json{{"hints", assistant.clues().size()}, {"solved", assistant.solved()}};
  if (const auto& advice = assistant.advice()) {
    json.update({{"possible", advice->suggestion.possible},
                 {"guess", assistant.rules().format(advice->suggestion.guess)},
                 {"strategy", advice->method}});
  } else {
    json.update({{"possible", 0},
                 {"contradiction", from_one(assistant.contradiction().clues)},
                 {"suspects", from_one(assistant.contradiction().suspects)}});
  }
  return json;
}

std::string listing(const Assistant& assistant) {
  constexpr std::size_t kMostListed = 60;
  constexpr std::size_t kCodesInALine = 10;
  std::vector<std::size_t> all(assistant.clues().size());
  std::iota(all.begin(), all.end(), 0);

  std::string text =
      fmt::format("Hints:{}\nCodes that fit:", all.empty() ? " none" : clue_lines(assistant, all));
  std::size_t listed = 0;
  for_each_possible(assistant.rules(), assistant.clues(), [&](Code code) {
    text += listed % kCodesInALine == 0 ? "\n  " : " ";
    text += listed < kMostListed ? assistant.rules().format(code) : "...";
    return listed++ < kMostListed;
  });
  return listed == 0 ? text + " none" : text;
}

class Dialog {
 public:
  Dialog(Assistant& assistant, const Console& console, bool json)
      : assistant_(assistant), console_(console), json_(json) {}

  void report() const {
    console_.print(json_ ? to_line(standing_json(assistant_)) : standing_text(assistant_));
    console_.out.flush();
  }

  /// Goes on after a line that it cannot use, and returns whether there was none.
  bool hold() {
    LineReader lines = LineReader::open("-", console_.in);
    bool understood = true;
    while (!assistant_.solved()) {
      if (console_.err_is_terminal) console_.err << "> " << std::flush;
      const auto line = lines.next();
      try {
        if (!line || !obey(to_lower(trim(*line)))) break;
      } catch (const Error& error) {
        understood = false;
        console_.tell(console_.err_is_terminal
                          ? error.what()
                          : fmt::format("{}: {}", place_in_file(lines.name(), lines.line_number()),
                                        error.what()));
      }
    }
    return understood;
  }

 private:
  /// Returns false to end the dialog.
  bool obey(std::string_view line) {
    if (line == "quit" || line == "exit" || line == "q") return false;
    if (line.empty() || line.starts_with('#')) return true;
    if (line == "help" || line == "?") {
      console_.tell(kAssistHelp);
    } else if (line == "list") {
      json_ ? console_.tell(listing(assistant_)) : console_.print(listing(assistant_));
    } else {
      change_clues(line);
      report();
    }
    return true;
  }

  void change_clues(std::string_view line) {
    if (line == "undo") return assistant_.undo();
    if (line == "new") return assistant_.set_clues({});
    if (!line.starts_with("fix ")) return assistant_.add(line);

    const std::string_view rest = trim(line.substr(4));
    const std::string_view number = rest.substr(0, rest.find_first_of(" \t:"));
    assistant_.correct(parse_unsigned(number).value_or(0), rest.substr(number.size()));
  }

  Assistant& assistant_;
  const Console& console_;
  bool json_;
};

ExitStatus run_assist(const Arguments& arguments, const Console& console) {
  const Rules rules = rules_from_options(arguments);
  std::optional<Strategy> strategy;
  if (arguments.has("--strategy")) strategy = Strategy::named(arguments.text("--strategy"));

  std::vector<Clue> clues;
  for (const std::string& text : arguments.texts("HINT")) {
    try {
      clues.push_back(parse_clue(rules, text, std::nullopt));
    } catch (const InputError& error) {
      throw InputError("hint {} ({}): {}", clues.size() + 1, quote(text), error.what());
    }
  }

  const bool interactive = clues.empty();
  Assistant assistant(rules, strategy, clues);
  Dialog dialog(assistant, console, arguments.json());
  if (interactive && console.err_is_terminal) {
    console.tell(fmt::format("Mastermind with {}; the digits are {} to {}.\n{}\n", rules.describe(),
                             rules.lowest_digit(), rules.highest_digit(), kAssistHelp));
  }
  dialog.report();
  if (interactive && !dialog.hold() && !console.err_is_terminal) return ExitStatus::kBadInput;
  return assistant.advice() ? ExitStatus::kSuccess : ExitStatus::kFailure;
}

}  // namespace

Command assist_command() {
  return {
      .name = "assist mastermind",
      .summary = "Suggest guesses for a game played elsewhere, and spot hints that cannot be right",
      .parameters = with_size_options(
          {{.name = "--strategy",
            .value = "S",
            .help = "As for solve; by default the best that is quick"},
           json_flag(),
           {.name = "HINT",
            .help = "A guess and its hint, as 1234:1,2. With none, they are asked for in turn",
            .repeated = true}}),
      .examples = {"assist mastermind --pegs 4 --colors 6", "assist mastermind 1234:1,1 1356:0,2"},
      .run = run_assist};
}

}  // namespace gamechip::mastermind
