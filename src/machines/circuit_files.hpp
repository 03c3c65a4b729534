// Users' circuits, wherever a player is named. The lab builds them, and it lies above this layer.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "arena/matches/referee.hpp"
#include "games/roster.hpp"
#include "machines/player_socket.hpp"
#include "machines/settings.hpp"

namespace gamechip {

using CircuitLoader = std::unique_ptr<sim::Circuit> (*)(std::string_view game, const PlayerSpec&);

/// Any thread may call these. Until there is a loader, load_circuit() throws InputError.
void set_circuit_loader(CircuitLoader loader);
std::unique_ptr<sim::Circuit> load_circuit(std::string_view game, const PlayerSpec& player);

/// What the options of a circuit file ask for. Throws InputError.
CircuitOptions circuit_options(const PlayerSpec& player);

/// Lets a roster's players be files.
template <class CircuitPlayer, Game G>
void add_circuit_files(Roster<G>& roster) {
  roster.add_family(&PlayerSpec::names_files, [](const PlayerSpec& spec) {
    CircuitOptions options = circuit_options(spec);
    return std::make_unique<CircuitPlayer>(load_circuit(G::kName, spec), std::move(options));
  });
}

/// For PlayerSocket::player.
template <class CircuitPlayer, Game G>
std::unique_ptr<AnyPlayer> any_circuit_player(std::unique_ptr<sim::Circuit> circuit,
                                              CircuitOptions options) {
  return std::make_unique<PlayerOf<G>>(
      std::make_unique<CircuitPlayer>(std::move(circuit), std::move(options)));
}

/// The player of that name for a table: one of the settings' circuits, or else the roster's.
template <class CircuitPlayer, Game G>
std::unique_ptr<Player<G>> player_for(const Settings& settings, const Roster<G>& roster,
                                      const std::string& name) {
  const auto built = settings.circuits.find(name);
  if (built == settings.circuits.end()) return roster.make(PlayerSpec(name));
  return std::make_unique<CircuitPlayer>(built->second());
}

}  // namespace gamechip
