#include "fpga/proofs/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "support/formats/json.hpp"
#include "support/text/line_reader.hpp"
#include "support/text/text.hpp"

namespace gamechip::fpga::proofs {
namespace {

std::string_view name_of(Verdict verdict) {
  constexpr std::array kNames{"proven", "counter_example", "induction_failed", "vacuous",
                              "out_of_time"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string_view name_of(Property::Status status) {
  constexpr std::array kNames{"proven", "assumed", "reached", "open", "unreached", "fails"};
  return kNames.at(static_cast<std::size_t>(status));
}

std::string_view name_of(Check::Kind kind) {
  constexpr std::array kNames{"assert", "assume", "cover"};
  return kNames.at(static_cast<std::size_t>(kind));
}

std::string title_of(const Proof& proof) {
  return fmt::format("{} {}{}{}", proof.machine, proof.name, proof.about.empty() ? "" : ": ",
                     printable(proof.about));
}

void describe_success(const ProofResult& result, std::vector<std::string>& lines) {
  for (const Property& property : result.properties) {
    std::string line =
        fmt::format("  {:<9} {}", name_of(property.status), printable(property.check.words));
    if (property.status == Property::Status::kReached && property.reached_in) {
      line += fmt::format(", in {}", count_of(*property.reached_in, "clock"));
    }
    lines.push_back(std::move(line));
  }
}

std::vector<std::string> advice_for(const ProofResult& result) {
  const std::string waveform = printable(result.waveform.string());
  const std::string length = count_of(result.waveform_clocks, "clock");
  const std::string reach = count_of(result.proof.reach, "clock");
  switch (result.verdict) {
    case Verdict::kCounterExample:
      return {fmt::format("A counter-example: this happens after {} from {}.", length,
                          result.proof.any_state ? "some state" : "power-on"),
              fmt::format("Its waveform is {}.", waveform)};
    case Verdict::kInductionFailed:
      return {fmt::format("The induction step fails, but a search of up to {} found no "
                          "counter-example.",
                          reach),
              fmt::format("The waveform {} may start in a state that is never reached.", waveform),
              "If so, assert what rules that state out, or raise `depth`; if not, raise `reach`."};
    case Verdict::kVacuous:
      return {
          fmt::format("The assertions hold, but a search of up to {} never came to this.", reach),
          "The circuit may be stuck, or the assumptions too strong; if not, raise `reach`."};
    default: return {"The solver ran out of time; --time allows it more."};
  }
}

void describe_problem(const ProofResult& result, std::vector<std::string>& lines) {
  for (const auto& [check, status, reached_in] : result.properties) {
    if (status < Property::Status::kUnreached) continue;
    const std::string word =
        result.verdict == Verdict::kInductionFailed ? "UNPROVEN" : to_upper(name_of(status));
    lines.push_back(fmt::format("  {:<9} {}", word, printable(check.words)));
    lines.push_back(fmt::format("{:<11} {}", "", printable(place_in_file(check.file, check.line))));
  }
  for (const std::string& advice : advice_for(result)) lines.push_back("  " + advice);
}

Json property_to_json(const Property& property) {
  const Check& check = property.check;
  return {{"name", check.words},
          {"kind", name_of(check.kind)},
          {"status", name_of(property.status)},
          {"path", check.path},
          {"file", check.file},
          {"line", check.line},
          {"reached_in", property.reached_in ? Json(*property.reached_in) : Json()}};
}

}  // namespace

bool all_proven(std::span<const ProofResult> results) {
  return std::ranges::all_of(
      results, [](const ProofResult& result) { return result.verdict == Verdict::kProven; });
}

std::vector<std::string> describe_results(std::span<const ProofResult> results) {
  std::vector<std::string> lines;
  std::size_t holding = 0;
  std::size_t assertions = 0;
  for (const ProofResult& result : results) {
    if (result.verdict != Verdict::kProven) continue;
    lines.push_back(title_of(result.proof));
    describe_success(result, lines);
    lines.emplace_back();
    ++holding;
    assertions +=
        std::ranges::count(result.properties, Property::Status::kProven, &Property::status);
  }
  for (const ProofResult& result : results) {
    if (result.verdict == Verdict::kProven) continue;
    lines.push_back(title_of(result.proof));
    describe_problem(result, lines);
    lines.emplace_back();
  }

  lines.push_back(holding == results.size()
                      ? fmt::format("Proven by induction: {} in {}.",
                                    count_of(assertions, "assertion"), count_of(holding, "proof"))
                      : fmt::format("NOT PROVEN: {} of {}.", results.size() - holding,
                                    count_of(results.size(), "proof")));
  return lines;
}

Json results_to_json(std::span<const ProofResult> results) {
  Json proofs = Json::array();
  for (const ProofResult& result : results) {
    Json properties = Json::array();
    for (const Property& property : result.properties) {
      properties.push_back(property_to_json(property));
    }
    proofs.push_back(
        {{"machine", result.proof.machine},
         {"name", result.proof.name},
         {"about", result.proof.about},
         {"ok", result.verdict == Verdict::kProven},
         {"verdict", name_of(result.verdict)},
         {"depth", result.proof.depth},
         {"waveform", result.waveform.empty() ? Json() : Json(result.waveform.string())},
         {"properties", std::move(properties)}});
  }
  return {{"ok", all_proven(results)}, {"proofs", std::move(proofs)}};
}

}  // namespace gamechip::fpga::proofs
