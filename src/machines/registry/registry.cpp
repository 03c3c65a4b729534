#include "machines/registry/registry.hpp"

#include "arena/any_game.hpp"
#include "arena/records/record_files.hpp"
#include "registered_machines.hpp"
#include "support/text/text.hpp"

namespace gamechip {

std::span<const Machine* const> all_machines() {
  static const std::vector<const Machine*> machines{GAMECHIP_MACHINES};
  return machines;
}

const Machine& find_machine(std::string_view name) {
  std::vector<std::string> names;
  for (const Machine* machine : all_machines()) {
    if (equal_ignoring_case(machine->name(), name)) return *machine;
    names.emplace_back(machine->name());
  }
  throw InputError("{}", unknown_name("game", name, names));
}

std::unique_ptr<RecordReader> read_games(LineReader& lines) {
  std::vector<const AnyGame*> games;
  for (const Machine* machine : all_machines()) games.push_back(&machine->game());
  return read_records(lines, games);
}

}  // namespace gamechip
