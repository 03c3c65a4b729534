#include "cli/parser.hpp"

#include <CLI/CLI.hpp>

#include "machines/registry/registry.hpp"
#include "support/text/text.hpp"

namespace gamechip::cli {
namespace {

/// Lists each command of a family by its two words, in place of the family.
class FlatFormatter : public CLI::Formatter {
 public:
  FlatFormatter() { label("SUBCOMMAND", "COMMAND"); }

  std::string make_subcommand(const CLI::App* command) const override {
    const auto row = [&](const std::string& name, const CLI::App* app) {
      return fmt::format("{:<{}}{}\n", "  " + name, get_column_width(), app->get_description());
    };
    std::string rows;
    for (const CLI::App* member : command->get_subcommands({})) {
      rows += row(command->get_name() + ' ' + member->get_name(), member);
    }
    return rows.empty() ? row(command->get_name(), command) : rows;
  }
};

void declare_parameter(CLI::App& app, const Parameter& parameter) {
  const bool is_option = parameter.name.starts_with("--");
  if (is_option && parameter.value.empty()) {
    app.add_flag(parameter.name, parameter.help)->disable_flag_override();
    return;
  }
  CLI::Option* option = app.add_option(parameter.name, CLI::callback_t{}, help_text(parameter));
  option->option_text(is_option ? parameter.value : " ")->required(parameter.required);
  if (is_option) {
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  } else if (parameter.repeated) {
    option->expected(1, -1)->allow_extra_args();
  }
}

/// The parser's node for a command, below one for its family if it has two words.
CLI::App* declare_command(CLI::App& root, const Command& command) {
  const std::vector<std::string_view> words = split(command.name, ' ');
  CLI::App* parent = &root;
  if (words.size() > 1) {
    const std::string family(words.front());
    const auto known = root.get_subcommands([&](CLI::App* app) { return app->check_name(family); });
    parent = known.empty() ? root.add_subcommand(family)->footer("Examples:") : known.front();
    parent->footer(parent->get_footer() + "\n  gamechip " + command.examples.at(0));
  }

  CLI::App* app = parent->add_subcommand(std::string(words.back()), command.summary);
  for (const Parameter& parameter : command.parameters) declare_parameter(*app, parameter);
  std::string examples = "Examples:";
  for (const std::string& example : command.examples) examples += "\n  gamechip " + example;
  return app->footer(examples);
}

std::string usage_name(const CLI::App& app) {
  const CLI::App* parent = app.get_parent();
  return parent == nullptr ? app.get_name() : usage_name(*parent) + ' ' + app.get_name();
}

CLI::App& deepest_command(CLI::App& app) {
  const std::vector<CLI::App*> chosen = app.get_subcommands();
  return chosen.empty() ? app : deepest_command(*chosen.front());
}

/// The parser would take the word after `--out=` for its value.
void refuse_empty_values(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (word == "--") return;
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      throw InputError("{} needs a value after it", quote(word));
    }
  }
}

/// Refuses what the parser could not place, naming what may have been meant.
void refuse_leftovers(CLI::App& root, CLI::App& app) {
  const std::vector<std::string> leftovers = root.remaining(true);
  const auto word = std::ranges::find_if(leftovers, [](const auto& each) { return each != "--"; });
  std::vector<std::string> known;
  if (word != leftovers.end() && word->size() > 1 && word->starts_with('-')) {
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) known.push_back(option->get_name());
    }
    throw InputError("{}", unknown_name("option", word->substr(0, word->find('=')), known));
  }

  for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
  if (word != leftovers.end()) {
    if (&app == &root) {
      for (const Machine* machine : all_machines()) known.emplace_back(machine->name());
    }
    if (!known.empty()) throw InputError("{}", unknown_name("command", *word, known));
    throw InputError("{} is one argument too many; see {} --help", quote(*word), usage_name(app));
  }
  if (!known.empty()) throw InputError("{} needs {}", app.get_name(), join_words(known, "or"));
}

