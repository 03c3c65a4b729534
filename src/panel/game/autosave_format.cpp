#include "panel/game/autosave_format.hpp"

#include <limits>
#include <utility>

#include "panel/game/game_file.hpp"

namespace gamechip::panel {

std::string write_autosave_line(const DatedGame& game) {
  const Snapshot& snapshot = game.snapshot;
  return to_line({{"version", kAutosaveVersion},
                  {"time", game.time.time_since_epoch().count()},
                  {"settings", snapshot.settings},
                  {"switches", snapshot.switches},
                  {"partial_turn", snapshot.partial_turn},
                  {"clocks", snapshot.clocks},
                  {"game", write_game(*snapshot.machine, snapshot.record.value()).text}}) +
         '\n';
}

DatedGame read_autosave_line(std::string_view line) {
  const Json json = parse_json(line);
  if (const std::uint64_t version = unsigned_field(json, "version"); version != kAutosaveVersion) {
    throw InputError("it has version {}, and this gamechip reads version {}", version,
                     kAutosaveVersion);
  }
  const std::uint64_t time = unsigned_field(json, "time");
  if (time > std::numeric_limits<std::uint32_t>::max())
    throw InputError("\"time\" is out of range");

  LineReader text = LineReader::from_text(string_field(json, "game"), "its game");
  ChosenGame game = read_game(text, 1);
  Snapshot snapshot{.machine = game.machine,
                    .record = std::move(game.record),
                    .partial_turn = string_field(json, "partial_turn"),
                    .clocks = string_field(json, "clocks"),
                    .has_progress = true};
  for (const auto& [name, value] : required_field(json, "settings").items()) {
    snapshot.settings[name] = as_text(value, "a setting");
  }
  for (const Json& name : required_field(json, "switches")) {
    snapshot.switches.insert(as_text(name, "a switch"));
  }
  return {std::move(snapshot), std::chrono::sys_seconds(std::chrono::seconds(time))};
}

}  // namespace gamechip::panel
