// Puts the state of a Ppm board into words: what to press next, and why each play earned what it
// did.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "machines/guide.hpp"
#include "machines/ppm/game_tracker.hpp"

namespace gamechip::ppm {

/// By seat, the name of its machine player; empty for a person.
using Lineup = std::array<std::string, 2>;

/// The ids of the actions that are not moves.
inline constexpr std::string_view kContinue = "continue";
inline constexpr std::string_view kNewGame = "new";
inline constexpr std::string_view kSwitchesOff = "off";
inline constexpr std::string_view kShowPoints = "points";
inline constexpr std::string_view kShowDigits = "digits";
inline constexpr std::string_view kShowCode = "code";

class GuideWriter {
 public:
  GuideWriter(const sim::Board& board, const GameTracker& tracker, const Lineup& lineup)
      : board_(board), tracker_(tracker), lineup_(lineup) {}

  Guide guide() const;
  bool person_to_move() const;

 private:
  bool is_person(Seat seat) const { return lineup_[index_of(seat)].empty(); }
  bool one_person() const { return is_person(Seat::kFirst) && !is_person(Seat::kSecond); }
  std::string name(Seat seat) const;

  void advise_start(Guide& guide) const;
  void advise_move(Guide& guide) const;
  void advise_next_turn(Guide& guide, Seat due) const;
  void advise_switches_off(Guide& guide, int digit) const;
  void announce_winner(Guide& guide) const;
  std::string socket_warning() const;
  std::string switch_warning() const;
  /// The digit that the switches would deal the machine, if BTN2 were to start its turn now.
  std::optional<int> test_digit() const;
  std::vector<Guide::Fact> facts() const;
  Guide::ActionGroup other_actions() const;

  const sim::Board& board_;
  const GameTracker& tracker_;
  const Lineup& lineup_;
};

/// A line of the log, about the player called `name`.
std::string explain(const Turn& turn, std::string_view name);

/// Every move with the winning chance that `best` gives it, the best first.
std::string hint_for(const View& view);

}  // namespace gamechip::ppm
