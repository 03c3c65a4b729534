// Who is playing at a board with one socket. Player 1 is a person, Player 2 is the machine or
// another person, and either may start.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "machines/settings.hpp"

namespace gamechip {
struct Record;
}

namespace gamechip::duel {

struct Sides {
  bool two_people = false;
  bool second_starts = false;  ///< Player 2 has the first seat.

  /// 1 or 2.
  int number(Seat seat) const { return (seat == Seat::kFirst) != second_starts ? 1 : 2; }
  Seat seat_of(int player) const {
    return number(Seat::kFirst) == player ? Seat::kFirst : Seat::kSecond;
  }
  bool is_machine(Seat seat) const { return !two_people && number(seat) == 2; }

  /// "You", "The machine" or "Player 1".
  std::string name(Seat seat) const;
  /// "Your turn" or "Player 1's turn", for a person's seat.
  std::string turn_of(Seat seat) const;
  /// A sentence about a finished game.
  std::string announce(Result result) const;

  /// Writes who had each seat into the record's "first" and "second", and which of two people
  /// began.
  void note_in(Record& record, std::string_view machine) const;
  /// Sets "mode".
  void note_in(Settings& settings) const;
};

/// Whether Player 2 began a recorded game; nothing if the record does not say.
std::optional<bool> second_started(const Record& record);

/// "mode" and "player", which every such machine has.
std::vector<Setting> usual_settings(const std::vector<PlayerInfo>& players);
/// Those under which no machine plays.
Settings for_two_people(std::span<const Setting> known);
bool wants_two_people(const Settings& settings);

}  // namespace gamechip::duel
