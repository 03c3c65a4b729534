// Watches the chip, and writes down the game that is being played on it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "machines/ppm/socket.hpp"
#include "sim/board.hpp"

namespace gamechip::ppm {

/// The chip's states, numbered as in the report.
enum class State : std::uint8_t {
  kReset,
  kP1Think,
  kP1Points,
  kP1Examine,
  kP2Think,
  kP2Points,
  kP2Examine
};

constexpr bool is_thinking(State state) {
  return state == State::kP1Think || state == State::kP2Think;
}
constexpr bool is_examining(State state) {
  return state == State::kP1Examine || state == State::kP2Examine;
}
constexpr Seat seat_in(State state) {
  return state < State::kP2Think ? Seat::kFirst : Seat::kSecond;
}

struct Turn {
  Seat seat = Seat::kFirst;
  int digit = 0;
  Move move;
  ScoredPlay play;  ///< As the chip's own scoring blocks gave it. Unused for a skip.
};

/// What the chip holds now, by its wires. No rule of the game is applied here.
class GameTracker final : public sim::Component {
 public:
  explicit GameTracker(const sim::Circuit& chip);

  Duration update(Duration now) override;

  State state() const { return state_; }
  const std::vector<Turn>& turns() const { return turns_; }
  Situation situation() const { return wires_.read_situation(Seat::kFirst, seat_in(state_)); }
  Code code() const { return {static_cast<std::uint8_t>(code_.read())}; }
  /// The sums of the rewards, which go on past the chip's eight bits.
  std::array<int, 2> points() const;

  /// In state 0, how many of the four presses of BTN3 have come.
  int presses() const { return presses_.value(); }
  /// In states 3 and 6, whose turn is next; nobody's if the game is over.
  std::optional<Seat> due() const;
  bool game_over() const { return is_examining(state_) && !due(); }
  /// How long the chip has been in this state.
  Duration time_in_state() const { return now_ - state_began_; }

 private:
  SocketWires wires_;
  sim::Signal str_, add_, code_, presses_, p1_due_, p2_due_;
  State state_ = State::kReset;
  Duration now_{};
  Duration state_began_{};
  Turn in_hand_;
  std::vector<Turn> turns_;
};

}  // namespace gamechip::ppm
