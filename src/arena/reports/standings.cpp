#include "arena/reports/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text/escape.hpp"

namespace gamechip {
namespace {

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

Json tally_json(const Tally& tally) {
  const Interval interval = elo_interval(tally);
  return {{"games", tally.games()},     {"wins", tally.wins},
          {"draws", tally.draws},       {"losses", tally.losses},
          {"forfeits", tally.forfeits}, {"opponent_forfeits", tally.opponent_forfeits},
          {"score", tally.score()},     {"elo", elo_of(tally.score())},
          {"elo_low", interval.low},    {"elo_high", interval.high},
          {"pairs", tally.pairs}};
}

double milliseconds_a_move(Duration total, const TimeUsed& time) {
  return 1000 * in_seconds(total) / static_cast<double>(time.moves);
}

void add_time_used(Json& json, const std::string& field, const TimeUsed& time) {
  if (time.moves == 0) return;
  json[field] = {{"moves", time.moves},
                 {"cpu_ms_per_move", milliseconds_a_move(time.cpu, time)},
                 {"wall_ms_per_move", milliseconds_a_move(time.wall, time)}};
}

/// A line for each entrant that was timed, after a line break.
std::string time_used_text(const Plan& plan, const Results& results) {
  std::string text;
  for (std::size_t entrant = 0; entrant < plan.entrants.size(); ++entrant) {
    const TimeUsed& time = results.time_used(entrant);
    if (time.moves == 0) continue;
    text +=
        fmt::format("\n{:<10}{:.1f} ms of CPU and {:.1f} ms by the clock, a move of {}",
                    text.empty() ? "Time" : "", milliseconds_a_move(time.cpu, time),
                    milliseconds_a_move(time.wall, time), printable(plan.entrants[entrant].name));
  }
  return text;
}

void add_run_fields(Json& json, const Plan& plan, const Results& results) {
  json["seed"] = plan.seed;
  json["complete"] = results.complete();
  Json& games = json["forfeited_games"] = Json::array();
  for (const ForfeitedGame& game : results.forfeits()) {
    games.push_back({{"player", plan.entrants[game.entrant].name},
                     {"opponent", plan.entrants[game.opponent].name},
                     {"round", game.round},
                     {"reason", game.reason},
                     {"record", record_to_json(game.record)}});
  }
}

std::size_t characters_in(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::string aligned(const Cells& cells) {
  std::vector<std::size_t> widths(cells.front().size());
  for (const auto& row : cells) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], characters_in(printable(row[i])));
    }
  }
  std::vector<std::string> lines;
  for (const auto& row : cells) {
    std::string& line = lines.emplace_back(fmt::format("{:<{}}", printable(row[0]), widths[0]));
    for (std::size_t i = 1; i < row.size(); ++i) line += fmt::format("  {:>{}}", row[i], widths[i]);
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string forfeits_text(const Plan& plan, const Results& results) {
  std::string text;
  for (const ForfeitedGame& game : results.forfeits()) {
    text += fmt::format("\n\n{} forfeited game {} against {}: {}\n{}",
                        printable(plan.entrants[game.entrant].name), game.round,
                        printable(plan.entrants[game.opponent].name), printable(game.reason),
                        to_line(record_to_json(game.record)));
  }
  if (text.empty()) return text;
  return fmt::format(
      "{}\n\nEach player's first {} forfeits are shown. `gamechip replay -` reads their records.",
      text, Results::kForfeitsKept);
}

}  // namespace

std::string format_elo(double elo) {
  return fmt::format("{:+.1f}", std::abs(elo) >= kUnboundedElo ? elo * HUGE_VAL : elo);
}

std::string format_elo_and_interval(const Tally& tally) {
  const Interval interval = elo_interval(tally);
  return fmt::format("{} (95%: {} to {})", format_elo(elo_of(tally.score())),
                     format_elo(interval.low), format_elo(interval.high));
}

std::string format_sprt(const Sprt& sprt, const Results& results) {
  const Sprt::Decision decision = results.decision();
  const std::string verdict = decision == Sprt::Decision::kUndecided
                                  ? "undecided"
                                  : fmt::format("{} accepted", name_of(decision));
  return fmt::format(
      "{}; LLR {:.2f} with bounds {:.2f} and {:.2f}, for H0 {:+} against H1 {:+} Elo", verdict,
      sprt.log_likelihood_ratio(results.total(0).pairs), sprt.bounds().low, sprt.bounds().high,
      sprt.elo0, sprt.elo1);
}

Cells standings_cells(const Plan& plan, const Results& results) {
  Cells cells{{"Player", "Elo", "95% low", "95% high", "Score", "Games", "Wins", "Draws", "Losses",
               "Forfeits"}};
  for (const std::size_t entrant : results.ranking()) {
    const Tally tally = results.total(entrant);
    const Interval interval = elo_interval(tally);
    auto& row = cells.emplace_back(
        std::vector{fmt::format("{}. {}", cells.size(), plan.entrants[entrant].name),
                    format_elo(elo_of(tally.score())), format_elo(interval.low),
                    format_elo(interval.high), percent(tally.score())});
    for (const auto count :
         {tally.games(), tally.wins, tally.draws, tally.losses, tally.forfeits}) {
      row.push_back(std::to_string(count));
    }
  }
  return cells;
}

