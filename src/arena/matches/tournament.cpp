#include "arena/matches/tournament.hpp"

#include <cassert>

#include "arena/matches/journal.hpp"
#include "arena/matches/scheduler.hpp"

namespace gamechip {

Results run_tournament(const Plan& plan, const RunOptions& options) {
  assert(plan.entrants.size() >= 2 && plan.rounds > 0);
  Results results(plan);
  const auto count = [&](const PlayedPair& pair) {
    results.add(pair);
    if (options.save) {
      for (const Record& record : pair.records) options.save(record);
    }
    return !results.complete();
  };

  std::optional<Journal> journal;
  if (options.journal) {
    journal.emplace(*options.journal, plan).read(count);
    if (options.resumed && results.pairs() > 0) options.resumed(results);
    if (results.complete()) return results;
  }

  Schedule schedule{results.pairs(), options.threads, journal || options.save};
  schedule.take = [&](std::span<const PlayedPair> pairs) {
    std::size_t counted = 0;
    while (counted < pairs.size() && !results.complete()) count(pairs[counted++]);
    if (journal) journal->append(pairs.first(counted));
    return !results.complete();
  };
  schedule.watch = [&] { return !options.watch || options.watch(results); };
  play_in_order(plan, schedule);
  return results;
}

}  // namespace gamechip
