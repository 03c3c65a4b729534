// Compares our simulator with Icarus, or else Verilator, on designs from outside the project:
//
//   bench_hdl_compare DESIGN...
//
// Each design is a file or a folder. The exit status is 1 if any design is different.

#include <fmt/format.h>

#include <map>
#include <set>

#include "hdl/differential/comparison.hpp"
#include "support/text/text.hpp"

namespace {

using namespace gamechip;
using namespace gamechip::hdl::differential;

constexpr int kClocks = 1000;

/// The lines of the summary, in order.
enum class Outcome : std::uint8_t {
  kAccepted,
  kNothingKnown,
  kNoReference,
  kUnplayable,
  kRefused,
  kDifferent,
  kNoModule,
};

constexpr std::array kOutcomeNames{"accepted and the same",
                                   "accepted, with no known bit to compare",
                                   "accepted, with no reference",
                                   "read, but against a player's rules",
                                   "refused",
                                   "different",
                                   "no module"};

struct Result {
  Outcome outcome;
  std::string cause;  ///< Results with the same cause are counted together.
  std::string details;
};

/// A problem's kind and message, without the design's own names.
std::string cause_of(const hdl::Problem& problem) {
  std::vector<std::string_view> pieces = split(problem.message, '`');
  for (std::size_t i = 1; i < pieces.size(); i += 2) pieces[i] = "...";
  return fmt::format("{}: {}", problem.kind, trim(fmt::to_string(fmt::join(pieces, " "))));
}

/// Each reference has faults of its own, so a person must judge a difference by the standard.
/// Verilator's opinion helps where Icarus was the reference.
std::string second_opinion(const Design& design, Reference first) {
  if (first == Reference::kVerilator) return "from Verilator";
  switch (compare(design, {.references = {Reference::kVerilator}, .clocks = kClocks}).verdict) {
    case Verdict::kAccepted: return "from Icarus, but not from Verilator";
    case Verdict::kDifferent: return "from Icarus and from Verilator";
    default: return "from Icarus";
  }
}

Result examine(const std::filesystem::path& path) {
  const std::optional<Design> design = read_design(path);
  if (!design) return {Outcome::kNoModule};
  const Comparison comparison = compare(*design, {.clocks = kClocks});
  switch (comparison.verdict) {
    case Verdict::kAccepted:
      if (comparison.known_bits == 0) return {Outcome::kNothingKnown};
      return {Outcome::kAccepted, fmt::format("by {}", name_of(comparison.reference))};
    case Verdict::kRefused:
      return {Outcome::kRefused, cause_of(comparison.problem), comparison.details};
    case Verdict::kUnplayable:
      return {Outcome::kUnplayable, comparison.problem.kind, comparison.details};
    case Verdict::kNoReference: return {Outcome::kNoReference, "", comparison.details};
    case Verdict::kDifferent: break;
  }
  return {Outcome::kDifferent, second_opinion(*design, comparison.reference), comparison.details};
}

void print_summary(const std::map<Outcome, std::multiset<std::string>>& causes) {
  fmt::print("\n");
  for (std::size_t i = 0; i < kOutcomeNames.size(); ++i) {
    const auto found = causes.find(static_cast<Outcome>(i));
    const auto all = found == causes.end() ? std::multiset<std::string>{} : found->second;
    fmt::print("{:4} {}\n", all.size(), kOutcomeNames.at(i));
    for (const std::string& cause : std::set(all.begin(), all.end())) {
      if (!cause.empty()) fmt::print("{:9} {}\n", all.count(cause), cause);
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 2) throw InputError("usage: {} DESIGN...", argv[0]);
  std::map<Outcome, std::multiset<std::string>> causes;
  for (const char* path : std::span(argv + 1, argc - 1)) {
    const Result result = examine(path);
    causes[result.outcome].insert(result.cause);
    fmt::print("{}: {}{}\n", path, kOutcomeNames.at(static_cast<std::size_t>(result.outcome)),
               result.cause.empty() ? "" : " (" + result.cause + ")");
    for (const std::string_view line : split(result.details, '\n')) {
      if (!line.empty()) fmt::print("    {}\n", line);
    }
    static_cast<void>(std::fflush(stdout));
  }
  print_summary(causes);
  return causes.contains(Outcome::kDifferent) ? 1 : 0;
} catch (const Error& error) {
  fmt::print(stderr, "{}\n", error.what());
  return static_cast<int>(error.status());
}
