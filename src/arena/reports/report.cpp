#include "arena/reports/report.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "arena/reports/html.hpp"
#include "arena/reports/plot.hpp"
#include "arena/reports/standings.hpp"
#include "support/text/escape.hpp"

namespace gamechip {
namespace {

std::string plot_section(std::string_view title, const Plot& plot, std::string_view legend = {}) {
  return html_section(title, plot.svg(title).append(legend));
}

std::string shaded_cross_table(const Plan& plan, const Results& results) {
  const std::vector<std::size_t> ranking = results.ranking();
  return html_table(cross_table_cells(plan, results), [&](std::size_t row, std::size_t column) {
    const Tally tally = results.between(ranking[row], ranking[column]);
    const double lead = tally.score() - 0.5;
    return fmt::format(
        R"html( style="background:rgba({},{:.2f})" title="{} won, {} drawn, {} lost")html",
        lead > 0 ? "43,131,198" : "217,112,15", std::abs(lead), tally.wins, tally.draws,
        tally.losses);
  });
}

/// An axis that shows 0 and each of these that is finite, with room to spare.
Axis axis_around(std::string label, std::span<const double> values) {
  Interval range{0, 0};
  for (const double value : values) {
    if (std::abs(value) < kUnboundedElo)
      range = {std::min(range.low, value), std::max(range.high, value)};
  }
  const double margin = std::max(0.1 * (range.high - range.low), 0.5);
  return {std::move(label), {range.low - margin, range.high + margin}};
}

/// What the plots of strength show. A sweep is infinitely many Elo, which no axis can hold, so the
/// plots of a run that has one show the score instead.
class Scale {
 public:
  Scale(const Plan& plan, const Results& results) {
    for (std::size_t entrant = 0; entrant < plan.entrants.size(); ++entrant)
      is_elo_ = is_elo_ && std::abs(elo_of(results.total(entrant).score())) < kUnboundedElo;
  }

  std::string_view name() const { return is_elo_ ? "Elo" : "Score"; }
  double operator()(double score) const { return is_elo_ ? elo_of(score) : 100 * score; }
  Interval interval(const Tally& tally) const {
    const Interval scores = score_interval(tally.pairs);
    return {(*this)(scores.low), (*this)(scores.high)};
  }
  Axis axis(std::span<const double> values) const {
    return is_elo_ ? axis_around("Elo", values) : Axis{"Score, %", {0, 100}};
  }

 private:
  bool is_elo_ = true;
};

std::string ratings_plot(const Plan& plan, const Results& results) {
  const Scale scale(plan, results);
  std::vector<Estimate> estimates;
  std::vector<double> ends;
  for (const std::size_t entrant : results.ranking()) {
    const Tally tally = results.total(entrant);
    const Interval interval = scale.interval(tally);
    estimates.push_back({plan.entrants[entrant].name, scale(tally.score()), interval, entrant});
    ends.insert(ends.end(), {interval.low, interval.high});
  }
  const std::string title =
      fmt::format("{} against the opponents met, with 95% intervals", scale.name());
  return html_section(title, interval_plot(estimates, scale.axis(ends), title));
}

/// `measure` of one entrant's results, against the number of games in the run.
std::vector<PlotPoint> course_of(const Results& results, std::size_t entrant,
                                 const std::function<double(const Tally&)>& measure) {
  std::vector<PlotPoint> points;
  for (const std::vector<Tally>& totals : results.history()) {
    const Tally both_sides =
        std::accumulate(totals.begin(), totals.end(), Tally{},
                        [](Tally sum, const Tally& more) { return sum += more; });
    points.push_back({static_cast<double>(both_sides.games()) / 2, measure(totals[entrant])});
  }
  points.push_back({static_cast<double>(results.games()), measure(results.total(entrant))});
  return points;
}

Axis games_axis(const Results& results) {
  return {"Games", {0, static_cast<double>(results.games())}, 1};
}

/// The heights from a tenth of the way along; the first few games swing too far to set a scale.
void add_settled_heights(std::span<const PlotPoint> points, std::vector<double>& heights) {
  for (const PlotPoint point : points.subspan(points.size() / 10)) heights.push_back(point.y);
}

std::string strength_course_plot(const Plan& plan, const Results& results) {
  const Scale scale(plan, results);
  const auto low =
      course_of(results, 0, [&](const Tally& tally) { return scale.interval(tally).low; });
  const auto high =
      course_of(results, 0, [&](const Tally& tally) { return scale.interval(tally).high; });
  std::vector<double> heights;
  add_settled_heights(low, heights);
  add_settled_heights(high, heights);

  Plot plot(games_axis(results), scale.axis(heights));
  plot.band(low, high, 0);
  plot.level(scale(0.5), "equal");
  plot.line(course_of(results, 0, [&](const Tally& tally) { return scale(tally.score()); }), 0);
  return plot_section(
      fmt::format("{} of {}, with its 95% interval", scale.name(), plan.entrants[0].name), plot);
}

std::string score_course_plot(const Plan& plan, const Results& results) {
  Plot plot(games_axis(results), {"Score, %", {0, 100}});
  std::string legend;
  for (const std::size_t entrant : results.ranking()) {
    plot.line(course_of(results, entrant, [](const Tally& tally) { return 100 * tally.score(); }),
              entrant);
    legend += fmt::format(R"(<span><span class="{}">&#9632;</span> {}</span>)",
                          series_class(entrant), html_text(plan.entrants[entrant].name));
  }
  return plot_section("Scores as the games went on", plot,
                      fmt::format(R"(<p class="legend">{}</p>)", legend));
}

std::string sprt_plot(const Sprt& sprt, const Results& results) {
  const Interval bounds = sprt.bounds();
  Plot plot(games_axis(results),
            axis_around("Log-likelihood ratio", std::array{bounds.low, bounds.high}));
  plot.level(bounds.low, "accept H0");
  plot.level(bounds.high, "accept H1");
  plot.line(course_of(results, 0,
                      [&](const Tally& tally) { return sprt.log_likelihood_ratio(tally.pairs); }),
            0);
  return plot_section("Sequential test", plot);
}

/// A bar for each count; the one at index i stands at i * `step`.
Plot histogram(std::span<const std::uint64_t> counts, double step, std::string x_label,
               std::string y_label) {
  const auto at = [&](std::size_t i, double offset) {
    return (static_cast<double>(i) + offset) * step;
  };
  const double tallest = 1.05 * static_cast<double>(std::ranges::max(counts));
  Plot plot({std::move(x_label), {at(0, -0.6), at(counts.size(), -0.4)}, step},
            {std::move(y_label), {0, tallest}, 1});
  for (std::size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] > 0) plot.bar({at(i, -0.4), at(i, 0.4)}, static_cast<double>(counts[i]));
  }
  return plot;
}

