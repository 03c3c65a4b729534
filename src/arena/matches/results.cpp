#include "arena/matches/results.hpp"

#include <algorithm>
#include <numeric>

namespace gamechip {

Results::Results(const Plan& plan)
    : entrants_(plan.entrants.size()),
      solo_(plan.game.is_solo()),
      playings_(playings_per_pair(plan.game)),
      sprt_(plan.sprt),
      pairings_(plan.pairings().size()),
      planned_(plan.rounds * pairings_),
      table_(entrants_ * entrants_),
      time_used_(entrants_) {}

void Results::add(const PlayedPair& pair) {
  const auto [a, b] = pair.fixture.pairing;
  const Tally tally = tally_of(pair, solo_);
  table_[a * entrants_ + b] += tally;
  ++pairs_;

  for (std::size_t i = 0; i < playings_; ++i) {
    const GameEnd& end = pair.ends[i];
    time_used_[pair.fixture.first(i)] += end.time_used[0];
    time_used_[pair.fixture.second(i)] += end.time_used[1];
    if (end.moves >= lengths_.size()) lengths_.resize(end.moves + 1);
    ++lengths_[end.moves];
  }
  if (tally.forfeits + tally.opponent_forfeits > 0) keep_forfeits(pair);
  if (pairs_ == (history_.size() + 1) * history_stride_) extend_history();
  if (sprt_) decision_ = sprt_->decide(between(0, 1).pairs);
}

Tally Results::between(std::size_t entrant, std::size_t opponent) const {
  if (entrant > opponent) return table_[opponent * entrants_ + entrant].reversed();
  return table_[entrant * entrants_ + opponent];
}

Tally Results::total(std::size_t entrant) const {
  Tally sum;
  for (std::size_t opponent = 0; opponent < entrants_; ++opponent)
    sum += between(entrant, opponent);
  return sum;
}

std::vector<std::size_t> Results::ranking() const {
  std::vector<std::size_t> order(entrants_);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [this](std::size_t entrant) { return total(entrant).score(); });
  return order;
}

void Results::keep_forfeits(const PlayedPair& pair) {
  // The pair holds the records of all its playings, or else only those of its forfeits.
  std::size_t kept = 0;
  for (std::size_t i = 0; i < playings_; ++i) {
    if (pair.ends[i].termination != Termination::kForfeit) continue;
    const Record& record = pair.records[pair.records.size() == playings_ ? i : kept++];
    const std::size_t loser = pair.loser(i);
    if (std::ranges::count(forfeits_, loser, &ForfeitedGame::entrant) < kForfeitsKept) {
      const auto [a, b] = pair.fixture.pairing;
      forfeits_.push_back({loser, loser == a ? b : a, string_field(record.extra, "round"),
                           noted_ending(record).value_or(Ending{}).reason, record});
    }
  }
}

void Results::extend_history() {
  constexpr std::size_t kMostPoints = 256;
  std::vector<Tally>& totals = history_.emplace_back();
  for (std::size_t entrant = 0; entrant < entrants_; ++entrant) totals.push_back(total(entrant));
  if (history_.size() < kMostPoints) return;

  for (std::size_t i = 0; i < kMostPoints / 2; ++i) history_[i] = std::move(history_[2 * i + 1]);
  history_.resize(kMostPoints / 2);
  history_stride_ *= 2;
}

}  // namespace gamechip
