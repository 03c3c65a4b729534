// A game as it stood at one moment, with all that is needed to put it back on the board.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "arena/records/record.hpp"
#include "machines/machine.hpp"

namespace gamechip::panel {

/// A chip's registers cannot be copied, and a user's circuit may have changed meanwhile. So a game
/// is restored as a person would do it: its moves are played again through the pins.
struct Snapshot {
  const Machine* machine = nullptr;
  std::map<std::string, std::string> settings;
  std::optional<Record> record;    ///< Nothing if no game had started.
  std::string partial_turn;        ///< As Table::partial_turn().
  std::string clocks;              ///< As Table::clocks().
  std::set<std::string> switches;  ///< The names of the switches that were on.
  bool has_progress = false;       ///< Switching the machine on afresh would give another game.

  std::size_t moves() const { return record ? record->moves.size() : 0; }
  bool operator==(const Snapshot& other) const;
};

/// `fresh` is the table's game_so_far() from when it was switched on.
Snapshot take_snapshot(const Machine& machine, const Settings& settings, Table& table,
                       const std::optional<Record>& fresh);

/// Nothing if no game has started.
std::optional<Record> game_so_far(Table& table);

/// Brings a table that has just been opened to that moment. Throws Error if it cannot.
void restore(Table& table, const Snapshot& snapshot);

enum class Loss : std::uint8_t {
  kNone,
  kTakeBack,  ///< The same game, with moves or a part of one withdrawn.
  kRestart,
};

/// What was lost between two snapshots of one table. No machine has to report its resets, since
/// they show in its record, whichever control caused them.
Loss loss_between(const Snapshot& earlier, const Snapshot& later);

}  // namespace gamechip::panel
