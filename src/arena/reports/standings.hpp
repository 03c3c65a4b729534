// A run's results as text, CSV and JSON.
#pragma once

#include <string>
#include <vector>

#include "arena/matches/results.hpp"

namespace gamechip {

/// Cells for people to read, under a row of headings. The first column holds the players' names.
using Cells = std::vector<std::vector<std::string>>;

/// A row for each entrant, the best first.
Cells standings_cells(const Plan& plan, const Results& results);
/// Each row's score against each column, in the same order.
Cells cross_table_cells(const Plan& plan, const Results& results);

/// "+35.2", or "+inf".
std::string format_elo(double elo);
/// "+35.2 (95%: +20.1 to +50.4)".
std::string format_elo_and_interval(const Tally& tally);
/// The plan's sequential test and how it stands, in a sentence.
std::string format_sprt(const Sprt& sprt, const Results& results);

/// For the first of two entrants.
std::string match_text(const Plan& plan, const Results& results);
Json match_json(const Plan& plan, const Results& results);

std::string tournament_text(const Plan& plan, const Results& results);
Json tournament_json(const Plan& plan, const Results& results);

/// The standings, then a column of scores against each entrant.
std::string cross_table_csv(const Plan& plan, const Results& results);

}  // namespace gamechip
