#include "cli/machine_options.hpp"

#include "support/text/text.hpp"

namespace gamechip::cli {

std::vector<Parameter> with_machine_options(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {{"--player", "NAME", "The machine's player; `gamechip players` lists them"},
       {.name = "--set",
        .value = "NAME=VALUE",
        .help = "One of the machine's settings, which its page of the docs lists",
        .repeated = true},
       {"--seed", "N", "Seed for all that is random; without it the chip draws for itself"}});
  return parameters;
}

Parameter true_clock_flag() {
  return {.name = "--true-clock", .help = "Simulate every clock of the real board; far slower"};
}

std::map<std::string, std::string> given_settings(const Arguments& arguments) {
  std::map<std::string, std::string> settings;
  for (const std::string& setting : arguments.texts("--set")) {
    const auto given = name_and_value(setting);
    if (!given) throw InputError("--set takes NAME=VALUE, not {}", quote(setting));
    settings[given->first] = given->second;
  }
  if (arguments.has("--player")) settings["player"] = arguments.text("--player");
  return settings;
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
  return arguments.has("--seed") ? std::optional(arguments.seed()) : std::nullopt;
}

}  // namespace gamechip::cli
