#include <charconv>

#include "arena/reports/standings.hpp"
#include "cli/commands.hpp"
#include "cli/contest.hpp"

namespace gamechip::cli {
namespace {

double parse_decimal(std::string_view option, std::string_view text, double least, double most) {
  const std::string_view digits = text.substr(text.starts_with('+') ? 1 : 0);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error == std::errc{} && end == digits.data() + digits.size() && value >= least &&
      value <= most)
    return value;
  throw InputError("{} takes a number from {} to {}, not {}", option, least, most, quote(text));
}

std::optional<Sprt> chosen_sprt(const Arguments& arguments) {
  if (!arguments.has("--sprt")) {
    if (arguments.has("--alpha") || arguments.has("--beta"))
      throw InputError("--alpha and --beta need --sprt");
    return std::nullopt;
  }
  constexpr double kMostElo = 2000;
  const std::vector<std::string_view> bounds = split(arguments.text("--sprt"), ',');
  if (bounds.size() != 2)
    throw InputError("--sprt takes two Elo differences, such as 0,5, not {}",
                     quote(arguments.text("--sprt")));
  Sprt sprt{parse_decimal("--sprt", bounds[0], -kMostElo, kMostElo),
            parse_decimal("--sprt", bounds[1], -kMostElo, kMostElo)};
  if (sprt.elo0 >= sprt.elo1) throw InputError("the first Elo of --sprt must be below the second");
  if (arguments.has("--alpha"))
    sprt.alpha = parse_decimal("--alpha", arguments.text("--alpha"), 1e-9, 0.4);
  if (arguments.has("--beta"))
    sprt.beta = parse_decimal("--beta", arguments.text("--beta"), 1e-9, 0.4);
  return sprt;
}

ExitStatus play_match(const Arguments& arguments, const Console& console) {
  const std::optional<Sprt> sprt = chosen_sprt(arguments);
  Plan plan = plan_contest(arguments, console, {arguments.text("A"), arguments.text("B")},
                           sprt ? 1'000'000 : 100);
  plan.sprt = sprt;
  return run_contest(plan, arguments, console, {match_text, match_json});
}

}  // namespace

Command match_command() {
  return {
      "match",
      "Measure one player against another",
      with_contest_options(
          {{.name = "A", .help = "The player whose results are given", .required = true},
           {.name = "B", .help = "Its opponent", .required = true},
           {"--games", "N", "Games in all; 100 by default, or with --sprt a limit of 1000000"},
           {"--sprt", "ELO0,ELO1", "Stop once it is clear which of these A's lead is nearer to"},
           {"--alpha", "P", "The chance of wrongly accepting ELO1; 0.05 by default"},
           {"--beta", "P", "The chance of wrongly accepting ELO0; 0.05 by default"}}),
      {"match ppm greedy course --games 10000", "match ppm lookahead greedy --sprt 0,10 --json"},
      play_match};
}

}  // namespace gamechip::cli
