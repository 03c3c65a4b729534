#include "arena/matches/pair.hpp"

#include <limits>
#include <utility>

namespace gamechip {
namespace {

int half_points(Result result, Seat seat) {
  if (result == Result::kDraw) return 1;
  return result == win_for(seat) ? 2 : 0;
}

/// Lower is better: any success, by its moves, then a failure, then a forfeit.
std::uint64_t solo_rank(const GameEnd& end) {
  constexpr std::uint64_t kFailed = std::numeric_limits<std::uint32_t>::max();
  if (end.termination == Termination::kForfeit) return kFailed + 1;
  return end.result == Result::kFirst ? end.moves : kFailed;
}

int solo_half_points(const GameEnd& mine, const GameEnd& theirs) {
  if (solo_rank(mine) == solo_rank(theirs)) return 1;
  return solo_rank(mine) < solo_rank(theirs) ? 2 : 0;
}

}  // namespace

std::string round_label(const AnyGame& game, const Fixture& fixture, std::size_t playing) {
  return fmt::format("{}.{}", fixture.round + 1, 2 * playing / playings_per_pair(game) + 1);
}

Tally tally_of(const PlayedPair& pair, bool solo) {
  const auto& ends = pair.ends;
  Tally tally;
  if (solo) {
    tally.add_pair(solo_half_points(ends[0], ends[1]), solo_half_points(ends[2], ends[3]));
  } else {
    tally.add_pair(half_points(ends[0].result, Seat::kFirst),
                   half_points(ends[1].result, Seat::kSecond));
  }
  for (std::size_t i = 0; i < ends.size(); ++i) {
    if (ends[i].termination != Termination::kForfeit) continue;
    ++(pair.loser(i) == pair.fixture.pairing.a ? tally.forfeits : tally.opponent_forfeits);
  }
  return tally;
}

PairPlayer::PairPlayer(const Plan& plan, bool keep_records, std::mutex& making,
                       std::stop_token stop)
    : plan_(plan),
      making_(making),
      start_{.keep_record = keep_records, .stop = std::move(stop)},
      players_(plan.entrants.size()) {}

std::optional<PlayedPair> PairPlayer::play(const Fixture& fixture) {
  // Every pair has a deal of its own, so that a total over several opponents is of independent
  // pairs.
  Random random(plan_.seed, fixture.index);
  if (!plan_.openings.empty())
    start_.opening = &plan_.openings[fixture.round % plan_.openings.size()];

  start_.timed = plan_.entrants[fixture.pairing.a].timed || plan_.entrants[fixture.pairing.b].timed;

  PlayedPair pair{fixture};
  const std::size_t playings = playings_per_pair(plan_.game);
  for (std::size_t i = 0; i < playings; ++i) {
    if (i % 2 == 0) start_.deal = random();
    start_.seeds = {random(), random()};
    const std::size_t kept = pair.records.size();
    pair.ends[i] =
        plan_.game.play(player(fixture.first(i)), player(fixture.second(i)), start_, pair.records);
    if (pair.ends[i].result == Result::kUnfinished) return std::nullopt;
    if (pair.records.size() > kept) sign(pair.records.back(), fixture, i);
  }
  return pair;
}

AnyPlayer& PairPlayer::player(std::size_t entrant) {
  if (!players_[entrant]) {
    const std::lock_guard lock(making_);
    players_[entrant] = plan_.entrants[entrant].make();
  }
  return *players_[entrant];
}

void PairPlayer::sign(Record& record, const Fixture& fixture, std::size_t playing) const {
  Json fields = Json::object();
  fields["round"] = round_label(plan_.game, fixture, playing);
  fields["first"] = plan_.entrants[fixture.first(playing)].name;
  fields[plan_.game.is_solo() ? "rival" : "second"] = plan_.entrants[fixture.second(playing)].name;
  fields.update(record.extra);
  record.extra = std::move(fields);
}

}  // namespace gamechip