Cells cross_table_cells(const Plan& plan, const Results& results) {
  const std::vector<std::size_t> ranking = results.ranking();
  Cells cells{{"Score against"}};
  for (const std::size_t entrant : ranking) {
    cells.front().push_back(std::to_string(cells.size()));
    std::vector row{fmt::format("{}. {}", cells.size(), plan.entrants[entrant].name)};
    for (const std::size_t opponent : ranking) {
      const Tally tally = results.between(entrant, opponent);
      row.push_back(tally.games() == 0 ? "-" : percent(tally.score()));
    }
    cells.push_back(std::move(row));
  }
  return cells;
}

std::string match_text(const Plan& plan, const Results& results) {
  const Tally tally = results.total(0);
  const std::string a = printable(plan.entrants[0].name);
  const std::string b = printable(plan.entrants[1].name);
  std::string text = fmt::format(
      "{} against {}: {} of {}, seed {}\n"
      "Score     {} ({} won, {} drawn, {} lost)\n"
      "Elo       {}\n"
      "Stronger  {} likely\n"
      "Pairs     {} (those that earned 0, 0.5, 1, 1.5 and 2 points)",
      a, b, count_of(tally.games(), "game"), plan.game.name(), plan.seed, percent(tally.score()),
      tally.wins, tally.draws, tally.losses, format_elo_and_interval(tally),
      percent(likelihood_of_superiority(tally)), fmt::join(tally.pairs, ", "));
  if (plan.sprt) text += "\nSPRT      " + format_sprt(*plan.sprt, results);
  text += time_used_text(plan, results);
  if (!results.forfeits().empty()) {
    text += fmt::format("\nForfeits  {} by {}, {} by {}", tally.forfeits, a,
                        tally.opponent_forfeits, b);
  }
  return text + forfeits_text(plan, results);
}

Json match_json(const Plan& plan, const Results& results) {
  const Tally tally = results.total(0);
  Json json{{"game", plan.game.name()},
            {"player", plan.entrants[0].name},
            {"opponent", plan.entrants[1].name}};
  json.update(tally_json(tally));
  json["los"] = likelihood_of_superiority(tally);
  add_time_used(json, "time_used", results.time_used(0));
  add_time_used(json, "opponent_time_used", results.time_used(1));
  if (const auto& sprt = plan.sprt) {
    json["sprt"] = {{"decision", name_of(results.decision())},
                    {"llr", sprt->log_likelihood_ratio(tally.pairs)},
                    {"llr_low", sprt->bounds().low},
                    {"llr_high", sprt->bounds().high},
                    {"elo0", sprt->elo0},
                    {"elo1", sprt->elo1},
                    {"alpha", sprt->alpha},
                    {"beta", sprt->beta}};
  }
  add_run_fields(json, plan, results);
  return json;
}

std::string tournament_text(const Plan& plan, const Results& results) {
  const std::string time = time_used_text(plan, results);
  return fmt::format("{}: {} of {}, seed {}\n\n{}\n\n{}{}{}",
                     plan.gauntlet ? "Gauntlet" : "Round robin", count_of(results.games(), "game"),
                     plan.game.name(), plan.seed, aligned(standings_cells(plan, results)),
                     aligned(cross_table_cells(plan, results)), time.empty() ? "" : "\n" + time,
                     forfeits_text(plan, results));
}

Json tournament_json(const Plan& plan, const Results& results) {
  const std::vector<std::size_t> ranking = results.ranking();
  Json standings = Json::array();
  Json cross_table = Json::array();
  for (const std::size_t entrant : ranking) {
    const std::string& name = plan.entrants[entrant].name;
    standings.push_back({{"rank", standings.size() + 1}, {"player", name}});
    standings.back().update(tally_json(results.total(entrant)));
    add_time_used(standings.back(), "time_used", results.time_used(entrant));
    for (const std::size_t opponent : ranking) {
      const Tally tally = results.between(entrant, opponent);
      if (tally.games() == 0) continue;
      cross_table.push_back({{"player", name}, {"opponent", plan.entrants[opponent].name}});
      cross_table.back().update(tally_json(tally));
    }
  }
  Json json{{"game", plan.game.name()}, {"gauntlet", plan.gauntlet}, {"games", results.games()}};
  json["standings"] = std::move(standings);
  json["cross_table"] = std::move(cross_table);
  add_run_fields(json, plan, results);
  return json;
}

std::string cross_table_csv(const Plan& plan, const Results& results) {
  const std::vector<std::size_t> ranking = results.ranking();
  std::string csv = "rank,player,games,wins,draws,losses,forfeits,score,elo,elo_low,elo_high";
  for (const std::size_t opponent : ranking)
    csv += ',' + csv_text("vs " + plan.entrants[opponent].name);

  int rank = 0;
  for (const std::size_t entrant : ranking) {
    const Tally total = results.total(entrant);
    const Interval interval = elo_interval(total);
    csv += fmt::format("\n{},{},{},{},{},{},{},{:.5f},{:.1f},{:.1f},{:.1f}", ++rank,
                       csv_text(plan.entrants[entrant].name), total.games(), total.wins,
                       total.draws, total.losses, total.forfeits, total.score(),
                       elo_of(total.score()), interval.low, interval.high);
    for (const std::size_t opponent : ranking) {
      const Tally tally = results.between(entrant, opponent);
      csv += tally.games() == 0 ? "," : fmt::format(",{:.5f}", tally.score());
    }
  }
  return csv + '\n';
}

}  // namespace gamechip
