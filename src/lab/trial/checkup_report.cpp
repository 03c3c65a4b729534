// How a checkup is told, to a person and to a script.
#include <algorithm>

#include "hdl/report.hpp"
#include "lab/trial/checkup.hpp"
#include "support/text/text.hpp"

namespace gamechip::lab {
namespace {

/// A line of a table, unless there is nothing to say.
std::string row(std::string_view label, std::string_view text) {
  return text.empty() ? "" : fmt::format("  {:10}{}\n", label, printable(text));
}

std::string size_text(const hdl::Size& size) {
  return fmt::format("{} and {}{} on an iCE40", count_of(size.luts, "LUT"),
                     count_of(size.flip_flops, "flip-flop"),
                     size.block_rams > 0 ? ", with " + count_of(size.block_rams, "block RAM") : "");
}

std::string summary_text(const Checkup& checkup, const Design& design) {
  std::string text = printable(fmt::format("`{}` plays {}.", design.top, design.machine->name()));
  text += '\n' + row("size", checkup.size ? size_text(*checkup.size) : "");
  if (!checkup.findings) return text;

  const Findings& findings = *checkup.findings;
  if (findings.longest_wait > 0) {
    text += row("speed", "it decides within " + count_of(findings.longest_wait, "tick"));
  }
  for (const auto& [opponent, wins, draws, losses] : findings.scores) {
    if (wins + draws + losses == 0) continue;
    text += row("games",
                fmt::format("won {}{} and lost {} against {}", wins,
                            draws > 0 ? fmt::format(", drew {}", draws) : "", losses, opponent));
  }
  return text;
}

std::string replay_text(const Replay& replay, const Evidence& evidence) {
  if (!replay.forfeited()) {
    return fmt::format("It now plays that game to the end, {}.\n", replay.circumstances);
  }
  return fmt::format("It forfeits move {} of a game {}.\n", replay.record.moves.size() + 1,
                     replay.circumstances) +
         row("position", replay.position) + row("inputs", replay.inputs) +
         row("outputs", replay.outputs) + row("rule", replay.rule) +
         row("waveform", evidence.waveform.string()) + row("replay", evidence.command);
}

std::string verdict_text(const Checkup& checkup) {
  const bool has_several = std::ranges::count_if(checkup.problems, &hdl::Problem::is_error) > 1;
  return hdl::count_problems(checkup.problems) +
         (has_several && !checkup.design ? ". Start with the first: the others may follow from it."
                                         : ".");
}

Json path_json(const std::filesystem::path& path) {
  return path.empty() ? Json() : Json(path.string());
}

Json forfeit_json(const Replay& replay, const Evidence& evidence) {
  return {{"rule", replay.rule},
          {"move", replay.record.moves.size() + 1},
          {"position", replay.position},
          {"inputs", replay.inputs},
          {"outputs", replay.outputs},
          {"record", path_json(evidence.record)},
          {"waveform", path_json(evidence.waveform)},
          {"replay", evidence.command.empty() ? Json() : Json(evidence.command)}};
}

}  // namespace

std::string checkup_text(const Checkup& checkup, const hdl::Sources& sources,
                         const Evidence& evidence) {
  std::string text;
  if (checkup.design) text += summary_text(checkup, *checkup.design) + '\n';
  for (const hdl::Problem& problem : checkup.problems)
    text += hdl::describe_with_line(problem, sources) + "\n\n";
  if (checkup.replay) text += replay_text(*checkup.replay, evidence) + '\n';
  return text + verdict_text(checkup);
}

Json checkup_json(const Checkup& checkup, const Evidence& evidence) {
  Json json{{"ok", checkup.ok()}};
  hdl::add_problems(json, checkup.problems);
  const auto& [problems, design, size, findings, replay] = checkup;
  json["game"] = design ? Json(design->machine->name()) : Json();
  json["top"] = design ? Json(design->top) : Json();
  json["luts"] = size ? Json(size->luts) : Json();
  json["flip_flops"] = size ? Json(size->flip_flops) : Json();
  json["block_rams"] = size ? Json(size->block_rams) : Json();
  json["longest_wait"] = findings ? Json(findings->longest_wait) : Json();
  json["scores"] = Json::array();
  if (findings) {
    for (const auto& [opponent, wins, draws, losses] : findings->scores) {
      json["scores"].push_back(
          {{"opponent", opponent}, {"wins", wins}, {"draws", draws}, {"losses", losses}});
    }
  }
  json["forfeit"] = replay && replay->forfeited() ? forfeit_json(*replay, evidence) : Json();
  return json;
}

}  // namespace gamechip::lab