/// What the parser found wrong with a command's words, of which `last` is the last.
std::string explain_misuse(const CLI::ParseError& error, const Command& command,
                           const std::string& last) {
  const auto option = std::ranges::find(command.parameters, last, &Parameter::name);
  if (option != command.parameters.end() && !option->value.empty()) {
    return fmt::format("{0} needs a value, as in {0} {1}", option->name, option->value);
  }
  return fmt::format("{}; the usage is gamechip {}", printable(error.what()), synopsis(command));
}

Arguments collect_arguments(const CLI::App& app, const Command& command) {
  Arguments arguments;
  for (const Parameter& parameter : command.parameters) {
    const std::vector<std::string>& given = app.get_option(parameter.name)->results();
    for (const std::string& value : given) arguments.add(parameter.name, value);
    if (given.empty() && !parameter.fallback.empty()) {
      arguments.add(parameter.name, parameter.fallback);
    }
  }
  return arguments;
}

/// Whether the word is one of the options that stand before any command, or a slip for one.
bool means_own_option(const std::string& word) {
  const std::vector<std::string> own{"--help", "--version"};
  const bool is_long_flag = word.starts_with("--") && word.find('=') == std::string::npos;
  return word == "-h" || (is_long_flag && nearest_name(word, own));
}

}  // namespace

std::string help_text(const Parameter& parameter) {
  if (parameter.required && parameter.name.starts_with("--")) return parameter.help + " (required)";
  if (parameter.fallback.empty()) return parameter.help;
  return fmt::format("{} (default: {})", parameter.help, parameter.fallback);
}

std::string synopsis(const Command& command) {
  std::string text = command.name;
  for (const Parameter& parameter : command.parameters) {
    const bool is_option = parameter.name.starts_with("--");
    if (is_option && !parameter.required) continue;
    const std::string name = parameter.name + (is_option ? ' ' + parameter.value : "") +
                             (parameter.repeated ? "..." : "");
    text += parameter.required ? " " + name : " [" + name + "]";
  }
  return text;
}

std::vector<std::string> spell_out(std::vector<std::string> words) {
  const std::string first = words.empty() ? "" : words.front();
  const auto is_first = [&](const Machine* each) {
    return equal_ignoring_case(each->name(), first);
  };
  if (first == "help" || first == "version") {
    words.erase(words.begin());
    words.push_back("--" + first);
  } else if (!means_own_option(first) && (words.empty() || first.starts_with('-') ||
                                          std::ranges::any_of(all_machines(), is_first))) {
    words.insert(words.begin(), "play");
  }
  return words;
}

std::optional<Invocation> parse_command_line(std::span<const Command> commands,
                                             const std::vector<std::string>& words,
                                             const Console& console) {
  CLI::App root("Game machines as real circuits, on a virtual board.", "gamechip");
  root.set_version_flag("--version", "gamechip " GAMECHIP_VERSION);
  root.formatter(std::make_shared<FlatFormatter>());
  root.group("Commands")->allow_extras()->require_subcommand(0, 1);
  std::map<const CLI::App*, const Command*> declared;
  for (const Command& command : commands) declared[declare_command(root, command)] = &command;
  root.footer(
      "With no command, or a machine's name alone, it plays.\n"
      "gamechip COMMAND --help gives options and examples.\n\n"
      "Examples:\n  gamechip nim\n  gamechip new ppm\n  gamechip match checkers best classic");

  refuse_empty_values(words);
  try {
    root.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::Success& request) {
    root.exit(request, console.out, console.err);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    CLI::App& app = deepest_command(root);
    refuse_leftovers(root, app);
    throw InputError("{}", explain_misuse(error, *declared.at(&app), words.back()));
  }

  CLI::App& app = deepest_command(root);
  refuse_leftovers(root, app);
  const Command& command = *declared.at(&app);
  return Invocation{&command, collect_arguments(app, command)};
}

}  // namespace gamechip::cli
