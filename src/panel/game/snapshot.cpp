#include "panel/game/snapshot.hpp"

#include <algorithm>
#include <tuple>

#include "session/switches.hpp"

namespace gamechip::panel {
namespace {

/// A switch that the guide asks for would make a move or start a game, so it is not turned on.
void restore_switches(Table& table, const std::set<std::string>& on) {
  const std::vector<std::string> asked_for = table.guide().controls;
  for (const auto& [name, is_on] : session::switch_positions(table.board())) {
    const bool wanted = on.contains(name) && std::ranges::count(asked_for, name) == 0;
    if (wanted != is_on) table.board().operate(name, wanted);
  }
}

bool same_start(const std::optional<Record>& one, const std::optional<Record>& other) {
  return one && other ? one->setup == other->setup : one.has_value() == other.has_value();
}

}  // namespace

bool Snapshot::operator==(const Snapshot& other) const {
  const auto fields = [](const Snapshot& of) {
    return std::tie(of.machine, of.settings, of.partial_turn, of.clocks, of.switches);
  };
  return fields(*this) == fields(other) && same_start(record, other.record) &&
         (!record ||
          (record->moves == other.record->moves && record->extra == other.record->extra));
}

std::optional<Record> game_so_far(Table& table) {
  try {
    return table.record();
  } catch (const Failure&) {
    return std::nullopt;
  }
}

Snapshot take_snapshot(const Machine& machine, const Settings& settings, Table& table,
                       const std::optional<Record>& fresh) {
  Snapshot snapshot{.machine = &machine,
                    .record = game_so_far(table),
                    .partial_turn = table.partial_turn(),
                    .clocks = table.clocks()};
  for (const Setting& setting : settings.known()) {
    snapshot.settings[setting.name] = settings.get(setting.name);
  }
  for (const auto& [name, is_on] : session::switch_positions(table.board())) {
    if (is_on) snapshot.switches.insert(name);
  }
  snapshot.has_progress =
      snapshot.record && (snapshot.moves() > 0 || !snapshot.partial_turn.empty() ||
                          !same_start(snapshot.record, fresh));
  return snapshot;
}

void restore(Table& table, const Snapshot& snapshot) {
  if (snapshot.record) table.load(*snapshot.record);
  if (!snapshot.partial_turn.empty()) table.resume_turn(snapshot.partial_turn);
  if (!snapshot.clocks.empty()) table.set_clocks(snapshot.clocks);
  restore_switches(table, snapshot.switches);
}

Loss loss_between(const Snapshot& earlier, const Snapshot& later) {
  if (later.moves() > 0) return later.moves() < earlier.moves() ? Loss::kTakeBack : Loss::kNone;
  if (!earlier.record) return Loss::kNone;
  if (earlier.moves() > 0 || !same_start(earlier.record, later.record) ||
      earlier.settings != later.settings) {
    return Loss::kRestart;
  }
  const bool withdrawn = !earlier.partial_turn.empty() && later.partial_turn.empty();
  return withdrawn ? Loss::kTakeBack : Loss::kNone;
}

}  // namespace gamechip::panel
