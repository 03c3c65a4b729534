#include "machines/mastermind/commands.hpp"

namespace gamechip::mastermind {

std::vector<Parameter> with_size_options(const std::vector<Parameter>& more) {
  std::vector<Parameter> parameters{
      {.name = "--pegs", .value = "P", .help = "Digits in a code, 2 to 8; 4 by default"},
      {.name = "--colors", .value = "C", .help = "Different digits, 2 to 10; 7 by default"},
      {.name = "--no-repeats",
       .help = "No digit twice in a code or a guess; always so if no size is given"}};
  parameters.insert(parameters.end(), more.begin(), more.end());
  return parameters;
}

Rules rules_from_options(const Arguments& arguments) {
  Rules rules;
  if (arguments.has("--pegs"))
    rules.pegs = static_cast<int>(arguments.number("--pegs", kMinPegs, kMaxPegs));
  if (arguments.has("--colors")) {
    rules.colors = static_cast<int>(arguments.number("--colors", kMinColors, kMaxColors));
  }
  rules.repeats =
      (arguments.has("--pegs") || arguments.has("--colors")) && !arguments.has("--no-repeats");
  rules.validate();
  return rules;
}

}  // namespace gamechip::mastermind
