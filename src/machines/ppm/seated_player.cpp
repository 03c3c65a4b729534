#include "machines/ppm/seated_player.hpp"

#include <utility>

#include "games/ppm/strategies.hpp"

namespace gamechip::ppm {

SeatedPlayer::SeatedPlayer(const sim::Circuit& chip, PlayerAdapter<Game> player, Seat seat)
    : wires_(SocketWires::of_chip(chip, seat)), seat_(seat), player_(std::move(player)) {}

Duration SeatedPlayer::update(Duration /*now*/) {
  player_.follow(wires_);
  if (wires_.clear.high()) plays_.clear();

  if (!wires_.my_turn.high()) {
    decision_.reset();
  } else if (!decision_) {
    decision_ = player_.choose({wires_.read_situation(seat_, seat_), plays_});
  }
  wires_.write_decision(decision_);

  const DiscoveredCode code = discovered_code(plays_);
  wires_.code.write(Code{}.with(1, code[1].value_or(0)).with(0, code[0].value_or(0)).bits);
  return sim::kNever;
}

}  // namespace gamechip::ppm
