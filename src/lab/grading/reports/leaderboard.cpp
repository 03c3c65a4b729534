#include <algorithm>
#include <climits>
#include <set>

#include "arena/reports/html.hpp"
#include "arena/reports/plot.hpp"
#include "lab/grading/reports/reports.hpp"

namespace gamechip::grading {
namespace {

struct Competitor {
  std::string name;
  const Measurement* measurement;
  Tally total;
};

/// A team is there once. The stronger comes first, and then the smaller.
std::vector<Competitor> ranked_competitors(const Gradebook& book) {
  std::vector<Competitor> competitors;
  std::set<const Work*> listed;
  for (const Grade& grade : book.grades) {
    const Measurement& measurement = grade.work->measurement;
    if (!measurement.built() || !listed.insert(grade.work.get()).second) continue;
    competitors.push_back(
        {grade.team.empty() ? grade.student : grade.team, &measurement, measurement.total()});
  }
  std::ranges::stable_sort(competitors, {}, [](const Competitor& competitor) {
    return std::pair(-competitor.total.points(),
                     competitor.measurement->size.value_or(hdl::Size{INT_MAX}).luts);
  });
  return competitors;
}

std::string ranking_table(const std::vector<Competitor>& competitors, const Rubric& rubric) {
  Cells cells{{"Player", "Rank", "Score", "95% interval"}};
  for (const Opponent& opponent : rubric.opponents) cells[0].push_back("vs " + opponent.name);
  cells[0].insert(cells[0].end(), {"Forfeits", "LUTs"});

  std::size_t rank = 1;
  for (const auto& [name, measurement, total] : competitors) {
    if (total.points() < competitors[rank - 1].total.points()) rank = cells.size();
    std::vector<std::string>& row = cells.emplace_back();
    row = {name, std::to_string(rank), format_share(total.score()), format_interval(total)};
    for (const MatchResult& match : measurement->matches)
      row.push_back(format_share(match.tally.score()));
    row.insert(row.end(), {std::to_string(total.forfeits),
                           measurement->size ? std::to_string(measurement->size->luts) : "-"});
  }
  return html_cards(cells);
}

std::string ranking_plot(const std::vector<Competitor>& competitors, std::string_view title) {
  std::vector<Estimate> estimates;
  for (const Competitor& competitor : competitors) {
    const Interval interval = score_interval(competitor.total.pairs);
    estimates.push_back({competitor.name,
                         100 * competitor.total.score(),
                         {100 * interval.low, 100 * interval.high}});
  }
  return interval_plot(estimates, {"Score, %", {0, 100}}, title);
}

}  // namespace

std::string leaderboard_page(const Gradebook& book) {
  const std::string title = "Leaderboard: " + book.rubric.title;
  const std::vector<Competitor> competitors = ranked_competitors(book);
  if (competitors.empty()) return html_page(title, "No design could be built.", "", "");

  constexpr std::string_view kPlotTitle = "Scores, with 95% intervals";
  return html_page(
      title,
      fmt::format("Each player had the same {} of {}, half of them in each seat. Where two "
                  "intervals overlap, other deals might change the order.",
                  count_of(competitors.front().total.games(), "game"), book.game),
      plot_style(),
      html_section(kPlotTitle, ranking_plot(competitors, kPlotTitle)) +
          html_section("Ranking", ranking_table(competitors, book.rubric)));
}

}  // namespace gamechip::grading
