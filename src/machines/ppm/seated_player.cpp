#include "machines/ppm/seated_player.hpp"

#include <utility>

#include "games/ppm/strategies.hpp"

namespace gamechip::ppm {

SeatedPlayer::SeatedPlayer(const sim::Circuit& chip, Seat seat,
                           std::unique_ptr<Player<Game>> player, std::uint64_t seed)
    : wires_(SocketWires::of_chip(chip, seat)),
      seat_(seat),
      player_(std::move(player)),
      seeds_(seed, index_of(seat)) {}

Duration SeatedPlayer::update(Duration /*now*/) {
  if (wires_.clear.high()) {
    in_game_ = false;
    plays_.clear();
  } else if (!std::exchange(in_game_, true)) {
    player_->new_game(seeds_());
  }

  if (!wires_.my_turn.high()) {
    decision_.reset();
  } else if (!decision_) {
    decision_ = player_->choose({wires_.read_situation(seat_, seat_), plays_});
  }
  wires_.write_decision(decision_);

  const DiscoveredCode code = discovered_code(plays_);
  wires_.code.write(Code{}.with(1, code[1].value_or(0)).with(0, code[0].value_or(0)).bits);
  return sim::kNever;
}

}  // namespace gamechip::ppm
