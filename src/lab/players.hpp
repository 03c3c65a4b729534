// Circuit files as players: "mine.v", "top.sv,parts.sv", "lab6/", "lab6,top=v2,tick=4".
//
// PlayerSpec::names_files() tells them from other players.
#pragma once

#include <filesystem>
#include <vector>

#include "arena/matches/plan.hpp"
#include "games/player_spec.hpp"
#include "lab/design.hpp"

namespace gamechip::lab {

/// The files and folders that the name stands for.
std::vector<std::filesystem::path> paths_of(const PlayerSpec& player);

/// Reads them as they are now. Throws as read_sources() and import_design() do.
Design import_player(const Machine& machine, const PlayerSpec& player, hdl::JobRunner runner = {});

/// Whether the machine takes this player for a circuit's files.
bool is_circuit(const Machine& machine, const PlayerSpec& player);

/// Has the entrant play with this circuit, many games at a time. The options must not make a game
/// depend on the games before it.
void enter_circuit(const Machine& machine, const CompiledDesign& circuit,
                   const CircuitOptions& options, Entrant& entrant);

/// Builds the circuit once and notes its files, so that an edit changes none of the entrant's
/// games.
void freeze_circuit(const Machine& machine, const PlayerSpec& player, Entrant& entrant);

/// From now on, every machine with a socket takes such players.
void accept_circuit_files();

}  // namespace gamechip::lab
