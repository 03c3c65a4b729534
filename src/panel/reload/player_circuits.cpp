#include "panel/reload/player_circuits.hpp"

#include <algorithm>
#include <utility>

#include "arena/any_game.hpp"
#include "machines/registry/registry.hpp"

namespace gamechip::panel {
namespace {

/// Whether the setting names a player, and the value a file rather than one of the machine's own.
bool names_circuit(const Machine& machine, const std::string& name, const std::string& value) {
  const auto setting = std::ranges::find(machine.settings(), name, &Setting::name);
  if (machine.socket() == nullptr || setting == machine.settings().end()) return false;
  const auto is_built_in = [&](const std::string& player) {
    return std::ranges::any_of(machine.game().players(), [&](const PlayerInfo& known) {
      return equal_ignoring_case(known.name, player);
    });
  };
  if (!is_built_in(setting->fallback)) return false;
  const PlayerSpec player(value);
  return player.names_files() && !is_built_in(player.name());
}

}  // namespace

const Machine* PlayerCircuits::add(const Machine* machine,
                                   const std::map<std::string, std::string>& settings) {
  for (const auto& [name, given] : settings) {
    const std::string player(trim(given));
    if (!names_circuit(machine != nullptr ? *machine : *all_machines().front(), name, player)) {
      continue;
    }
    if (!items_.contains(player)) {
      auto builder = std::make_unique<CircuitBuilder>(machine, player);
      items_[player].builder = std::move(builder);
      items_[player].name = player;
    }
    items_[player].settings.insert(name);
    machine = &items_[player].builder->machine();
  }
  update();
  return machine;
}

std::vector<std::string> PlayerCircuits::update() {
  std::vector<std::string> renewed;
  for (auto& [player, item] : items_) {
    std::optional<CircuitBuilder::Result> result = item.builder->take_result();
    if (!result) continue;
    item.status = std::move(result->status);
    if (!result->product) continue;
    item.circuit = std::move(result->product);
    ++item.version;
    renewed.push_back(player);
  }
  return renewed;
}

std::vector<Setting::Choice> PlayerCircuits::choices(const Machine& machine,
                                                     const Setting& setting) const {
  std::vector<Setting::Choice> choices;
  for (const auto& [player, item] : items_) {
    if (&item.builder->machine() == &machine && item.settings.contains(setting.name)) {
      choices.push_back({player, printable(player) + ": Your circuit"});
    }
  }
  choices.insert(choices.end(), setting.choices.begin(), setting.choices.end());
  return choices;
}

bool PlayerCircuits::offers(const Machine& machine, const std::string& name,
                            const std::string& value) const {
  const auto setting = std::ranges::find(machine.settings(), name, &Setting::name);
  return setting != machine.settings().end() &&
         std::ranges::count(choices(machine, *setting), value, &Setting::Choice::value) > 0;
}

bool PlayerCircuits::is_shown_by(const sim::Block& block) const {
  return std::ranges::any_of(
      items_, [&](const auto& item) { return block.title.ends_with(": " + item.first); });
}

void PlayerCircuits::add_to(Settings& settings, const Machine& machine) const {
  for (const auto& [player, item] : items_) {
    if (&item.builder->machine() == &machine) settings.circuits[player] = item.circuit;
  }
}

}  // namespace gamechip::panel
