#include "lab/grading/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "support/text/text.hpp"

namespace gamechip::grading {
namespace {

/// Adding 0 turns -0 into 0.
double to_hundredths(double points) { return std::round(points * 100) / 100 + 0.0; }

std::string why_unbuilt(Status status) {
  if (status == Status::kMissing) return "Nothing was handed in.";
  if (status == Status::kNoDesign) return "No Verilog, SystemVerilog or VHDL source was found.";
  return "The design could not be built.";
}

void mark_build(const Measurement& measurement, const Rubric& rubric, Mark& mark) {
  // One mistake often shows in many places, so each kind is charged once.
  std::set<std::string> kinds;
  for (const hdl::Problem& problem : measurement.problems) kinds.insert(problem.kind);
  kinds.erase("top");          // An earlier version that was handed in too is no fault of this one.
  kinds.erase("portability");  // The student's own tools may well accept such a form.
  kinds.erase("limit");        // A size that could not be counted costs the marks for size alone.
  mark.earned =
      std::max(0.0, mark.possible - rubric.warning_cost * static_cast<double>(kinds.size()));
  mark.reason = "The design builds.";
  if (kinds.empty()) return;
  mark.reason = fmt::format("The design builds, with {} of warning, at a cost of {} each.",
                            count_of(kinds.size(), "kind"), format_points(rubric.warning_cost));
}

double legal_share(const Tally& total, const Rubric& rubric) {
  return rubric.legal.share(static_cast<double>(total.forfeits) /
                            static_cast<double>(total.games()));
}

void mark_legal(const Tally& total, const Rubric& rubric, Mark& mark) {
  mark.earned = mark.possible * legal_share(total, rubric);
  mark.reason = fmt::format("It kept the rules in all {} games.", total.games());
  if (total.forfeits == 0) return;
  mark.reason = fmt::format(
      "It forfeited {} of {} games. Full points need {} at most; {} earns none.", total.forfeits,
      total.games(), format_share(rubric.legal.full_at), format_share(rubric.legal.zero_at));
}

void mark_match(const MatchResult& match, const Opponent& opponent, const Rubric& rubric,
                Mark& mark) {
  mark.earned = mark.possible * opponent.credit.share(match.tally.score());
  mark.reason = fmt::format(
      "It scored {}. Points start at {}, and are full from {}.", format_share(match.tally.score()),
      format_share(opponent.credit.zero_at), format_share(opponent.credit.full_at));
  if (match.unplayed == 0) return;
  const std::uint64_t budget = rubric.clocks_per_game * opponent.games;
  mark.reason +=
      fmt::format(" The last {} games count as forfeits, since it {}.", match.unplayed,
                  match.clocks >= budget ? fmt::format("used up the match's {} clocks", budget)
                                         : "forfeited all those before");
}

/// Or else the empty circuit would be the best.
void mark_size(const Measurement& measurement, const Rubric& rubric, Mark& mark) {
  mark.reason = "The design is too large for its size to be counted within the limits.";
  if (!measurement.size) return;
  const double legal = legal_share(measurement.total(), rubric);
  mark.earned = mark.possible * rubric.size.share(measurement.size->luts) * legal;
  mark.reason = fmt::format("It has {}. Full points need {} at most; {} earns none.{}",
                            count_of(measurement.size->luts, "LUT"), rubric.size.full_at,
                            rubric.size.zero_at, legal < 1 ? " Forfeits reduce these points." : "");
}

}  // namespace

std::string_view name_of(Status status) {
  constexpr std::array kNames{"missing", "no_design", "build_failed", "forfeits", "ok"};
  return kNames.at(static_cast<std::size_t>(status));
}

Status status_of(const Measurement& measurement) {
  if (!measurement.built()) return Status::kBuildFailed;
  return measurement.total().forfeits > 0 ? Status::kForfeits : Status::kOk;
}

std::vector<Mark> marks_for(const Work& work, const Rubric& rubric) {
  const Measurement& measurement = work.measurement;
  std::vector<Mark> marks;
  const auto add = [&](std::string column, std::string title, double possible, auto award) {
    Mark mark{std::move(column), std::move(title), 0, to_hundredths(possible),
              marks.empty() ? why_unbuilt(work.status) : "This needs a design that builds."};
    if (measurement.built()) award(mark);
    mark.earned = to_hundredths(mark.earned);
    marks.push_back(std::move(mark));
  };

  add("build", "Building", rubric.build_points,
      [&](Mark& mark) { mark_build(measurement, rubric, mark); });
  add("legal", "Legal play", rubric.legal.points,
      [&](Mark& mark) { mark_legal(measurement.total(), rubric, mark); });
  for (std::size_t i = 0; i < rubric.opponents.size(); ++i) {
    const Opponent& opponent = rubric.opponents[i];
    add("vs " + opponent.name, "Against " + opponent.name, opponent.credit.points,
        [&](Mark& mark) { mark_match(measurement.matches.at(i), opponent, rubric, mark); });
  }
  if (rubric.size.points > 0) {
    add("size", "Size", rubric.size.points,
        [&](Mark& mark) { mark_size(measurement, rubric, mark); });
  }
  if (rubric.late_penalty > 0) {
    const double penalty = work.late ? rubric.late_penalty : 0;
    marks.push_back({"late_penalty", "Lateness", to_hundredths(-penalty * total_of(marks)), 0,
                     work.late ? fmt::format("Late work loses {}.", format_share(penalty))
                               : "The work is not marked late."});
  }
  return marks;
}

double total_of(const std::vector<Mark>& marks) {
  double total = 0;
  for (const Mark& mark : marks) total += mark.earned;
  return to_hundredths(total);
}

std::string format_points(double points) { return fmt::format("{}", to_hundredths(points)); }

std::string format_share(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string format_interval(const Tally& tally) {
  const Interval interval = score_interval(tally.pairs);
  return fmt::format("{} to {}", format_share(interval.low), format_share(interval.high));
}

}  // namespace gamechip::grading