std::string all_plots(const Plan& plan, const Results& results) {
  if (results.games() == 0) return "";
  std::string plots;
  if (plan.entrants.size() == 2) {
    plots = strength_course_plot(plan, results);
    if (plan.sprt) plots += sprt_plot(*plan.sprt, results);
    plots += plot_section(fmt::format("Points of {} in each pair of games", plan.entrants[0].name),
                          histogram(results.total(0).pairs, 0.5, "Points", "Pairs"));
  } else {
    plots = ratings_plot(plan, results) + score_course_plot(plan, results);
  }
  plots += plot_section("Lengths of the games", histogram(results.lengths(), 1, "Moves", "Games"));
  return fmt::format("<div class=\"plots\">\n{}</div>\n", plots);
}

std::string forfeits_section(const Plan& plan, const Results& results) {
  if (results.forfeits().empty()) return "";
  std::string html = fmt::format(
      "<p>Each player's first {}. <code>gamechip replay -</code> reads these records.</p>\n",
      Results::kForfeitsKept);
  for (const ForfeitedGame& game : results.forfeits()) {
    html += fmt::format(
        "<details><summary>{}, game {} against {}: {}</summary><pre>{}</pre></details>\n",
        html_text(plan.entrants[game.entrant].name), html_text(game.round),
        html_text(plan.entrants[game.opponent].name), html_text(game.reason),
        html_text(to_line(record_to_json(game.record))));
  }
  return html_section("Forfeits", html);
}

/// A sentence for each entrant that won all its games.
std::string sweeps_text(const Plan& plan, const Results& results) {
  std::string text;
  for (std::size_t entrant = 0; entrant < plan.entrants.size(); ++entrant) {
    const Tally tally = results.total(entrant);
    if (tally.games() == 0 || tally.wins < tally.games()) continue;
    text += fmt::format(" {} won all {} of its games, so its Elo has only a lower bound, of {}.",
                        plan.entrants[entrant].name, tally.games(),
                        format_elo(elo_interval(tally).low));
  }
  return text;
}

}  // namespace

std::string html_report(const Plan& plan, const Results& results,
                        std::span<const std::string> warnings) {
  const bool match = plan.entrants.size() == 2;
  const std::string_view kind = plan.gauntlet ? "Gauntlet" : "Round robin";
  const std::string title =
      match ? fmt::format("{} against {}", plan.entrants[0].name, plan.entrants[1].name)
            : fmt::format("{} of {} players", kind, plan.entrants.size());
  std::string summary = fmt::format("{} of {}, seed {}.", count_of(results.games(), "game"),
                                    plan.game.name(), plan.seed);
  if (!results.complete()) summary += " The run was interrupted.";
  summary += sweeps_text(plan, results);
  if (plan.sprt) summary += fmt::format(" SPRT: {}.", format_sprt(*plan.sprt, results));

  std::string body;
  for (const std::string& warning : warnings)
    body += fmt::format("<p class=\"warning\">{}</p>\n", html_text(warning));
  body += html_section("Standings", html_cards(standings_cells(plan, results)));
  if (!match) body += html_section("Cross-table", shaded_cross_table(plan, results));
  body += all_plots(plan, results) + forfeits_section(plan, results);
  constexpr std::string_view kWarningStyle =
      ".warning{border-left:4px solid #d9700f;padding:.3rem .8rem}\n";
  return html_page(title, summary, std::string(kWarningStyle).append(plot_style()), body);
}

}  // namespace gamechip
